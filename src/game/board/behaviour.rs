//! The slot for what an alien does, and what it may do it with. `game/behaviours.rs` fills it.

use super::Board;
use crate::game::Dice;
use crate::game::ids::AlienId;
use crate::game::output::Output;
use crate::game::ship::Ships;
use crate::patterns::strategy::Strategy;

/// A behaviour acts at the end of a shiver if it attacks, or of its kind's wait if it spawns.
pub trait Behaviour: Strategy {
    fn attacks(&self, _is_lowest: bool) -> bool {
        false
    }

    fn spawns(&self, _a_column_is_cut: bool) -> bool {
        false
    }

    fn act(&self, _alien: AlienId, _context: &mut AlienContext<'_>) {}

    /// How far it moves along its cord on the beat with this number.
    fn stride(&self, _beat: u32) -> i32 {
        0
    }

    /// Whether no missile cuts the thread above it.
    fn shields(&self) -> bool {
        false
    }

    /// How far it hauls its column up when another is cut, this far to one side.
    fn climb(&self, _distance: i32) -> i32 {
        0
    }
}

/// The parts of a game that an alien or a boss may use. The score and the timers are not here.
pub struct AlienContext<'a> {
    pub board: &'a mut Board,
    pub ships: &'a Ships,
    pub dice: &'a mut Dice,
    pub output: &'a mut Output,
    pub now: u32,
    /// Fine units a tick, in this wave and at this difficulty.
    pub bomb_speed: i32,
    pub dive_speed: i32,
}
