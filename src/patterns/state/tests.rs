//! The toy machine is a turnstile, and its context is a log of what its states did.

use super::*;

type Log = Vec<&'static str>;
type Next = Transition<&'static dyn Turnstile>;

trait Turnstile: State<Log> {
    fn coin(&self) -> Next {
        Transition::Stay
    }

    fn push(&self) -> Next {
        Transition::Stay
    }
}

struct Locked;
struct Open;

impl State<Log> for Locked {
    fn enter(&self, log: &mut Log) {
        log.push("bolt in");
    }

    fn exit(&self, log: &mut Log) {
        log.push("bolt out");
    }
}

impl State<Log> for Open {
    fn enter(&self, log: &mut Log) {
        log.push("green light");
    }
}

impl Turnstile for Locked {
    fn coin(&self) -> Next {
        Transition::To(&Open)
    }
}

impl Turnstile for Open {
    fn push(&self) -> Next {
        Transition::To(&Locked)
    }
}

type Call = fn(&'static dyn Turnstile) -> Next;
const COIN: Call = Turnstile::coin;
const PUSH: Call = Turnstile::push;

/// The last state's name, the log and the journal, after `calls` to a locked turnstile.
fn after(calls: &[Call]) -> (&'static str, Log, Journal) {
    let (mut log, mut journal) = (Log::new(), Journal::opened());
    let mut machine = Machine::<&dyn Turnstile>::start(&Locked, &mut log);
    for call in calls {
        machine.handle(&mut log, &mut journal, |state, _| call(*state));
    }
    (machine.current().name(), log, journal)
}

#[test]
fn the_first_state_is_entered() {
    let (state, log, _) = after(&[]);
    assert_eq!((state, log), ("Locked", vec!["bolt in"]));
}

#[test]
fn the_same_call_does_different_things_in_different_states() {
    assert_eq!(after(&[PUSH]).0, "Locked");
    assert_eq!(after(&[COIN]).0, "Open");
    assert_eq!(after(&[COIN, COIN]).0, "Open");
    assert_eq!(after(&[COIN, PUSH]).0, "Locked");
}

#[test]
fn the_old_state_is_left_before_the_new_one_is_entered() {
    assert_eq!(after(&[COIN]).1, ["bolt in", "bolt out", "green light"]);
}

#[test]
fn staying_neither_leaves_nor_enters() {
    let (_, log, journal) = after(&[PUSH, PUSH]);
    assert_eq!((log, journal.lines()), (vec!["bolt in"], vec![]));
}

#[test]
fn going_to_the_same_state_leaves_it_and_enters_it_again() {
    assert_eq!(after(&[|state| Transition::To(state)]).1, ["bolt in", "bolt out", "bolt in"]);
}

#[test]
fn the_journal_tells_apart_states_that_have_no_size() {
    assert_eq!((size_of::<Locked>(), size_of::<Open>()), (0, 0));
    let expected =
        [("Open", Action::EnteredFrom("Locked")), ("Locked", Action::EnteredFrom("Open"))];
    assert_eq!(after(&[COIN, PUSH]).2.lines(), expected);
}

#[test]
fn a_boxed_state_keeps_its_own_data_between_calls() {
    struct Fare(u32);
    impl State<u32> for Fare {
        fn exit(&self, takings: &mut u32) {
            *takings += self.0;
        }
    }
    let (mut takings, mut journal) = (0, Journal::default());
    let mut machine = Machine::start(Box::new(Fare(0)), &mut takings);
    for coin in [20, 20, 10, 5] {
        machine.handle(&mut takings, &mut journal, |fare, _| {
            fare.0 += coin;
            if fare.0 < 50 { Transition::Stay } else { Transition::To(Box::new(Fare(0))) }
        });
    }
    assert_eq!((takings, machine.current().0), (50, 5));
}

#[test]
fn a_machine_needs_no_journal() {
    let mut log = Log::new();
    let mut turnstile = Machine::<&dyn Turnstile>::start(&Locked, &mut log);
    turnstile.send(&mut log, |state, _| state.coin());
    assert_eq!(log, ["bolt in", "bolt out", "green light"]);
}
