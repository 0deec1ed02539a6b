//! Write the tests that catch eight faulty timer queues
//!
//! This time you write the tests, and the marker brings the code. It has ten queues that run
//! commands at later ticks. Two keep the contract in `exercises/given/test_the_timer.rs`. Each of
//! the other eight has one fault.
//!
//! Read the contract. A queue shows what it does only by running commands, so first design a
//! `Command` of your own that tells a test what ran, and when. Then write test functions and list
//! them in `TESTS`, so that:
//!
//! - every test passes on both correct queues. They work differently inside, so test only what the
//!   contract promises;
//! - each faulty queue fails at least one test.
//!
//! Every fault can be shown with two timers and ten ticks. The marker runs the tests many times and
//! in a random order, so no test may depend on another.
//!
//! Give each test one rule, and a name that says what should happen. Keep the name and type of
//! `TESTS`. Do not write `#[test]`: the marker calls the functions itself.

use super::given::{Command, Log, NewTimers, Test, Timers};

pub const TESTS: &[Test] = &[("a queue with no timers runs nothing", no_timers)];

/// An example. It passes on all ten queues, so it catches no fault.
fn no_timers(new_timers: NewTimers) {
    let mut timers = new_timers();
    let mut log = Log::new();
    timers.advance(10, &mut log);
    assert_eq!(log, []);
}
