//! Commands that wait for a safe moment, such as the end of a walk over what they will remove.

use std::marker::PhantomData;
use std::ops::Deref;

use super::{Command, HasQueue, Manager, note};
use crate::patterns::journal::Journaled;
use crate::patterns::object_pool::{ObjectPool, Poolable};

#[derive(Clone, Hash)]
struct DelayedEvent<P>(Option<P>);

impl<P> Default for DelayedEvent<P> {
    fn default() -> Self {
        Self(None)
    }
}

impl<P> Poolable for DelayedEvent<P> {
    fn reset(&mut self) {
        self.0 = None;
    }
}

/// Executes one-shot commands, first come first served, when its owner says that it is safe.
#[derive(Hash)]
pub struct DelayedManager<W: 'static, P = &'static dyn Command<W>> {
    events: Manager<DelayedEvent<P>>,
    receiver: PhantomData<fn(&mut W)>,
}

impl<W, P: Deref<Target: Command<W>> + Clone> DelayedManager<W, P> {
    /// A manager with room for `capacity` commands in reserve.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { events: Manager::new(capacity), receiver: PhantomData }
    }

    /// Queues `command` for the next [`execute_all`](Self::execute_all).
    pub fn push(&mut self, command: P) {
        self.events.add(DelayedEvent(Some(command)));
    }

    /// Executes the commands that were waiting. Any that they queue wait for the next call, so a
    /// command that queues itself cannot loop for ever.
    pub fn execute_all(world: &mut W)
    where
        W: HasQueue<Self> + Journaled,
    {
        for _ in 0..world.queue().pool().active() {
            if let Some(command) = world.queue().take_first() {
                note(&*command, world, "DelayedManager");
                command.execute(world);
            }
        }
    }

    /// The waiting commands, first to run first.
    pub fn commands(&self) -> impl Iterator<Item = P> {
        self.events.iter().filter_map(|(_, event)| event.0.clone())
    }

    /// The pool of queue entries, to look at.
    pub fn pool(&self) -> &dyn ObjectPool {
        self.events.pool()
    }

    fn take_first(&mut self) -> Option<P> {
        let (handle, event) = self.events.iter().next()?;
        let command = event.0.clone();
        self.events.remove(handle);
        command
    }
}

impl<W, P: Clone> Clone for DelayedManager<W, P> {
    fn clone(&self) -> Self {
        Self { events: self.events.clone(), receiver: PhantomData }
    }

    fn clone_from(&mut self, source: &Self) {
        self.events.clone_from(&source.events);
    }
}
