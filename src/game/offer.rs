//! A choice between two levels of a Long Night. A player stands under one and throws, so the choice
//! is made by the four buttons, and a replay holds it as it holds all else.

use smallvec::SmallVec;

use super::field::{MIDDLE, fine};

/// From one choice to the next.
const APART: i32 = fine(92);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// The one at this place in the rulebook's list.
    Keepsake(usize),
    /// At dawn: the game is won, or it goes on.
    End,
    PlayOn,
}

#[derive(Clone, Debug, Hash)]
pub struct Offer {
    choices: SmallVec<Choice, 3>,
    pub began_at: u32,
    /// On this tick, the choice above the first ship is taken.
    pub ends_at: u32,
    /// It stays up for a moment afterwards, so that the press that chose throws nothing.
    pub is_taken: bool,
}

impl Offer {
    /// Ticks in which a hand that is still throwing chooses nothing.
    pub const GRACE: u32 = 30;

    pub(super) fn new(choices: &[Choice], now: u32, lasts: u32) -> Self {
        Self {
            choices: SmallVec::from(choices),
            began_at: now,
            ends_at: now + lasts,
            is_taken: false,
        }
    }

    pub(super) fn taken(&self) -> Self {
        Self { is_taken: true, ..self.clone() }
    }

    /// From left to right. There is at least one.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Where the choice at `place` hangs.
    pub fn x_of(&self, place: usize) -> i32 {
        MIDDLE + APART * (2 * place as i32 + 1 - self.choices.len() as i32) / 2
    }

    /// The place of the choice that a throw from `x` takes.
    pub fn nearest(&self, x: i32) -> usize {
        (0..self.choices.len()).min_by_key(|&place| (self.x_of(place) - x).abs()).unwrap_or(0)
    }
}
