//! Marks `untangle_door`.

use std::cell::RefCell;
use std::rc::Rc;

use super::given::Event::{Button, Key, Ship, Tick};
use super::given::{DoorState, Event, FULL_GAP, Transition, WAIT_TICKS};
use super::work::{self, Door};
use crate::game::Dice;
use crate::harness::Check;

pub const CHECKS: &[Check] = &[
    ("a locked door still stays shut", locked_door),
    ("the door still opens, waits and closes", full_cycle),
    ("a closing door still turns round", turning_round),
    ("the door still does all that it did", any_events),
    ("the door obeys a state that a level brings", level_state),
    ("a level's state can lead to your states", leaving_level_state),
    ("a frozen door continues where it stopped", freezing),
    ("each of your states is one state", one_name_each),
];

const EVENTS: [Event; 4] = [Button, Key, Ship, Tick];

/// What the starter's door does.
#[derive(Clone, Copy)]
struct Model {
    name: &'static str,
    gap: u32,
    waited: u32,
}

impl Model {
    const CLOSED: Self = Self { name: "closed", gap: 0, waited: 0 };
    const LOCKED: Self = Self { name: "locked", ..Self::CLOSED };

    fn after(self, event: Event) -> Self {
        let (name, gap, waited) = match (self.name, event) {
            ("closed", Key) => ("locked", 0, 0),
            ("locked", Key) => ("closed", 0, 0),
            ("closed", Button) | ("closing", Button | Ship) => ("opening", self.gap, 0),
            ("opening", Tick) if self.gap + 1 < FULL_GAP => ("opening", self.gap + 1, 0),
            ("opening", Tick) | ("open", Ship) => ("open", FULL_GAP, 0),
            ("open", Tick) if self.waited + 1 < WAIT_TICKS => ("open", FULL_GAP, self.waited + 1),
            ("open", Tick | Button) => ("closing", FULL_GAP, 0),
            ("closing", Tick) if self.gap > 1 => ("closing", self.gap - 1, 0),
            ("closing", Tick) => ("closed", 0, 0),
            _ => return self,
        };
        Self { name, gap, waited }
    }
}

fn ticks(count: u32) -> Vec<Event> {
    vec![Tick; count as usize]
}

/// From closed to closed again, by waiting.
fn cycle() -> Vec<Event> {
    [vec![Button], ticks(2 * FULL_GAP + WAIT_TICKS)].concat()
}

/// Mostly ticks, so that the door has time to get somewhere.
fn random_events(dice: &mut Dice, count: usize) -> Vec<Event> {
    (0..count).map(|_| EVENTS[dice.below(7).min(3)]).collect()
}

/// Sends `events` to both, and compares them before the first and after each.
fn follow(door: &mut Door, mut model: Model, events: &[Event], should: &str) -> Model {
    for sent in 0..=events.len() {
        assert_eq!(
            (door.name(), door.gap()),
            (model.name, model.gap),
            "{should}\nThese are the name and the gap after the events {:?}.",
            &events[..sent]
        );
        if let Some(&event) = events.get(sent) {
            door.handle(event);
            model = model.after(event);
        }
    }
    model
}

fn follow_new_door(events: &[Event], should: &str) {
    follow(&mut Door::new(), Model::CLOSED, events, should);
}

fn locked_door(dice: &mut Dice) {
    let events = [vec![Key, Button, Ship], ticks(dice.between(1, 5) as u32), vec![Key]].concat();
    follow_new_door(
        &events,
        "The key should lock a closed door, and only the key should unlock it.",
    );
}

fn full_cycle(dice: &mut Dice) {
    let events = [ticks(dice.between(0, 3) as u32), cycle(), cycle()].concat();
    follow_new_door(&events, "The door should open, wait and close on the same ticks as before.");
}

fn turning_round(dice: &mut Dice) {
    for moved in (0..FULL_GAP).rev() {
        for cause in [Button, Ship] {
            let closing = [vec![Button], ticks(FULL_GAP), vec![Button], ticks(moved)].concat();
            let rest = ticks(FULL_GAP + dice.between(0, 3) as u32);
            follow_new_door(
                &[closing, vec![cause], rest].concat(),
                "The button or a ship should make a closing door open again from the gap it has.",
            );
        }
    }
}

fn any_events(dice: &mut Dice) {
    let should = "The door should do what the starter's door did.";
    let cycle = cycle();
    for sent in 0..cycle.len() {
        for event in EVENTS {
            follow_new_door(&[&cycle[..sent], &[event], &cycle[1..]].concat(), should);
        }
    }
    for count in 1..=40 {
        follow_new_door(&random_events(dice, count), should);
    }
}

/// A level's state. It notes each event, and leads to `next` when it has had `events_left` of them.
struct LevelState {
    name: &'static str,
    gap: u32,
    events_left: usize,
    heard: Rc<RefCell<Vec<Event>>>,
    next: Option<Box<dyn DoorState>>,
}

impl LevelState {
    fn new(name: &'static str, gap: u32, events: usize, next: Box<dyn DoorState>) -> Box<Self> {
        Box::new(Self { name, gap, events_left: events, heard: Rc::default(), next: Some(next) })
    }
}

impl DoorState for LevelState {
    fn name(&self) -> &'static str {
        self.name
    }

    fn gap(&self) -> u32 {
        self.gap
    }

    fn handle(&mut self, event: Event) -> Transition {
        self.heard.borrow_mut().push(event);
        self.events_left = self.events_left.saturating_sub(1);
        match self.next.take_if(|_| self.events_left == 0) {
            Some(next) => Transition::To(next),
            None => Transition::Stay,
        }
    }
}

fn level_state(dice: &mut Dice) {
    // A level may use one of the usual names for a state that behaves differently.
    for name in [["jammed", "rusted", "burning"][dice.below(3)], "locked"] {
        let gap = dice.between(1, FULL_GAP as i32) as u32;
        let state = LevelState::new(name, gap, usize::MAX, work::closed());
        let (heard, mut door) = (state.heard.clone(), Door::new());
        door.replace_state(state);
        let events = [EVENTS.to_vec(), random_events(dice, 3)].concat();
        for &event in &events {
            door.handle(event);
            assert_eq!(
                (door.name(), door.gap()),
                (name, gap),
                "The door should take its name and its gap from the state that the level gave it."
            );
        }
        assert_eq!(
            *heard.borrow(),
            events,
            "The door should pass every event to its state once, whatever that state is called."
        );
    }
}

fn leaving_level_state(dice: &mut Dice) {
    for (next, model) in [(work::closed(), Model::CLOSED), (work::locked(), Model::LOCKED)] {
        let (mut door, count) = (Door::new(), 1 + dice.below(3));
        door.replace_state(LevelState::new("jammed", 1, count, next));
        random_events(dice, count).into_iter().for_each(|event| door.handle(event));
        let should = format!(
            "The door should follow the transition of a level's state, here to `{}()`.",
            model.name
        );
        follow(&mut door, model, &[cycle(), vec![Key], cycle()].concat(), &should);
    }
}

fn freezing(dice: &mut Dice) {
    let cycle = cycle();
    for before in (0..cycle.len()).map(|sent| &cycle[..sent]).chain([&[Key][..]]) {
        let mut first = Door::new();
        let model = follow(&mut first, Model::CLOSED, before, "A new door should work as before.");
        let old = first.replace_state(work::locked());

        // It continues in another door, so nothing that the first door kept can help.
        let (mut second, count) = (Door::new(), 1 + dice.below(4));
        second.replace_state(LevelState::new("frozen", model.gap, count, old));
        random_events(dice, count).into_iter().for_each(|event| second.handle(event));
        let should = format!(
            "The state that `replace_state` returns should continue exactly where it stopped.\n\
             It was taken out after {before:?}, and then put in another door."
        );
        follow(&mut second, model, &[&cycle[1..], &random_events(dice, 5)].concat(), &should);
    }
}

fn one_name_each(dice: &mut Dice) {
    let mut state = work::closed();
    for event in [vec![Key, Key], cycle(), random_events(dice, 60)].concat() {
        let name = state.name();
        let transition = state.handle(event);
        assert_eq!(
            state.name(),
            name,
            "A state should keep its name, and return `Transition::To` to change the door.\n\
             The state \"{name}\" became another one by itself on the event {event:?}."
        );
        if let Transition::To(next) = transition {
            state = next;
        }
    }
}

pub fn show() {
    fn send(door: &mut Door, events: &[Event]) {
        for &event in events {
            door.handle(event);
            let gap = door.gap().min(FULL_GAP) as usize;
            let (half, space) = ("#".repeat(FULL_GAP as usize - gap), "  ".repeat(gap));
            println!("{:<7} |{half}{space}{half}| {}", format!("{event:?}"), door.name());
        }
    }
    let mut door = Door::new();
    send(&mut door, &[Key, Button, Key, Button, Tick, Tick, Tick, Button, Tick]);
    println!("The level freezes the door for three events.");
    let old = door.replace_state(work::closed());
    door.replace_state(LevelState::new("frozen", old.gap(), 3, old));
    send(&mut door, &[Tick, Button, Tick, Tick, Tick]);
}
