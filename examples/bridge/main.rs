//! Bridge: two kinds of running statistic, each of which can be kept in two kinds of storage.

mod with_generics;
mod with_pattern;
mod without_pattern;

use with_pattern::{Longest, Memory, Statistic, TextLog, Total};

/// In kilometres.
const RUNS: [u32; 3] = [5, 12, 8];

fn after_runs(mut statistic: impl Statistic) -> u32 {
    RUNS.into_iter().for_each(|distance| statistic.record(distance));
    statistic.value()
}

/// The total and the longest run.
fn plain() -> [u32; 2] {
    let (mut total, mut longest) = (without_pattern::Total(0), without_pattern::Longest(0));
    for distance in RUNS {
        total.record(distance);
        longest.record(distance);
    }
    [total.0, longest.0]
}

fn in_memory() -> [u32; 2] {
    [after_runs(Total(Box::new(Memory(0)))), after_runs(Longest(Box::new(Memory(0))))]
}

fn in_a_log() -> [u32; 2] {
    let log = || Box::new(TextLog(String::new()));
    [after_runs(Total(log())), after_runs(Longest(log()))]
}

fn main() {
    println!("The total and the longest of {RUNS:?}");
    println!("Without the pattern: {:?}", plain());
    println!("Kept in memory:      {:?}", in_memory());
    println!("Kept in a text log:  {:?}", in_a_log());
    println!("A generic total:     {}", after_runs(with_generics::Total(Memory(0))));
}

#[test]
fn every_statistic_works_with_every_storage() {
    assert_eq!([plain(), in_memory(), in_a_log()], [[25, 12]; 3]);
    assert_eq!(after_runs(with_generics::Total(Memory(0))), 25);
}

#[test]
fn a_total_goes_on_from_the_last_line_of_an_old_log() {
    assert_eq!(after_runs(Total(Box::new(TextLog("40\n100\n".to_owned())))), 125);
}
