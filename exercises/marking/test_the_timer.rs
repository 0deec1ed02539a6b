//! Marks `test_the_timer`. This file lists the faults, so reading it spoils the exercise.

use std::collections::BTreeMap;

use super::given::{Command, Log, Test, TimerId, Timers};
use super::work;
use crate::game::Dice;
use crate::harness::{Check, Panic, catch_panic};
use crate::planted_faults::{self, PlantedFault, Version};

pub const CHECKS: &[Check] = &[
    ("every test passes on both correct queues", |dice| trial(dice, None)),
    ("a fault against rule 1 is caught", |dice| trial(dice, Some(Fault::RunsEarly))),
    ("a fault against rule 2 is caught", |dice| trial(dice, Some(Fault::PeriodFromZero))),
    ("a fault against rule 3 is caught", |dice| trial(dice, Some(Fault::RepeatsOnce))),
    ("a fault against rule 4 is caught", |dice| trial(dice, Some(Fault::SkipsRuns))),
    ("a fault against rule 5 is caught", |dice| trial(dice, Some(Fault::OldestFirst))),
    ("a fault against rule 6 is caught", |dice| trial(dice, Some(Fault::OneForEachTick))),
    ("a fault against rule 7 is caught", |dice| trial(dice, Some(Fault::SurvivesCancel))),
    ("a fault against rule 8 is caught", |dice| trial(dice, Some(Fault::ReusesIds))),
];

/// In the order of the rules that they break.
#[derive(Clone, Copy, PartialEq)]
enum Fault {
    RunsEarly,
    PeriodFromZero,
    RepeatsOnce,
    SkipsRuns,
    OldestFirst,
    OneForEachTick,
    SurvivesCancel,
    ReusesIds,
}

impl PlantedFault for Fault {
    const SUBJECT: &str = "queue";
    const ALL: [Self; 8] = [
        Self::RunsEarly,
        Self::PeriodFromZero,
        Self::RepeatsOnce,
        Self::SkipsRuns,
        Self::OldestFirst,
        Self::OneForEachTick,
        Self::SurvivesCancel,
        Self::ReusesIds,
    ];

    fn rule(self) -> usize {
        self as usize + 1
    }

    fn clue(self) -> &'static str {
        match self {
            Self::RunsEarly => "Stop just before a timer is due, and look at the log then.",
            Self::PeriodFromZero => "Either kind of timer can be made at any tick.",
            Self::RepeatsOnce => "Only `cancel` may end a repeating timer.",
            Self::SkipsRuns => "How much can become due in one `advance`?",
            Self::OldestFirst => {
                "The order of the ticks need not be the order of making the timers."
            }
            Self::OneForEachTick => "A tick is not reserved for one timer.",
            Self::SurvivesCancel => "A timer that has already run may still be waiting.",
            Self::ReusesIds => "The rule holds whatever timers have been made since.",
        }
    }
}

struct Timer {
    id: TimerId,
    due: u64,
    period: Option<u64>,
    runs: u64,
    command: Box<dyn Command>,
}

impl Timer {
    fn new(id: u64, now: u64, wait: u64, repeats: bool, command: Box<dyn Command>) -> Self {
        assert!(wait > 0, "a delay or a period must be at least 1");
        Self { id: TimerId(id), due: now + wait, period: repeats.then_some(wait), runs: 0, command }
    }
}

/// The first correct queue. Its ids count up from 0, and on one tick the oldest timer runs first.
#[derive(Default)]
struct SortedQueue {
    now: u64,
    made: u64,
    timers: BTreeMap<(u64, u64), Timer>,
}

impl SortedQueue {
    fn add(&mut self, wait: u64, repeats: bool, command: Box<dyn Command>) -> TimerId {
        let timer = Timer::new(self.made, self.now, wait, repeats, command);
        let id = timer.id;
        self.timers.insert((timer.due, id.0), timer);
        self.made += 1;
        id
    }
}

impl Timers for SortedQueue {
    fn after(&mut self, delay: u64, command: Box<dyn Command>) -> TimerId {
        self.add(delay, false, command)
    }

    fn every(&mut self, period: u64, command: Box<dyn Command>) -> TimerId {
        self.add(period, true, command)
    }

    fn cancel(&mut self, id: TimerId) -> bool {
        let before = self.timers.len();
        self.timers.retain(|_, timer| timer.id != id);
        self.timers.len() < before
    }

    fn advance(&mut self, ticks: u64, log: &mut Log) {
        self.now += ticks;
        while let Some(first) =
            self.timers.first_entry().filter(|first| first.get().due <= self.now)
        {
            let mut timer = first.remove();
            timer.command.execute(timer.due, log);
            if let Some(period) = timer.period {
                timer.due += period;
                self.timers.insert((timer.due, timer.id.0), timer);
            }
        }
    }
}

/// The second correct queue, and with a fault each of the others. On one tick the newest timer runs
/// first. No fault makes it panic, so only an assertion can catch one.
struct ListQueue {
    fault: Option<Fault>,
    now: u64,
    next_id: u64,
    /// The ids of timers that have ended, which only a faulty queue uses again.
    old_ids: Vec<u64>,
    /// Oldest first.
    timers: Vec<Timer>,
}

impl ListQueue {
    fn new(first_id: u64, fault: Option<Fault>) -> Self {
        Self { fault, now: 0, next_id: first_id, old_ids: Vec::new(), timers: Vec::new() }
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn add(&mut self, wait: u64, repeats: bool, command: Box<dyn Command>) -> TimerId {
        self.next_id += 7;
        let id = self.old_ids.pop().filter(|_| self.has(Fault::ReusesIds)).unwrap_or(self.next_id);
        let start = if repeats && self.has(Fault::PeriodFromZero) { 0 } else { self.now };
        self.timers.push(Timer::new(id, start, wait, repeats, command));
        TimerId(id)
    }

    fn end(&mut self, index: usize) {
        self.old_ids.push(self.timers.remove(index).id.0);
    }

    /// The place in the list of the timer that runs next, if any is due by the tick `last`.
    fn next_due(&self, last: u64) -> Option<usize> {
        let mut due = (0..self.timers.len()).filter(|&index| self.timers[index].due <= last);
        if self.has(Fault::OldestFirst) {
            return due.next();
        }
        due.rev().min_by_key(|&index| self.timers[index].due)
    }
}

impl Timers for ListQueue {
    fn after(&mut self, delay: u64, command: Box<dyn Command>) -> TimerId {
        self.add(delay, false, command)
    }

    fn every(&mut self, period: u64, command: Box<dyn Command>) -> TimerId {
        self.add(period, true, command)
    }

    fn cancel(&mut self, id: TimerId) -> bool {
        let Some(index) = self.timers.iter().position(|timer| timer.id == id) else { return false };
        if !(self.has(Fault::SurvivesCancel) && self.timers[index].runs > 0) {
            self.end(index);
        }
        true
    }

    fn advance(&mut self, ticks: u64, log: &mut Log) {
        self.now += ticks;
        let last = self.now + u64::from(self.has(Fault::RunsEarly));
        let mut previous_tick = None;
        while let Some(index) = self.next_due(last) {
            let Timer { due, period, runs, ref command, .. } = self.timers[index];
            if !(self.has(Fault::OneForEachTick) && previous_tick == Some(due)) {
                command.execute(due, log);
            }
            previous_tick = Some(due);
            let Some(period) = period.filter(|_| !(self.has(Fault::RepeatsOnce) && runs == 1))
            else {
                self.end(index);
                continue;
            };
            let skipped = if self.has(Fault::SkipsRuns) { (last - due) / period } else { 0 };
            self.timers[index].due += (1 + skipped) * period;
            self.timers[index].runs += 1;
        }
    }
}

/// Runs a test on `version`, and returns its panic if it fails.
fn run_test(dice: &mut Dice, (_, test): Test, version: Version<Fault>) -> Option<Panic> {
    let first_id = dice.between(100, 9999) as u64;
    catch_panic(move || {
        test(&|| match version {
            Version::First => Box::new(SortedQueue::default()),
            Version::Second(fault) => Box::new(ListQueue::new(first_id, fault)),
        })
    })
}

fn trial(dice: &mut Dice, fault: Option<Fault>) {
    planted_faults::trial(dice, work::TESTS, run_test, fault);
}

pub fn show() {
    planted_faults::show(work::TESTS, run_test);
}
