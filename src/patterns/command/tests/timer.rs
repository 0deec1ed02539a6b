//! Commands that wait for a tick.

use super::*;

#[test]
fn a_one_shot_runs_on_its_tick_and_never_again() {
    let mut kitchen = Kitchen::new();
    kitchen.at(10);
    kitchen.timers.after(3, &Say("egg"));
    assert_eq!(kitchen.busy_ticks(11..30), [13]);
    assert_eq!(kitchen.timers.pool().active(), 0);
}

#[test]
fn a_repeating_event_starts_one_period_from_now() {
    let mut kitchen = Kitchen::new();
    kitchen.timers.every(3, &Say("stir"));
    assert_eq!(kitchen.busy_ticks(0..10), [3, 6, 9]);
}

#[test]
fn the_earliest_due_runs_first() {
    let mut kitchen = Kitchen::new();
    kitchen.timers.after(9, &Say("roast"));
    kitchen.timers.after(3, &Say("egg"));
    assert_eq!(kitchen.at(9), ["egg", "roast"]);
}

#[test]
fn a_tie_goes_to_the_first_scheduled_even_if_the_second_has_an_older_slot() {
    let mut kitchen = Kitchen::new();
    let cancelled = kitchen.timers.after(1, &Say("never"));
    kitchen.timers.every(2, &Say("first"));
    kitchen.timers.cancel(cancelled);
    kitchen.timers.after(4, &Say("second"));
    kitchen.at(2);
    assert_eq!(kitchen.at(4), ["first", "second"]);
}

#[test]
fn a_late_tick_catches_up_and_does_not_shift_the_rhythm() {
    let mut kitchen = Kitchen::new();
    kitchen.timers.every(3, &Say("stir"));
    assert_eq!(kitchen.at(7), ["stir", "stir"]);
    assert_eq!(kitchen.busy_ticks(8..13), [9, 12]);
}

#[test]
fn a_command_that_schedules_itself_with_no_delay_runs_next_tick() {
    static AGAIN: Do = Do(|kitchen| _ = kitchen.timers.after(0, &AGAIN));
    let mut kitchen = Kitchen::new();
    kitchen.timers.after(1, &AGAIN);
    assert_eq!(kitchen.at(1), ["do"]);
    assert_eq!(kitchen.at(2), ["do"]);
}

#[test]
fn a_period_of_nothing_is_one_tick() {
    let mut kitchen = Kitchen::new();
    kitchen.timers.every(0, &Say("stir"));
    assert_eq!(kitchen.at(2), ["stir", "stir"]);
}

#[test]
fn a_repeating_command_can_cancel_its_own_event() {
    let mut kitchen = Kitchen::new();
    let stop = &Do(|kitchen| assert!(kitchen.timers.cancel(kitchen.alarm.unwrap())));
    kitchen.alarm = Some(kitchen.timers.every(2, stop));
    assert_eq!(kitchen.busy_ticks(1..10), [2]);
}

#[test]
fn a_command_can_cancel_another_that_is_due_on_the_same_tick() {
    let mut kitchen = Kitchen::new();
    kitchen.timers.after(2, &Do(|kitchen| _ = kitchen.timers.cancel(kitchen.alarm.unwrap())));
    kitchen.alarm = Some(kitchen.timers.after(2, &Say("never")));
    assert_eq!(kitchen.at(2), ["do"]);
}

#[test]
fn a_repeating_command_can_change_its_own_period() {
    let mut kitchen = Kitchen::new();
    let hurry = &Do(|kitchen| kitchen.timers.set_period(kitchen.alarm.unwrap(), 2));
    kitchen.alarm = Some(kitchen.timers.every(5, hurry));
    assert_eq!(kitchen.busy_ticks(1..10), [5, 7, 9]);
}

#[test]
fn a_shorter_period_that_has_already_passed_runs_next_tick() {
    let mut kitchen = Kitchen::new();
    let stir = kitchen.timers.every(10, &Say("stir"));
    kitchen.at(8);
    kitchen.timers.set_period(stir, 2);
    assert_eq!(kitchen.busy_ticks(8..12), [9, 11]);
}

#[test]
fn a_period_that_is_changed_and_changed_back_keeps_its_beat() {
    let mut kitchen = Kitchen::new();
    let stir = kitchen.timers.every(10, &Say("stir"));
    kitchen.at(8);
    kitchen.timers.set_period(stir, 2);
    kitchen.timers.set_period(stir, 10);
    assert_eq!(kitchen.busy_ticks(9..21), [10, 20]);
}

#[test]
fn a_one_shot_cannot_be_given_a_period() {
    let mut kitchen = Kitchen::new();
    let egg = kitchen.timers.after(3, &Say("egg"));
    kitchen.timers.set_period(egg, 1);
    assert_eq!(kitchen.busy_ticks(1..10), [3]);
}

#[test]
fn a_stale_handle_cannot_touch_the_next_event_in_its_slot() {
    let mut kitchen = Kitchen::new();
    let stale = kitchen.timers.after(1, &Say("egg"));
    kitchen.at(1);
    kitchen.timers.every(4, &Say("stir"));
    kitchen.timers.set_period(stale, 1);
    assert!(!kitchen.timers.cancel(stale));
    assert_eq!(kitchen.busy_ticks(2..10), [5, 9]);
}

#[test]
fn the_queue_can_be_read_soonest_first() {
    let mut kitchen = Kitchen::new();
    kitchen.timers.every(7, &TEA);
    kitchen.timers.after(3, &Say("egg"));
    let events = kitchen.timers.events();
    let queue: Vec<_> =
        events.map(|e| (e.command().unwrap().name(), e.due(), e.period())).collect();
    assert_eq!(queue, [("Say", 3, None), ("MacroCommand", 7, Some(7))]);
}
