//! The ways in which the columns swing: a strategy each.

use std::sync::Arc;

use crate::content::units::Percent;
use crate::patterns::factory::Factory;
use crate::patterns::strategy::Strategy;

// ANCHOR: trait
pub trait Sway: Strategy {
    /// How far to the right a column leans after `swing` swings, from -100 to 100 per cent of the
    /// wave's reach. Columns are counted from the left.
    fn lean(&self, swing: usize, column: usize) -> Percent;
}
// ANCHOR_END: trait

// ANCHOR: factory
pub fn sways() -> Factory<Arc<dyn Sway>> {
    Factory::<Arc<dyn Sway>>::new("sway")
        .with("pendulum", || Arc::new(PendulumSway))
        .with("ripple", || Arc::new(RippleSway))
        // ANCHOR_END: factory
        .with("scissors", || Arc::new(ScissorsSway))
        .with("gust", || Arc::new(GustSway))
}

/// There and back in eight beats: four bars of the tune.
const LEANS: [i32; 8] = [0, 71, 100, 71, 0, -71, -100, -71];

// ANCHOR: two-sways
/// All together.
pub struct PendulumSway;

impl Strategy for PendulumSway {}

impl Sway for PendulumSway {
    fn lean(&self, swing: usize, _column: usize) -> Percent {
        Percent(LEANS[swing % 8])
    }
}

/// Each a beat behind its neighbour.
pub struct RippleSway;

impl Strategy for RippleSway {}

impl Sway for RippleSway {
    fn lean(&self, swing: usize, column: usize) -> Percent {
        Percent(LEANS[(swing + 7 * column) % 8])
    }
}
// ANCHOR_END: two-sways

/// Neighbours opposed, so that the gaps open and close.
pub struct ScissorsSway;

impl Strategy for ScissorsSway {}

impl Sway for ScissorsSway {
    fn lean(&self, swing: usize, column: usize) -> Percent {
        Percent(LEANS[(swing + 4 * column) % 8])
    }
}

/// A calm, a breath against the wind, then a blow that dies away; next time from the other side.
pub struct GustSway;

impl Strategy for GustSway {}

impl Sway for GustSway {
    fn lean(&self, swing: usize, column: usize) -> Percent {
        const GUST: [i32; 8] = [0, 0, -20, 100, 85, 100, 45, 10];
        let flutter = if (swing + column).is_multiple_of(2) { 100 } else { 88 };
        let side = if (swing / 8).is_multiple_of(2) { 1 } else { -1 };
        Percent(side * GUST[swing % 8] * flutter / 100)
    }
}
