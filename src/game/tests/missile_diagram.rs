//! The State lesson's diagram of the missile has exactly the transitions that the states make.

use std::collections::BTreeSet;

use super::scenario::Scenario;
use crate::game::ship::missile_states::{Flight, MissileState, Next, missile_states};
use crate::patterns::geometry::Point;
use crate::patterns::state::Transition;

const LESSON: &str = include_str!("../../../design/patterns/state.md");
/// Longer than any state waits.
const TICKS: usize = 1000;

type Event = fn(&dyn MissileState, &mut Flight) -> Next;

const EVENTS: [(&str, Event); 4] = [
    ("throw", |state, flight| state.throw(flight, Point::default())),
    ("snag", |state, flight| state.snag(flight, Point::default())),
    ("recall", |state, _| state.recall()),
    ("advance", |state, flight| state.advance(flight, Point::default())),
];

#[test]
fn the_lesson_draws_every_transition_of_a_missile_and_no_other() {
    let mut made = BTreeSet::new();
    let at_first = Scenario::of("D").game.world().ships[0].missiles[0].flight;
    for state in missile_states() {
        for (name, event) in EVENTS {
            let mut flight = at_first;
            state.enter(&mut flight);
            made.extend((0..TICKS).find_map(|_| match event(state, &mut flight) {
                Transition::To(next) => {
                    Some(format!("{} --> {} : {name}", state.name(), next.name()))
                }
                Transition::Stay => None,
            }));
        }
    }
    let arrows = LESSON.lines().map(str::trim).filter(|line| line.starts_with("MissileState"));
    let drawn = arrows.filter(|line| line.contains(" --> ")).filter_map(|it| it.split(" (").next());
    assert_eq!(
        drawn.map(String::from).collect::<BTreeSet<_>>(),
        made,
        "in design/patterns/state.md"
    );
}
