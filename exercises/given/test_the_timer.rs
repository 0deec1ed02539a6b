//! The contract of a timer queue. You cannot change this file.

/// What commands write in: a tick, and a word of their own choice.
pub type Log = Vec<(u64, &'static str)>;

/// Something to do later.
pub trait Command {
    /// Does it. `tick` is the tick on which the queue runs it.
    fn execute(&self, tick: u64, log: &mut Log);
}

/// Names one timer. The contract says nothing about the number inside. Use it only with the queue
/// that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimerId(pub u64);

/// Runs commands at later ticks. A new queue is at tick 0. A delay or a period must be at least 1.
///
/// A timer is *waiting* until it is cancelled or, if it comes from `after`, until it has run.
///
/// 1. A command runs when the queue reaches the tick on which it is due, and not before.
/// 2. A delay or a period counts from the tick that the queue is at when the timer is made.
/// 3. A timer from `after` runs once. A timer from `every` runs until it is cancelled.
/// 4. One long `advance` runs each command as often as many short ones would.
/// 5. Commands run in the order of their ticks.
/// 6. If several commands are due on the same tick, they all run, in any order.
/// 7. `cancel` on a waiting timer returns `true`. It never runs again. The others do not change.
/// 8. `cancel` on any other timer returns `false` and changes nothing.
pub trait Timers {
    /// Makes a timer that is due once, `delay` ticks from now.
    fn after(&mut self, delay: u64, command: Box<dyn Command>) -> TimerId;

    /// Makes a timer that is due `period` ticks from now, and again after each further `period`.
    fn every(&mut self, period: u64, command: Box<dyn Command>) -> TimerId;

    /// Stops a timer.
    fn cancel(&mut self, timer: TimerId) -> bool;

    /// Moves on by `ticks`, and runs what becomes due. It passes `log` to each command.
    fn advance(&mut self, ticks: u64, log: &mut Log);
}

/// Makes a queue with no timers. A test may call it many times.
pub type NewTimers<'a> = &'a dyn Fn() -> Box<dyn Timers>;

/// A test's name and its function. The test fails if the function panics, as `assert!` does.
pub type Test = (&'static str, fn(NewTimers));
