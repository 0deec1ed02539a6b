//! Chance that comes out the same on every machine and in every release.

use std::hash::{Hash, Hasher};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::content::units::Percent;

/// A stream of random numbers. It uses only the generator's raw output, which rand promises not
/// to change, and none of rand's distributions, which may.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// One seed gives many streams that have nothing to do with each other. The rules use 0.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed ^ stream.wrapping_mul(0xd134_2543_de82_ef95)))
    }

    /// A number from 0 up to but not including `limit`; 0 if that is 0.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.0.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1).max(0) as usize) as i32
    }

    pub fn chance(&mut self, of: Percent) -> bool {
        self.between(0, 99) < of.0
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }

    /// Tells one state of the stream from another, without moving it on.
    pub fn fingerprint(&self) -> u64 {
        self.0.clone().next_u64()
    }
}

impl Hash for Dice {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint().hash(state);
    }
}
