//! A solution to exercises/starters/test_the_pool.rs.
//!
//! Most faults of a pool appear only when a missile is lent for the second time. The contract does
//! not say which free missile is lent next, so these tests use a capacity of 1 to leave no choice.

use super::given::{Handle, NewPool, Pool, Test};

pub const TESTS: &[Test] = &[
    ("a full pool lends nothing", full_pool),
    ("every released missile can be lent again", lending_again),
    ("each missile keeps its own fuel", own_fuel),
    ("a second loan starts with no fuel", second_loan),
    ("a stale handle cannot read the next loan", stale_read),
    ("a stale handle cannot change the next loan", stale_write),
    ("a stale handle cannot end the next loan", stale_release),
    ("releasing twice makes no extra room", releasing_twice),
    ("handles stay stale after `release_all`", releasing_all),
    ("`live` lists the handles that are left", listing),
];

fn acquire(pool: &mut Box<dyn Pool>) -> Handle {
    pool.acquire().expect("the pool should have room")
}

/// A pool with one missile, which is on its second loan. Also the stale handle, and the live one.
fn used_twice(new_pool: NewPool) -> (Box<dyn Pool>, Handle, Handle) {
    let mut pool = new_pool(1);
    let stale = acquire(&mut pool);
    pool.set_fuel(stale, 70);
    pool.release(stale);
    let live = acquire(&mut pool);
    (pool, stale, live)
}

fn full_pool(new_pool: NewPool) {
    let mut pool = new_pool(2);
    acquire(&mut pool);
    acquire(&mut pool);
    assert_eq!(pool.acquire(), None);
}

fn lending_again(new_pool: NewPool) {
    let mut pool = new_pool(3);
    for _round in 0..3 {
        let handles = [(); 3].map(|()| acquire(&mut pool));
        for handle in handles {
            assert!(pool.release(handle));
        }
    }
}

fn own_fuel(new_pool: NewPool) {
    let mut pool = new_pool(2);
    let (first, second) = (acquire(&mut pool), acquire(&mut pool));
    assert!(pool.set_fuel(first, 70));
    assert_eq!((pool.fuel(first), pool.fuel(second)), (Some(70), Some(0)));
}

fn second_loan(new_pool: NewPool) {
    let (pool, _, live) = used_twice(new_pool);
    assert_eq!(pool.fuel(live), Some(0));
}

fn stale_read(new_pool: NewPool) {
    let (pool, stale, _) = used_twice(new_pool);
    assert_eq!(pool.fuel(stale), None);
}

fn stale_write(new_pool: NewPool) {
    let (mut pool, stale, live) = used_twice(new_pool);
    pool.set_fuel(live, 5);
    assert!(!pool.set_fuel(stale, 99));
    // The right return value does not prove that nothing has changed.
    assert_eq!(pool.fuel(live), Some(5));
}

fn stale_release(new_pool: NewPool) {
    let (mut pool, stale, live) = used_twice(new_pool);
    assert!(!pool.release(stale));
    assert_eq!(pool.live(), [live]);
}

fn releasing_twice(new_pool: NewPool) {
    let mut pool = new_pool(1);
    let handle = acquire(&mut pool);
    assert!(pool.release(handle));
    assert!(!pool.release(handle));
    acquire(&mut pool);
    assert_eq!(pool.acquire(), None);
}

fn releasing_all(new_pool: NewPool) {
    let mut pool = new_pool(1);
    let old = acquire(&mut pool);
    pool.release_all();
    assert_eq!(pool.fuel(old), None);
    acquire(&mut pool);
    assert_eq!(pool.fuel(old), None, "it should stay stale when its missile is lent again");
}

fn listing(new_pool: NewPool) {
    for released in 0..3 {
        let mut pool = new_pool(3);
        let mut wanted: Vec<Handle> = (0..3).map(|_| acquire(&mut pool)).collect();
        pool.release(wanted.remove(released));
        let mut found = pool.live();
        // Any order is allowed.
        found.sort();
        wanted.sort();
        assert_eq!(found, wanted);
    }
}
