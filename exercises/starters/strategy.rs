//! A new sway: the columns open and close like a fan.
//!
//! On even swings (0, 2, 4...) every column hangs straight. On odd ones column 3 still does, and
//! the others lean away from it, each by 30 more than its neighbour: column 4 leans 30, column 5
//! leans 60, column 2 leans -30. No column leans more than 100 either way.

use crate::content::units::Percent;
use crate::game::sway::Sway;
use crate::patterns::strategy::Strategy;

pub struct FanSway;

impl Strategy for FanSway {}

impl Sway for FanSway {
    fn lean(&self, swing: usize, column: usize) -> Percent {
        // TODO: lean on odd swings. `column` is a `usize`, so convert it before you subtract.
        Percent(0)
    }
}
