//! The ways agree with each other, and with the diagram in the lesson.

use std::collections::BTreeSet;

use super::*;

const LESSON: &str = include_str!("../../design/patterns/state.md");

/// The state before, the state after, and the event.
type Edge = (&'static str, &'static str, &'static str);

/// Every sequence of six events. Three are enough to reach any state.
fn all_sequences() -> Vec<Vec<Event>> {
    (0..6).fold(vec![vec![]], |shorter, _| {
        let extend = |start: &Vec<Event>| {
            [LEND, GIVE_BACK, END_WEEK].map(|event| [start.as_slice(), &[event]].concat())
        };
        shorter.iter().flat_map(extend).collect()
    })
}

/// The arrows of the lesson's first state diagram. The first word of a label is the event.
fn drawn_edges() -> BTreeSet<Edge> {
    let (_, rest) = LESSON.split_once("stateDiagram-v2").expect("the lesson has a state diagram");
    let lines = rest.lines().take_while(|line| !line.starts_with("```"));
    let edge = |(from, rest): (&'static str, &'static str)| {
        let (to, label) = rest.split_once(':').unwrap_or((rest, ""));
        (from.trim(), to.trim(), label.split_whitespace().next().unwrap_or(""))
    };
    lines.filter_map(|line| line.split_once("-->")).map(edge).collect()
}

#[test]
fn the_lessons_diagram_has_exactly_the_transitions_of_the_machine() {
    let mut taken = BTreeSet::from([("[*]", OnShelf.name(), "")]);
    for events in all_sequences() {
        let mut before = OnShelf.name();
        for (event, (after, _)) in events.iter().zip(run_pattern(Box::new(OnShelf), &events)) {
            if after != before {
                taken.insert((before, after, event.name));
            }
            before = after;
        }
    }
    assert_eq!(drawn_edges(), taken, "the diagram in state.md (left) differs from the code");
}

#[test]
fn the_enum_and_the_pattern_agree_on_every_sequence() {
    for events in all_sequences() {
        assert_eq!(run_enum(&events), run_pattern(Box::new(OnShelf), &events));
    }
}

#[test]
fn a_book_is_overdue_after_two_weeks_and_then_costs_a_fee_each_week() {
    let history = run_pattern(Box::new(OnShelf), LATE_RETURN);
    assert_eq!(history[..3], [("OnLoan", 0); 3]);
    assert_eq!(history[3..], [("Overdue", 0), ("Overdue", 1), ("OnShelf", 1)]);
}

#[test]
fn a_book_on_display_cannot_be_lent_until_the_week_ends() {
    let history = run_pattern(Box::new(OnDisplay), NEW_BOOK);
    assert_eq!(history, [("OnDisplay", 0), ("OnShelf", 0), ("OnLoan", 0)]);
}

#[test]
fn a_typestate_loan_is_as_long_as_the_others() {
    let history = run_enum(&[LEND, END_WEEK, END_WEEK, END_WEEK]);
    let weeks = history.iter().position(|&(state, _)| state == "Overdue");
    assert_eq!(weeks, Some(run_typestate() as usize));
}
