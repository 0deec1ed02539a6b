//! Strategy: keep one way of doing a job in an object, so that another can take its place.
//!
//! Roles: a [`Strategy`] is one way; the context keeps it in a [`Slot`] and consults it without
//! knowing which it has. Unlike a state, a strategy never picks its successor: someone outside does.
//!
//! The job itself goes in a trait of the user's that extends `Strategy`.
//!
//! Lesson: `design/patterns/strategy.md`.
//!
//! ```
//! use std::sync::Arc;
//! use mothloom::patterns::journal::Journal;
//! use mothloom::patterns::strategy::{Slot, Strategy};
//!
//! trait Hem: Strategy {
//!     fn allowance(&self) -> u32;
//! }
//!
//! struct Raw;
//! impl Strategy for Raw {}
//! impl Hem for Raw { fn allowance(&self) -> u32 { 0 } }
//!
//! struct Rolled;
//! impl Strategy for Rolled {}
//! impl Hem for Rolled { fn allowance(&self) -> u32 { 12 } }
//!
//! let mut hem = Slot::<dyn Hem>::new(Arc::new(Raw));
//! hem.swap(Arc::new(Rolled), &mut Journal::default());
//! assert_eq!(hem.get().allowance(), 12);
//! ```

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::journal::{Action, Journal, name_of};

/// One way of doing a job.
pub trait Strategy: Send + Sync {
    /// The type's name, for the journal.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// Where a context keeps its strategy. A clone shares the strategy, but swaps on its own.
pub struct Slot<S: Strategy + ?Sized> {
    strategy: Arc<S>,
}

impl<S: Strategy + ?Sized> Slot<S> {
    /// A slot that holds `strategy`.
    pub fn new(strategy: Arc<S>) -> Self {
        Self { strategy }
    }

    /// The strategy, without a word to the journal: for looking, and for work done every tick.
    pub fn get(&self) -> &S {
        &self.strategy
    }

    /// The strategy, to keep: for putting back after a swap.
    pub fn share(&self) -> Arc<S> {
        Arc::clone(&self.strategy)
    }

    /// The strategy, about to make a decision that is worth a line in the journal.
    pub fn consult(&self, journal: &mut Journal) -> &S {
        journal.note(|| (self.strategy.name(), Action::Consulted));
        &self.strategy
    }

    /// Puts another strategy in, and hands back the old one.
    pub fn swap(&mut self, strategy: Arc<S>, journal: &mut Journal) -> Arc<S> {
        journal.note(|| (strategy.name(), Action::Replaced(self.strategy.name())));
        std::mem::replace(&mut self.strategy, strategy)
    }
}

impl<S: Strategy + ?Sized> Clone for Slot<S> {
    fn clone(&self) -> Self {
        Self::new(self.share())
    }
}

/// Slots hash alike if their strategies are of one type.
impl<S: Strategy + ?Sized> Hash for Slot<S> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.strategy.name().hash(state);
    }
}

#[cfg(test)]
mod tests;
