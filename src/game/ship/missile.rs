//! A missile: its flight, and the machine that hands each call to the state that it is in.

use super::missile_states::{Flight, MissileState, MissileStateReady, Next};
use crate::content::Tuning;
use crate::game::event::ThrowResult;
use crate::game::ids::MissileId;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;
use crate::patterns::state::{Machine, Transition};

#[derive(Clone, Hash)]
pub struct Missile {
    pub flight: Flight,
    state: Machine<&'static dyn MissileState>,
}

impl Missile {
    pub(super) fn new(id: MissileId, at: Point, tuning: &Tuning) -> Self {
        let (result, tuning) = (ThrowResult::default(), tuning.missile);
        let mut flight = Flight { id, at, was: at, pin: None, ticks_left: 0, result, tuning };
        Self { state: Machine::start(&MissileStateReady as _, &mut flight), flight }
    }

    /// The state that it is in, to ask what it can do and how it looks.
    pub fn state(&self) -> &'static dyn MissileState {
        *self.state.current()
    }

    /// Throws it from `from`, and says whether it went.
    pub(super) fn throw(&mut self, from: Point, journal: &mut Journal) -> bool {
        self.ask(journal, |state, flight| state.throw(flight, from))
    }

    /// Stops it at `at`, if its state can be stopped.
    pub fn snag(&mut self, at: Point, journal: &mut Journal) {
        self.ask(journal, |state, flight| state.snag(flight, at));
    }

    /// Brings it home at once, with nothing.
    pub fn recall(&mut self, journal: &mut Journal) {
        self.ask(journal, |state, _| state.recall());
    }

    /// Moves it for a tick. If that brings it home, gives what the throw did.
    pub(super) fn advance(&mut self, home: Point, journal: &mut Journal) -> Option<ThrowResult> {
        self.flight.was = self.flight.at;
        let changed = self.ask(journal, |state, flight| state.advance(flight, home));
        (changed && self.state().is_home()).then_some(self.flight.result)
    }

    /// Hands a call to the state, and says whether that led to another state.
    fn ask(
        &mut self,
        journal: &mut Journal,
        call: impl FnOnce(&dyn MissileState, &mut Flight) -> Next,
    ) -> bool {
        let mut changed = false;
        self.state.handle(&mut self.flight, journal, |state, flight| {
            let next = call(*state, flight);
            changed = matches!(next, Transition::To(_));
            next
        });
        changed
    }
}
