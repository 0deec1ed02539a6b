//! Commands that wait for a tick.

use std::marker::PhantomData;
use std::ops::Deref;

use super::{Command, HasQueue, Manager, note};
use crate::patterns::journal::Journaled;
use crate::patterns::object_pool::{Handle, ObjectPool, Poolable};

/// A command, the tick it is due, and how often it comes round again.
#[derive(Hash)]
pub struct TimerEvent<W: 'static, P = &'static dyn Command<W>> {
    command: Option<P>,
    /// When it last ran, or else when it was scheduled.
    since: u64,
    due: u64,
    period: Option<u64>,
    /// Breaks ties between events due on one tick. Never reused, unlike a slot in the pool.
    id: u64,
    receiver: PhantomData<fn(&mut W)>,
}

impl<W, P: Clone> TimerEvent<W, P> {
    /// The command that waits.
    pub fn command(&self) -> Option<P> {
        self.command.clone()
    }

    /// The tick on which it runs next.
    pub fn due(&self) -> u64 {
        self.due
    }

    /// The ticks between runs, if it repeats.
    pub fn period(&self) -> Option<u64> {
        self.period
    }

    fn order(&self) -> (u64, u64) {
        (self.due, self.id)
    }
}

impl<W, P: Clone> Clone for TimerEvent<W, P> {
    fn clone(&self) -> Self {
        Self { command: self.command(), ..*self }
    }
}

impl<W, P> Default for TimerEvent<W, P> {
    fn default() -> Self {
        Self { command: None, since: 0, due: 0, period: None, id: 0, receiver: PhantomData }
    }
}

impl<W, P> Poolable for TimerEvent<W, P> {
    fn reset(&mut self) {
        *self = Self::default();
    }
}

/// Executes commands when they are due: earliest first, then in the order they were scheduled.
///
/// A wait of no ticks counts as one, so a command that schedules itself cannot loop for ever.
#[derive(Hash)]
pub struct TimerManager<W: 'static, P = &'static dyn Command<W>> {
    events: Manager<TimerEvent<W, P>>,
    now: u64,
    scheduled: u64,
}

impl<W, P: Deref<Target: Command<W>> + Clone> TimerManager<W, P> {
    /// A manager at tick 0, with `capacity` events in reserve.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { events: Manager::new(capacity), now: 0, scheduled: 0 }
    }

    /// Runs `command` once, `delay` ticks from now.
    pub fn after(&mut self, delay: u32, command: P) -> Handle {
        self.schedule(delay, None, command)
    }

    /// Runs `command` every `period` ticks, starting one period from now.
    pub fn every(&mut self, period: u32, command: P) -> Handle {
        self.schedule(period, Some(at_least_a_tick(period)), command)
    }

    /// Changes a repeating event's period, counted from its last run.
    pub fn set_period(&mut self, handle: Handle, period: u32) {
        let Some(event) = self.events.get_mut(handle) else { return };
        if event.period.is_none() {
            return;
        }
        let new = at_least_a_tick(period);
        event.period = Some(new);
        event.due = (event.since + new).max(self.now + 1);
        self.events.reorder(handle, TimerEvent::order);
    }

    /// Forgets an event. Gives `false` if it had already run out or been cancelled.
    pub fn cancel(&mut self, handle: Handle) -> bool {
        self.events.remove(handle)
    }

    /// Moves the clock to `now` and executes what is due.
    ///
    /// It takes the world, not `self`: the manager lives inside the world, and lets go of it
    /// between commands so that each can borrow the world whole.
    // ANCHOR: execute-due
    pub fn execute_due(world: &mut W, now: u64)
    where
        W: HasQueue<Self> + Journaled,
    {
        world.queue().now = now;
        while let Some(command) = world.queue().take_due() {
            note(&*command, world, "TimerManager");
            command.execute(world);
        }
    }
    // ANCHOR_END: execute-due

    /// The waiting events, soonest first.
    pub fn events(&self) -> impl Iterator<Item = &TimerEvent<W, P>> {
        self.events.iter().map(|(_, event)| event)
    }

    /// The pool of events, to look at.
    pub fn pool(&self) -> &dyn ObjectPool {
        self.events.pool()
    }

    fn schedule(&mut self, delay: u32, period: Option<u64>, command: P) -> Handle {
        self.scheduled += 1;
        let (since, due) = (self.now, self.now + at_least_a_tick(delay));
        let (command, id) = (Some(command), self.scheduled);
        let event = TimerEvent { command, since, due, period, id, receiver: PhantomData };
        let handle = self.events.add(event);
        self.events.reorder(handle, TimerEvent::order);
        handle
    }

    /// Re-arms before the command runs, so that it may cancel or retime its own event; and from
    /// the due time, not from now, so that a late tick does not shift the rhythm.
    fn take_due(&mut self) -> Option<P> {
        let (handle, _) = self.events.iter().next().filter(|(_, event)| event.due <= self.now)?;
        let event = self.events.get_mut(handle)?;
        let command = event.command();
        if let Some(period) = event.period {
            event.since = event.due;
            event.due += period;
            self.events.reorder(handle, TimerEvent::order);
        } else {
            self.events.remove(handle);
        }
        command
    }
}

impl<W, P: Clone> Clone for TimerManager<W, P> {
    fn clone(&self) -> Self {
        Self { events: self.events.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.events.clone_from(&source.events);
        (self.now, self.scheduled) = (source.now, source.scheduled);
    }
}

fn at_least_a_tick(ticks: u32) -> u64 {
    u64::from(ticks.max(1))
}
