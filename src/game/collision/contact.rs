//! The touches that a tick has found, each waiting for the nearer ones to have their turn.

use smallbox::{SmallBox, smallbox};

use crate::game::World;
use crate::game::event::GameEvent;
use crate::patterns::visitor::Answer;

/// The distance of a contact that is resolved after all that missiles and bombs make.
pub const LAST: i32 = i32::MAX;

pub struct Contact {
    /// The distance, and then the order of finding.
    turn: (i32, usize),
    /// A boxed closure that is kept in place, so that adding a contact allocates nothing.
    resolve: SmallBox<Resolve, [u64; 6]>,
}

type Resolve = dyn Fn(&World) -> Option<GameEvent> + Send;

impl Contact {
    /// The event that this is, or `None` if one of the two has been used up earlier in the tick.
    pub fn resolve(&self, world: &World) -> Option<GameEvent> {
        (self.resolve)(world)
    }
}

#[derive(Default)]
pub struct Contacts(Vec<Contact>);

impl Contacts {
    pub fn new() -> Self {
        Self(Vec::with_capacity(1024))
    }

    /// Adds a contact that is `distance` along the mover's step. To a visitor, that is a hit.
    pub(super) fn add(
        &mut self,
        distance: i32,
        resolve: impl Fn(&World) -> Option<GameEvent> + Send + 'static,
    ) -> Answer {
        self.0.push(Contact { turn: (distance, self.0.len()), resolve: smallbox!(resolve) });
        Answer::Hit
    }

    /// Takes them all out.
    pub fn nearest_first(&mut self) -> impl Iterator<Item = Contact> {
        self.0.sort_unstable_by_key(|contact| contact.turn);
        self.0.drain(..)
    }
}
