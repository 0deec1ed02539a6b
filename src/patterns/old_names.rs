//! Names that programs were written against, and that still work. New code needs none of them.

use super::command::{Command, DelayedManager, HasQueue, TimerManager};
pub use super::journal::Action as Deed;
use super::journal::Journaled;

/// A receiver that has both queues, of `&'static` commands. [`HasQueue`] asks for only one.
pub trait Receiver: Journaled + Sized + 'static {
    /// The commands that wait for a time.
    fn timers(&mut self) -> &mut TimerManager<Self>;
    /// The commands that wait for a safe moment.
    fn delayed(&mut self) -> &mut DelayedManager<Self>;
}

impl<W: Receiver> HasQueue<TimerManager<W>> for W {
    fn queue(&mut self) -> &mut TimerManager<W> {
        self.timers()
    }
}

impl<W: Receiver> HasQueue<DelayedManager<W>> for W {
    fn queue(&mut self) -> &mut DelayedManager<W> {
        self.delayed()
    }
}

#[doc(hidden)]
impl<W> TimerManager<W, &'static dyn Command<W>> {
    pub fn new(capacity: usize) -> Self {
        Self::with_capacity(capacity)
    }
}

#[doc(hidden)]
impl<W> DelayedManager<W, &'static dyn Command<W>> {
    pub fn new(capacity: usize) -> Self {
        Self::with_capacity(capacity)
    }
}
