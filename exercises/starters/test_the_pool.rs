//! Write the tests that catch eight faulty object pools
//!
//! This time you write the tests, and the marker brings the code. It has ten pools of missiles. Two
//! keep the contract in `exercises/given/test_the_pool.rs`. Each of the other eight has one fault.
//!
//! Read the contract. Then write test functions and list them in `TESTS`, so that:
//!
//! - every test passes on both correct pools. They work differently inside, so test only what the
//!   contract promises;
//! - each faulty pool fails at least one test.
//!
//! Every fault can be shown with a capacity of 3 or less, and about ten calls. Remember that a pool
//! uses the same missiles again and again. The marker runs the tests many times and in a random
//! order, so no test may depend on another.
//!
//! Give each test one rule, and a name that says what should happen. Keep the name and type of
//! `TESTS`. Do not write `#[test]`: the marker calls the functions itself.

use super::given::{Handle, NewPool, Pool, Test};

pub const TESTS: &[Test] = &[("a missile keeps its fuel", keeps_its_fuel)];

/// An example. It passes on all ten pools, so it catches no fault.
fn keeps_its_fuel(new_pool: NewPool) {
    let mut pool = new_pool(2);
    let missile = pool.acquire().expect("a new pool should have room");
    assert!(pool.set_fuel(missile, 70));
    assert_eq!(pool.fuel(missile), Some(70));
}
