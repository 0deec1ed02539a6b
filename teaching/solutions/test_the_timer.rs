//! A solution to exercises/starters/test_the_timer.rs.
//!
//! One small command writes down that it ran. Each test then compares the whole log, which shows
//! both what ran and what did not.

use super::given::{Command, Log, NewTimers, Test, Timers};

pub const TESTS: &[Test] = &[
    ("a command runs once, on its tick and not before", on_time),
    ("a delay and a period count from now", counting_from_now),
    ("a repeating timer keeps running", repeating),
    ("a long advance misses no run", long_advance),
    ("the earlier tick runs first", in_order),
    ("commands on the same tick all run", same_tick),
    ("cancelling stops that timer alone", cancelling),
    ("a repeating timer can be cancelled after it has run", cancelling_later),
    ("an old id cannot cancel a new timer", old_id),
];

/// Writes its word in the log.
struct Say(&'static str);

impl Command for Say {
    fn execute(&self, tick: u64, log: &mut Log) {
        log.push((tick, self.0));
    }
}

fn say(word: &'static str) -> Box<dyn Command> {
    Box::new(Say(word))
}

/// What runs in the next `ticks` ticks.
fn run(timers: &mut Box<dyn Timers>, ticks: u64) -> Log {
    let mut log = Log::new();
    timers.advance(ticks, &mut log);
    log
}

fn on_time(new_timers: NewTimers) {
    let mut timers = new_timers();
    timers.after(3, say("bomb"));
    assert_eq!(run(&mut timers, 2), []);
    assert_eq!(run(&mut timers, 1), [(3, "bomb")]);
    assert_eq!(run(&mut timers, 10), []);
}

fn counting_from_now(new_timers: NewTimers) {
    let mut timers = new_timers();
    run(&mut timers, 4);
    timers.after(2, say("bomb"));
    timers.every(3, say("march"));
    assert_eq!(run(&mut timers, 3), [(6, "bomb"), (7, "march")]);
}

fn repeating(new_timers: NewTimers) {
    let mut timers = new_timers();
    timers.every(2, say("march"));
    for round in 1..=10 {
        assert_eq!(run(&mut timers, 2), [(2 * round, "march")]);
    }
}

fn long_advance(new_timers: NewTimers) {
    let mut timers = new_timers();
    timers.every(3, say("march"));
    assert_eq!(run(&mut timers, 10), [(3, "march"), (6, "march"), (9, "march")]);
}

fn in_order(new_timers: NewTimers) {
    let mut timers = new_timers();
    timers.after(5, say("late"));
    timers.after(2, say("early"));
    timers.after(7, say("last"));
    assert_eq!(run(&mut timers, 10), [(2, "early"), (5, "late"), (7, "last")]);
}

fn same_tick(new_timers: NewTimers) {
    let mut timers = new_timers();
    timers.after(2, say("bomb"));
    timers.after(2, say("siren"));
    let mut log = run(&mut timers, 2);
    // Any order is allowed.
    log.sort();
    assert_eq!(log, [(2, "bomb"), (2, "siren")]);
}

fn cancelling(new_timers: NewTimers) {
    let mut timers = new_timers();
    let bomb = timers.after(2, say("bomb"));
    timers.after(3, say("siren"));
    assert!(timers.cancel(bomb));
    assert!(!timers.cancel(bomb));
    assert_eq!(run(&mut timers, 10), [(3, "siren")]);
}

fn cancelling_later(new_timers: NewTimers) {
    let mut timers = new_timers();
    let march = timers.every(2, say("march"));
    run(&mut timers, 2);
    assert!(timers.cancel(march));
    assert_eq!(run(&mut timers, 10), [], "a cancelled timer should not run");
}

fn old_id(new_timers: NewTimers) {
    let mut timers = new_timers();
    let finished = timers.after(1, say("bomb"));
    run(&mut timers, 1);
    timers.after(3, say("siren"));
    assert!(!timers.cancel(finished));
    assert_eq!(run(&mut timers, 10), [(4, "siren")]);
}
