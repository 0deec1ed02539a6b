//! A solution to exercises/starters/strategy.rs.

use crate::content::units::Percent;
use crate::game::sway::Sway;
use crate::patterns::strategy::Strategy;

pub struct FanSway;

impl Strategy for FanSway {}

impl Sway for FanSway {
    fn lean(&self, swing: usize, column: usize) -> Percent {
        let spread = (30 * (column as i32 - 3)).clamp(-100, 100);
        Percent(if swing % 2 == 1 { spread } else { 0 })
    }
}
