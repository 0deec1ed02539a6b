//! The toy world is a kitchen, and its commands say words, so a test reads back what ran and when.

mod delayed;
mod history;
mod manager;
mod timer;
#[cfg(with_crates)]
mod timer_model;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::*;
use crate::patterns::journal::Journal;
use crate::patterns::object_pool::Handle;

struct Kitchen {
    said: Vec<&'static str>,
    /// An event for commands to cancel or retime.
    alarm: Option<Handle>,
    timers: TimerManager<Self>,
    delayed: DelayedManager<Self>,
    journal: Journal,
}

impl Kitchen {
    fn new() -> Self {
        let (timers, delayed) = (TimerManager::with_capacity(2), DelayedManager::with_capacity(2));
        Self { said: vec![], alarm: None, timers, delayed, journal: Journal::opened() }
    }

    /// What is said when the clock moves straight to `now`.
    fn at(&mut self, now: u64) -> Vec<&'static str> {
        TimerManager::execute_due(self, now);
        std::mem::take(&mut self.said)
    }

    /// Those of `ticks` on which anything is said.
    fn busy_ticks(&mut self, ticks: impl Iterator<Item = u64>) -> Vec<u64> {
        ticks.filter(|&tick| !self.at(tick).is_empty()).collect()
    }

    /// What is said at the next safe moment.
    fn when_safe(&mut self) -> Vec<&'static str> {
        DelayedManager::execute_all(self);
        std::mem::take(&mut self.said)
    }
}

impl Journaled for Kitchen {
    fn journal(&mut self) -> &mut Journal {
        &mut self.journal
    }
}

impl HasQueue<TimerManager<Self>> for Kitchen {
    fn queue(&mut self) -> &mut TimerManager<Self> {
        &mut self.timers
    }
}

impl HasQueue<DelayedManager<Self>> for Kitchen {
    fn queue(&mut self) -> &mut DelayedManager<Self> {
        &mut self.delayed
    }
}

struct Say(&'static str);

impl Command<Kitchen> for Say {
    fn execute(&self, kitchen: &mut Kitchen) {
        kitchen.said.push(self.0);
    }
}

/// Says "do", and then does anything at all.
struct Do(fn(&mut Kitchen));

impl Command<Kitchen> for Do {
    fn execute(&self, kitchen: &mut Kitchen) {
        kitchen.said.push("do");
        self.0(kitchen);
    }
}

static TEA: MacroCommand<Kitchen> = MacroCommand(&[&Say("boil"), &Say("pour")]);

#[test]
fn a_macro_runs_its_steps_in_order() {
    let mut kitchen = Kitchen::new();
    TEA.execute(&mut kitchen);
    assert_eq!(kitchen.said, ["boil", "pour"]);
}

#[test]
fn a_macros_steps_stay_on_one_tick_when_its_period_changes() {
    let mut kitchen = Kitchen::new();
    let tea = kitchen.timers.every(5, &TEA);
    assert_eq!(kitchen.at(5), ["boil", "pour"]);
    kitchen.timers.set_period(tea, 2);
    assert_eq!(kitchen.at(7), ["boil", "pour"]);
}

#[test]
fn the_journal_names_each_step_of_nested_macros_and_who_ran_it() {
    static BREAKFAST: MacroCommand<Kitchen> = MacroCommand(&[&TEA, &Do(|_| {})]);
    let mut kitchen = Kitchen::new();
    kitchen.timers.after(1, &BREAKFAST);
    kitchen.delayed.push(&Say("wash"));
    assert_eq!(kitchen.at(1), ["boil", "pour", "do"]);
    kitchen.when_safe();

    let (timed, delayed) =
        (Action::ExecutedBy("TimerManager"), Action::ExecutedBy("DelayedManager"));
    let expected = [("Say", timed), ("Say", timed), ("Do", timed), ("Say", delayed)];
    assert_eq!(kitchen.journal.lines(), expected);
}

#[test]
#[cfg(with_crates)]
fn queueing_and_executing_allocate_nothing_while_the_reserve_lasts() {
    let mut kitchen = Kitchen::new();
    kitchen.journal.set_open(false);
    kitchen.said.reserve(400);
    let allocations = allocation_counter::measure(|| {
        kitchen.timers.every(1, &TEA);
        for tick in 1..=100 {
            kitchen.timers.after(1, &Say("stir"));
            kitchen.delayed.push(&Say("wash"));
            TimerManager::execute_due(&mut kitchen, tick);
            DelayedManager::execute_all(&mut kitchen);
        }
    });
    assert_eq!((kitchen.said.len(), allocations.count_total), (400, 0));
}

#[test]
fn an_invoker_calls_execute_even_on_a_command_that_lists_steps() {
    struct Brunch;
    impl Command<Kitchen> for Brunch {
        fn execute(&self, kitchen: &mut Kitchen) {
            kitchen.said.push("brunch");
        }

        fn steps(&self) -> &[&'static dyn Command<Kitchen>] {
            TEA.steps()
        }
    }

    let mut kitchen = Kitchen::new();
    kitchen.timers.after(1, &Brunch);
    kitchen.delayed.push(&Brunch);
    assert_eq!([kitchen.at(1), kitchen.when_safe()], [["brunch"]; 2]);
}

#[test]
fn copies_of_the_queues_run_as_the_originals_would_have() {
    let mut kitchen = Kitchen::new();
    kitchen.at(4);
    kitchen.timers.every(5, &TEA);
    kitchen.delayed.push(&Say("wash"));
    let (timers, delayed) = (kitchen.timers.clone(), kitchen.delayed.clone());
    assert_eq!((kitchen.at(14).len(), kitchen.when_safe().len()), (4, 1));

    kitchen.timers.clone_from(&timers);
    kitchen.delayed.clone_from(&delayed);
    kitchen.timers.after(5, &Say("stir"));
    assert_eq!([kitchen.at(9), kitchen.when_safe()].concat(), ["boil", "pour", "stir", "wash"]);
}

#[test]
fn macros_with_different_steps_hash_differently() {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    assert_ne!(hasher.hash_one(&TEA), hasher.hash_one(MacroCommand::<Kitchen>(&[&Say("boil")])));
}
