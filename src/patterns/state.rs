//! State: an object changes its behaviour by changing which object it hands its calls to.
//!
//! Roles: each [`State`] is one way to behave; the context `C` is the data that they all work on;
//! the [`Machine`] holds the current state. A state never swaps itself out: it returns a
//! [`Transition`], and the machine follows it.
//!
//! The calls that states answer go in a trait of the user's that extends `State`. The machine
//! holds any pointer to one: `&'static dyn` for states with no data, `Box<dyn>` for the others.
//!
//! Lesson: `design/patterns/state.md`.
//!
//! ```
//! use mothloom::patterns::state::{Machine, State, Transition};
//!
//! trait Wheel: State<()> {
//!     fn tread(&self) -> Transition<&'static dyn Wheel> { Transition::Stay }
//! }
//!
//! struct Still;
//! impl State<()> for Still {}
//! impl Wheel for Still {
//!     fn tread(&self) -> Transition<&'static dyn Wheel> { Transition::To(&Turning) }
//! }
//!
//! struct Turning;
//! impl State<()> for Turning {}
//! impl Wheel for Turning {}
//!
//! let mut wheel = Machine::<&dyn Wheel>::start(&Still, &mut ());
//! wheel.send(&mut (), |state, _| state.tread());
//! assert_eq!(wheel.current().name(), "Turning");
//! ```

use std::ops::Deref;

use super::journal::{Action, Journal, name_of};

/// One way for a context `C` to behave.
pub trait State<C> {
    /// Called when this becomes the current state.
    fn enter(&self, _context: &mut C) {}

    /// Called when it stops being the current state, before the next one is entered.
    fn exit(&self, _context: &mut C) {}

    /// The type's name. Tell states apart by this: those with no data may share an address.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// A state's answer to a call.
#[must_use = "a transition does nothing until a machine follows it"]
pub enum Transition<P> {
    /// Carry on as before.
    Stay,
    /// Leave for this state.
    To(P),
}

/// The current state, behind the pointer `P`.
#[derive(Clone, Hash)]
pub struct Machine<P> {
    current: P,
}

impl<P: Deref> Machine<P> {
    /// A machine that has entered `first`.
    pub fn start<C>(first: P, context: &mut C) -> Self
    where
        P::Target: State<C>,
    {
        first.enter(context);
        Self { current: first }
    }

    /// The current state.
    pub fn current(&self) -> &P {
        &self.current
    }

    /// Hands one call to the current state, and follows the transition that it returns.
    pub fn send<C>(&mut self, context: &mut C, call: impl FnOnce(&mut P, &mut C) -> Transition<P>)
    where
        P::Target: State<C>,
    {
        self.handle(context, &mut Journal::default(), call);
    }

    /// [`send`](Self::send), with the transition noted in `journal`.
    // ANCHOR: handle
    pub fn handle<C>(
        &mut self,
        context: &mut C,
        journal: &mut Journal,
        call: impl FnOnce(&mut P, &mut C) -> Transition<P>,
    ) where
        P::Target: State<C>,
    {
        if let Transition::To(next) = call(&mut self.current, context) {
            self.current.exit(context);
            journal.note(|| (next.name(), Action::EnteredFrom(self.current.name())));
            self.current = next;
            self.current.enter(context);
        }
    }
    // ANCHOR_END: handle
}

#[cfg(test)]
mod tests;
