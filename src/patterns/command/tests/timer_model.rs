//! The timer manager against a model too simple to be wrong: a list, searched from end to end.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Action {
    After(u32),
    Every(u32),
    Cancel(usize),
    SetPeriod(usize, u32),
    Wait(u64),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        (0..8u32).prop_map(Action::After),
        (0..8u32).prop_map(Action::Every),
        (0..8usize).prop_map(Action::Cancel),
        (0..8usize, 0..8u32).prop_map(|(which, period)| Action::SetPeriod(which, period)),
        (0..6u64).prop_map(Action::Wait),
    ]
}

/// One for each event ever scheduled, in that order. Those that are over have no due time.
struct Note {
    word: &'static str,
    handle: Handle,
    last_run: u64,
    due: Option<u64>,
    period: Option<u64>,
}

fn run_due(notes: &mut [Note], now: u64) -> Vec<&'static str> {
    let mut said = vec![];
    for tick in 0..=now {
        for note in notes.iter_mut().filter(|note| note.due == Some(tick)) {
            said.push(note.word);
            (note.last_run, note.due) = (tick, note.period.map(|period| tick + period));
        }
    }
    said
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_actions_run_the_same_commands_as_the_model(actions in prop::collection::vec(action(), 0..40)) {
        let (mut kitchen, mut notes, mut now) = (Kitchen::new(), Vec::<Note>::new(), 0);
        for action in actions {
            match action {
                Action::After(wait) | Action::Every(wait) => {
                    let word = notes.len().to_string().leak();
                    let command = Box::leak(Box::new(Say(word)));
                    let ticks = u64::from(wait.max(1));
                    let (handle, period) = match action {
                        Action::After(_) => (kitchen.timers.after(wait, command), None),
                        _ => (kitchen.timers.every(wait, command), Some(ticks)),
                    };
                    notes.push(Note { word, handle, last_run: now, due: Some(now + ticks), period });
                }
                Action::Cancel(which) => if let Some(note) = notes.get_mut(which) {
                    prop_assert_eq!(kitchen.timers.cancel(note.handle), note.due.take().is_some());
                },
                Action::SetPeriod(which, period) => if let Some(note) = notes.get_mut(which) {
                    kitchen.timers.set_period(note.handle, period);
                    if note.due.is_some() && note.period.is_some() {
                        let ticks = u64::from(period.max(1));
                        note.period = Some(ticks);
                        note.due = Some((note.last_run + ticks).max(now + 1));
                    }
                },
                Action::Wait(ticks) => {
                    now += ticks;
                    prop_assert_eq!(kitchen.at(now), run_due(&mut notes, now));
                }
            }
            let waiting = notes.iter().filter(|note| note.due.is_some()).count();
            prop_assert_eq!(kitchen.timers.pool().active(), waiting);
        }
    }
}
