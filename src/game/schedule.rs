//! The commands that wait: for a tick, or for the end of this one.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use smallbox::space::S2;
use smallbox::{SmallBox, smallbox};

use super::checksum::DynHash;
use crate::patterns::command::{Command, DelayedManager, TimerManager};
use crate::patterns::object_pool::Handle;

pub type Timers<W> = TimerManager<W, InlineCommand<W>>;
pub type Delayed<W> = DelayedManager<W, InlineCommand<W>>;

/// The timers that are retimed or cancelled after they are set. There is at most one of each.
#[derive(Clone, Copy)]
pub enum TimerName {
    Beat,
    AlienAttack,
    BossAttack,
    BossRepair,
    BossClose,
    Banner,
}

#[derive(Clone, Hash)]
pub struct Schedule<W: 'static> {
    pub timers: Timers<W>,
    pub delayed: Delayed<W>,
    named: [Option<Handle>; TimerName::Banner as usize + 1],
}

impl<W: Clone> Schedule<W> {
    pub(super) fn new() -> Self {
        let (timers, delayed) = (Timers::with_capacity(48), Delayed::with_capacity(16));
        Self { timers, delayed, named: Default::default() }
    }

    pub(super) fn after(&mut self, delay: u32, command: impl Storable<W>) -> Handle {
        self.timers.after(delay, command.store())
    }

    pub(super) fn every(&mut self, period: u32, command: impl Storable<W>) -> Handle {
        self.timers.every(period, command.store())
    }

    /// Executes `command` at the end of the tick, unless an equal one is waiting already. One that
    /// another such command queues waits for the end of the next tick.
    pub(super) fn at_end_of_tick<C: Storable<W> + PartialEq>(&mut self, command: C) {
        let is_equal = |it: InlineCommand<W>| (&*it.0 as &dyn Any).downcast_ref() == Some(&command);
        if !self.delayed.commands().any(is_equal) {
            self.delayed.push(command.store());
        }
    }

    /// Starts `timer` under this name, and cancels the one that had it.
    pub(super) fn set_timer(&mut self, name: TimerName, timer: impl FnOnce(&mut Self) -> Handle) {
        self.cancel(name);
        self.named[name as usize] = Some(timer(self));
    }

    pub(super) fn cancel(&mut self, name: TimerName) {
        if let Some(timer) = self.named[name as usize].take() {
            self.timers.cancel(timer);
        }
    }

    pub(super) fn set_period(&mut self, name: TimerName, period: u32) {
        if let Some(timer) = self.named[name as usize] {
            self.timers.set_period(timer, period);
        }
    }

    pub(super) fn restore(&mut self, source: &Self) {
        let Self { timers, delayed, named } = source;
        self.timers.clone_from(timers);
        self.delayed.clone_from(delayed);
        self.named = *named;
    }
}

/// A command and its arguments. It is a `Box<dyn Command>` that keeps two words of arguments in
/// itself and not on the heap, so queueing or copying one allocates nothing.
pub struct InlineCommand<W>(SmallBox<dyn Storable<W>, S2>);

/// Any command that derives `Clone` and `Hash`, so that it is copied and checksummed with a game.
pub trait Storable<W>: Command<W> + DynHash + Any + Send {
    fn store(&self) -> InlineCommand<W>;
}

impl<W, C: Command<W> + Clone + Hash + Any + Send> Storable<W> for C {
    fn store(&self) -> InlineCommand<W> {
        InlineCommand(smallbox!(self.clone()))
    }
}

impl<W: 'static> Deref for InlineCommand<W> {
    type Target = dyn Command<W>;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl<W: 'static> Clone for InlineCommand<W> {
    fn clone(&self) -> Self {
        self.0.store()
    }
}

impl<W: 'static> Hash for InlineCommand<W> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
        (*self.0).hash_into(state);
    }
}
