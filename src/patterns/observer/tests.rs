//! The toy subject is a front door, and the observers are those who live behind it.

use super::*;
use crate::patterns::journal::Journal;

#[derive(PartialEq)]
enum Caller {
    Friend,
    Postman,
}

impl Event for Caller {
    fn name(&self) -> &'static str {
        match self {
            Self::Friend => "Friend",
            Self::Postman => "Postman",
        }
    }
}

struct House {
    noises: Vec<&'static str>,
    journal: Journal,
}

impl Journaled for House {
    fn journal(&mut self) -> &mut Journal {
        &mut self.journal
    }
}

/// Greets everyone.
struct Person(&'static str);

impl Observer<Caller, House> for Person {
    fn notify(&self, _: &Caller, house: &mut House) -> bool {
        house.noises.push(self.0);
        true
    }
}

/// Cares only for the postman.
struct Dog;

impl Observer<Caller, House> for Dog {
    fn notify(&self, caller: &Caller, house: &mut House) -> bool {
        let cares = *caller == Caller::Postman;
        house.noises.extend(cares.then_some("woof"));
        cares
    }
}

fn ring(door: &Subject<Caller, House>, caller: Caller) -> House {
    let mut house = House { noises: vec![], journal: Journal::opened() };
    door.announce(&caller, &mut house);
    house
}

#[test]
fn an_event_that_nobody_observes_changes_nothing() {
    let house = ring(&Subject::default(), Caller::Friend);
    assert!(house.noises.is_empty() && house.journal.entries().is_empty());
}

#[test]
fn every_observer_is_told_once_in_the_order_of_attaching() {
    let mut door = Subject::default();
    door.attach(Person("hello"));
    door.attach(Dog);
    door.attach(Person("hush"));
    assert_eq!(ring(&door, Caller::Postman).noises, ["hello", "woof", "hush"]);
}

#[test]
fn an_observer_that_does_not_care_stops_nobody_and_stays_out_of_the_journal() {
    let mut door = Subject::default();
    door.attach(Dog);
    door.attach(Person("hello"));
    let house = ring(&door, Caller::Friend);
    assert_eq!(house.noises, ["hello"]);
    assert_eq!(house.journal.lines(), [("Person", Action::Heard("Friend"))]);
}

#[test]
fn detaching_silences_one_observer_and_keeps_the_order_of_the_rest() {
    let mut door = Subject::default();
    let [_, second, ..] = ["a", "b", "c", "d"].map(|word| door.attach(Person(word)));
    door.detach(second);
    assert_eq!(ring(&door, Caller::Friend).noises, ["a", "c", "d"]);
}

#[test]
fn a_spent_subscription_cannot_detach_a_newcomer() {
    let mut door = Subject::default();
    let spent = door.attach(Dog);
    assert_eq!(door.detach(spent).unwrap().name(), "Dog");
    door.attach(Person("hello"));
    assert!(door.detach(spent).is_none());
    assert_eq!(door.observers().map(Observer::name).collect::<Vec<_>>(), ["Person"]);
}

#[test]
#[cfg(with_crates)]
fn announcing_allocates_nothing() {
    let mut door = Subject::default();
    door.attach(Dog);
    let mut house = House { noises: Vec::with_capacity(1), journal: Journal::default() };
    let allocations = allocation_counter::measure(|| door.announce(&Caller::Postman, &mut house));
    assert_eq!((house.noises, allocations.count_total), (vec!["woof"], 0));
}

#[test]
fn a_world_needs_no_journal_and_an_event_no_name() {
    struct Counter;
    impl Observer<u32, u32> for Counter {
        fn notify(&self, callers: &u32, total: &mut u32) -> bool {
            *total += callers;
            true
        }
    }

    let (mut door, mut total) = (Subject::default(), 0);
    door.attach(Counter);
    door.attach(Counter);
    door.notify_all(&3, &mut total);
    assert_eq!(total, 6);
}

#[test]
fn a_copy_of_a_subject_keeps_the_observers_that_the_original_loses() {
    let mut door = Subject::<Caller, House, &dyn Observer<_, _>>::empty();
    let dog = door.attach_pointer(&Dog);
    let copy = door.clone();
    door.detach(dog);
    door.attach_pointer(&Person("hello"));
    door.clone_from(&copy);
    assert!(door.observers().map(Observer::name).eq(["Dog"]));
    assert_eq!(door.attach_pointer(&Dog), copy.clone().attach_pointer(&Dog));
}
