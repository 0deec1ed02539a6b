//! Builder: one list of talks becomes a printed programme, and the alarms for a timer.

mod with_chain;
mod with_pattern;
mod without_pattern;

use with_chain::Meeting;
use with_pattern::{AlarmBuilder, ProgrammeBuilder, plan, plan_with_breaks};

/// A title, and a length in minutes.
type Talk = (&'static str, u32);

const TALKS: [Talk; 3] = [("Bees", 40), ("Tides", 30), ("Maps", 20)];

fn main() {
    println!("Without the pattern:\n{}", without_pattern::programme(&TALKS));
    println!("Alarms: {:?}\n", without_pattern::alarms(&TALKS));
    println!("With the pattern:\n{}", plan(&TALKS, ProgrammeBuilder::default()));
    println!("Alarms: {:?}\n", plan(&TALKS, AlarmBuilder::default()));
    println!("With breaks:\n{}", plan_with_breaks(&TALKS, ProgrammeBuilder::default()));
    println!("Alarms: {:?}\n", plan_with_breaks(&TALKS, AlarmBuilder::default()));
    println!("With a chain of calls: {:?}", with_chain::evening());
    println!("With too little time: {:?}", Meeting::builder().talk("Bees", 70).build());
}

#[test]
fn both_ways_make_the_same_products() {
    let programme = "0 Bees\n40 Tides\n70 Maps\n";
    assert_eq!(without_pattern::programme(&TALKS), programme);
    assert_eq!(plan(&TALKS, ProgrammeBuilder::default()), programme);
    assert_eq!(without_pattern::alarms(&TALKS), [40, 70, 90]);
    assert_eq!(plan(&TALKS, AlarmBuilder::default()), [40, 70, 90]);
}

#[test]
fn a_change_to_the_director_reaches_both_products() {
    let programme = plan_with_breaks(&TALKS, ProgrammeBuilder::default());
    assert_eq!(programme, "0 Bees\n40 Break\n50 Tides\n80 Maps\n");
    assert_eq!(plan_with_breaks(&TALKS, AlarmBuilder::default()), [40, 50, 80, 100]);
}

#[test]
fn the_chain_checks_the_whole_meeting_at_the_end() {
    assert_eq!(with_chain::evening(), Ok(Meeting(TALKS[..2].to_vec())));
    assert!(Meeting::builder().talk("Bees", 60).build().is_ok());
    assert_eq!(Meeting::builder().talk("Bees", 61).build(), Err("61 minutes is too long".into()));
}
