//! The toy objects are a café's cups.

#[cfg(with_crates)]
mod model;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::*;

#[derive(Default)]
struct Cup {
    sips: u32,
}

impl Poolable for Cup {
    fn reset(&mut self) {
        self.sips = 0;
    }

    fn is_spent(&self) -> bool {
        self.sips == 0
    }
}

fn pour(pool: &mut Pool<Cup>, sips: u32) -> Handle {
    let (handle, cup) = pool.acquire().unwrap();
    cup.sips = sips;
    handle
}

fn sips(pool: &Pool<Cup>) -> Vec<u32> {
    pool.iter().map(|(_, cup)| cup.sips).collect()
}

#[test]
fn a_pool_that_has_lent_everything_says_no() {
    let mut pool = Pool::new(1);
    pour(&mut pool, 3);
    assert!(pool.acquire().is_none());
    assert!(Pool::<Cup>::new(0).acquire().is_none());
}

#[test]
fn nothing_of_one_loan_leaks_into_the_next() {
    let mut pool = Pool::new(1);
    let first = pour(&mut pool, 3);
    pool.release(first);
    assert_eq!(pool.acquire().unwrap().1.sips, 0);
}

#[test]
fn a_stale_handle_never_reaches_the_slots_next_tenant() {
    let mut pool = Pool::new(1);
    let stale = pour(&mut pool, 3);
    pool.release(stale);
    pour(&mut pool, 5);
    assert!(pool.get(stale).is_none() && pool.get_mut(stale).is_none());
    assert!(!pool.release(stale));
    assert_eq!(sips(&pool), [5]);
}

#[test]
fn releasing_twice_does_not_put_an_object_in_reserve_twice() {
    let mut pool = Pool::new(1);
    let cup = pour(&mut pool, 3);
    assert_eq!([pool.release(cup), pool.release(cup)], [true, false]);
    assert_eq!(pool.reserve(), 1);
}

#[test]
fn a_handle_to_a_slot_that_was_never_lent_gives_nothing() {
    let foreign = pour(&mut Pool::new(1), 3);
    assert!(Pool::<Cup>::new(1).get(foreign).is_none());
    assert!(Pool::<Cup>::new(0).get(foreign).is_none());
}

#[test]
fn handles_stay_good_when_the_pool_grows() {
    let mut pool = Pool::new(1);
    let cup = pour(&mut pool, 3);
    pool.grow(100);
    pool.get_mut(cup).unwrap().sips += 1;
    assert_eq!((sips(&pool), pool.reserve(), pool.capacity()), (vec![4], 100, 101));
}

#[test]
fn loans_are_listed_oldest_first_whatever_their_slots() {
    let mut pool = Pool::new(2);
    let first = pour(&mut pool, 1);
    pour(&mut pool, 2);
    pool.release(first);
    pour(&mut pool, 3);
    assert_eq!(sips(&pool), [2, 3]);
}

#[test]
fn a_sweep_takes_back_only_what_is_spent() {
    let mut pool = Pool::new(4);
    let [_, spent, _] = [3, 1, 2].map(|sips| pour(&mut pool, sips));
    pool.for_each_mut(|cup| cup.sips -= 1);
    pool.release_spent();
    assert_eq!(sips(&pool), [2, 1]);
    assert!(pool.get(spent).is_none());
}

#[test]
fn pools_of_different_things_are_swept_together_and_an_object_is_unspent_unless_it_says_so() {
    #[derive(Default)]
    struct Spoon;
    impl Poolable for Spoon {
        fn reset(&mut self) {}
    }
    let (mut cups, mut spoons) = (Pool::<Cup>::new(1), Pool::<Spoon>::new(1));
    cups.acquire();
    spoons.acquire();
    let pools: [&mut dyn ObjectPool; 2] = [&mut cups, &mut spoons];
    let swept = pools.map(|pool| {
        pool.release_spent();
        (pool.name(), pool.active())
    });
    assert_eq!(swept, [("Cup", 0), ("Spoon", 1)]);
}

#[test]
fn a_slot_shows_its_object_only_while_it_is_on_loan() {
    let mut pool = Pool::new(2);
    pour(&mut pool, 3);
    assert_eq!(
        [0, 1, 2].map(|index| pool.slot(index).map(Poolable::name)),
        [Some("Cup"), None, None]
    );
}

#[test]
#[cfg(with_crates)]
fn lending_and_taking_back_allocate_nothing() {
    let mut pool = Pool::<Cup>::new(50);
    let allocations = allocation_counter::measure(|| {
        for _ in 0..3 {
            assert_eq!(std::iter::from_fn(|| pool.acquire().map(|_| ())).count(), 50);
            pool.release_all();
        }
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn a_report_tells_only_what_is_new_since_the_last() {
    let (mut pool, mut journal) = (Pool::new(3), Journal::opened());
    pour(&mut pool, 1);
    pour(&mut pool, 1);
    pool.report(&mut journal);
    pool.release_all();
    pool.report(&mut journal);
    pool.report(&mut journal);
    assert_eq!(journal.lines(), [("Cup", Action::Acquired(2)), ("Cup", Action::Released(2))]);
}

#[test]
fn lending_an_object_changes_a_pools_hash() {
    #[derive(Default, Hash)]
    struct Token;
    impl Poolable for Token {
        fn reset(&mut self) {}
    }
    let (hasher, mut pool) = (BuildHasherDefault::<DefaultHasher>::new(), Pool::<Token>::new(1));
    let before = hasher.hash_one(&pool);
    pool.acquire();
    assert_ne!(hasher.hash_one(&pool), before);
}
