//! Commands that wait for a safe moment.

use super::*;

#[test]
fn nothing_runs_until_it_is_safe_and_then_only_once() {
    let mut kitchen = Kitchen::new();
    kitchen.delayed.push(&Say("wash"));
    assert!(kitchen.at(100).is_empty());
    assert_eq!(kitchen.when_safe(), ["wash"]);
    assert!(kitchen.when_safe().is_empty());
    assert_eq!(kitchen.delayed.pool().active(), 0);
}

#[test]
fn the_first_to_come_is_served_first_and_none_is_dropped_when_the_reserve_runs_out() {
    let mut kitchen = Kitchen::new();
    for chore in [&Say("wash"), &Say("dry"), &Say("stack")] {
        kitchen.delayed.push(chore);
    }
    assert_eq!(kitchen.when_safe(), ["wash", "dry", "stack"]);
}

#[test]
fn a_command_that_queues_itself_waits_for_the_next_safe_moment() {
    static AGAIN: Do = Do(|kitchen| kitchen.delayed.push(&AGAIN));
    let mut kitchen = Kitchen::new();
    kitchen.delayed.push(&AGAIN);
    kitchen.delayed.push(&Say("wash"));
    assert_eq!(kitchen.when_safe(), ["do", "wash"]);
    assert_eq!(kitchen.when_safe(), ["do"]);
}

#[test]
fn the_queue_can_be_read_without_running_it() {
    let mut kitchen = Kitchen::new();
    kitchen.delayed.push(&TEA);
    kitchen.delayed.push(&Say("wash"));
    let names: Vec<_> = kitchen.delayed.commands().map(Command::name).collect();
    assert_eq!(names, ["MacroCommand", "Say"]);
    assert!(kitchen.said.is_empty());
}
