//! The pool against a model that never reuses anything: a list of every loan there has been.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

#[derive(Clone, Copy, Debug)]
enum Action {
    Pour(u32),
    Release(usize),
    Sweep,
    Grow(usize),
}

fn action() -> impl Strategy<Value = Action> {
    prop_oneof![
        4 => (0..4u32).prop_map(Action::Pour),
        3 => (0..12usize).prop_map(Action::Release),
        1 => Just(Action::Sweep),
        1 => (0..3usize).prop_map(Action::Grow),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_actions_leak_a_slot_or_revive_a_handle(actions in prop::collection::vec(action(), 0..60)) {
        let (mut pool, mut capacity) = (Pool::new(2), 2);
        // A loan that has ended has no sips.
        let mut loans: Vec<(Handle, Option<u32>)> = vec![];
        for action in actions {
            match action {
                Action::Pour(_) if pool.active() == capacity => prop_assert!(pool.acquire().is_none()),
                Action::Pour(sips) => loans.push((pour(&mut pool, sips), Some(sips))),
                Action::Release(which) => if let Some((handle, sips)) = loans.get_mut(which) {
                    prop_assert_eq!(pool.release(*handle), sips.take().is_some());
                },
                Action::Sweep => {
                    pool.release_spent();
                    loans.iter_mut().for_each(|(_, sips)| *sips = sips.filter(|&sips| sips > 0));
                }
                Action::Grow(more) => {
                    pool.grow(more);
                    capacity += more;
                }
            }
            for &(handle, sips) in &loans {
                prop_assert_eq!(pool.get(handle).map(|cup| cup.sips), sips);
            }
            let live: Vec<_> = loans.iter().filter_map(|&(handle, sips)| sips.and(Some(handle))).collect();
            prop_assert_eq!((pool.active(), pool.reserve()), (live.len(), capacity - live.len()));
            prop_assert_eq!(pool.iter().map(|(handle, _)| handle).collect::<Vec<_>>(), live);
        }
    }
}
