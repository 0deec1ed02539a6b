//! Command: a request as an object, so that it can wait in a queue or be undone.
//!
//! Roles: a [`Command`] acts on a receiver `W`, and its fields are its arguments. Three invokers
//! decide when: the [`TimerManager`] at a given tick, the [`DelayedManager`] as soon as it is safe,
//! and the [`History`] at once, with undo and redo. A [`MacroCommand`] is several commands in one.
//!
//! An invoker holds commands by any pointer `P`, such as `Rc<dyn Command<W>>`.
//!
//! Lesson: `design/patterns/command.md`.
//!
//! ```
//! use std::rc::Rc;
//! use mothloom::patterns::command::{Command, HasQueue, TimerManager};
//! # use mothloom::patterns::journal::{Journal, Journaled};
//!
//! type Timers = TimerManager<Loom, Rc<dyn Command<Loom>>>;
//!
//! struct Loom {
//!     rows: u32,
//!     timers: Timers,
//! #   journal: Journal,
//! }
//! impl HasQueue<Timers> for Loom {
//!     fn queue(&mut self) -> &mut Timers { &mut self.timers }
//! }
//! # impl Journaled for Loom { fn journal(&mut self) -> &mut Journal { &mut self.journal } }
//!
//! struct Weave { rows: u32 }
//! impl Command<Loom> for Weave {
//!     fn execute(&self, loom: &mut Loom) { loom.rows += self.rows }
//! }
//!
//! # let mut loom = Loom { rows: 0, timers: Timers::with_capacity(4), journal: Journal::default() };
//! loom.timers.every(3, Rc::new(Weave { rows: 2 }));
//! Timers::execute_due(&mut loom, 10);
//! assert_eq!(loom.rows, 6); // on ticks 3, 6 and 9
//! ```

mod delayed;
mod history;
mod manager;
mod timer;

use std::hash::{Hash, Hasher};

pub use delayed::DelayedManager;
pub use history::{History, Undoable};
pub use manager::Manager;
pub use timer::{TimerEvent, TimerManager};

use super::journal::{Action, Journaled, name_of};
#[doc(hidden)]
pub use super::old_names::Receiver;

/// Something to do to a receiver `W`, later.
pub trait Command<W>: Sync {
    /// Does it.
    fn execute(&self, world: &mut W);

    /// The commands that this one is made of, if it is a macro. They are only for display.
    fn steps(&self) -> &[&'static dyn Command<W>] {
        &[]
    }

    /// The type's name, for the journal.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// A receiver that owns the queue `Q`, so that one command can queue another.
pub trait HasQueue<Q> {
    /// The queue.
    fn queue(&mut self) -> &mut Q;
}

/// Several commands on one timer: in order, on the same tick, however the period changes.
pub struct MacroCommand<W: 'static>(pub &'static [&'static dyn Command<W>]);

impl<W> Command<W> for MacroCommand<W> {
    fn execute(&self, world: &mut W) {
        for step in self.0 {
            step.execute(world);
        }
    }

    fn steps(&self) -> &[&'static dyn Command<W>] {
        self.0
    }
}

impl<W> Clone for MacroCommand<W> {
    fn clone(&self) -> Self {
        Self(self.0)
    }
}

impl<W> Hash for MacroCommand<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.iter().for_each(|step| step.name().hash(state));
    }
}

/// Tells the journal what `manager` is about to execute. A macro is listed as its steps.
fn note<W, C>(command: &C, world: &mut W, manager: &'static str)
where
    W: Journaled + 'static,
    C: Command<W> + ?Sized,
{
    match command.steps() {
        [] => world.journal().note(|| (command.name(), Action::ExecutedBy(manager))),
        steps => steps.iter().for_each(|step| note(*step, world, manager)),
    }
}

#[cfg(test)]
mod tests;
