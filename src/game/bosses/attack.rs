//! A boss's attacks: a strategy each. Every bomb waits on a fuse first, showing its lane.

use std::sync::Arc;

use crate::content::units::Percent;
use crate::game::Dice;
use crate::game::field::{FIELD_TOP, LEFTMOST, MIDDLE, RIGHTMOST, fine};
use crate::patterns::factory::Factory;
use crate::patterns::geometry::Point;
use crate::patterns::strategy::Strategy;

/// One bomb of an attack.
pub struct Lane {
    pub from: Point,
    /// Where it would meet the ship's lane.
    pub to: i32,
    /// Ticks by which it follows the first.
    pub lag: u32,
}

pub trait Attack: Strategy {
    /// Lays out its bombs, for a boss at `boss` and a ship at `target`.
    fn lanes(&self, boss: Point, target: i32, dice: &mut Dice, lay: &mut dyn FnMut(Lane));

    /// How fast they fall, as a share of the wave's bomb speed.
    fn pace(&self) -> Percent {
        Percent(100)
    }
}

pub fn attacks() -> Factory<Arc<dyn Attack>> {
    Factory::<Arc<dyn Attack>>::new("attack")
        .with("fan", || Arc::new(FanAttack))
        .with("dart", || Arc::new(DartAttack))
        .with("rain", || Arc::new(RainAttack))
        .with("comb", || Arc::new(CombAttack))
        .with("pincer", || Arc::new(PincerAttack))
}

/// Five that spread out, the middle one at the ship.
pub struct FanAttack;

impl Strategy for FanAttack {}

impl Attack for FanAttack {
    fn lanes(&self, boss: Point, target: i32, _dice: &mut Dice, lay: &mut dyn FnMut(Lane)) {
        for rib in -2..=2 {
            let from = boss + Point::new(rib * fine(5), 0);
            lay(Lane { from, to: target + rib * fine(46), lag: 0 });
        }
    }
}

/// Three fast ones down one lane.
pub struct DartAttack;

impl Strategy for DartAttack {}

impl Attack for DartAttack {
    fn lanes(&self, boss: Point, target: i32, _dice: &mut Dice, lay: &mut dyn FnMut(Lane)) {
        for lag in [0, 7, 14] {
            lay(Lane { from: boss, to: target, lag });
        }
    }

    fn pace(&self) -> Percent {
        Percent(150)
    }
}

/// A curtain from the top, with one wide gap that is a short run away.
pub struct RainAttack;

impl Strategy for RainAttack {}

impl Attack for RainAttack {
    fn lanes(&self, _boss: Point, target: i32, dice: &mut Dice, lay: &mut dyn FnMut(Lane)) {
        let gap = target + (MIDDLE - target).signum() * fine(dice.between(40, 90));
        for x in across(fine(18)).filter(|x| (x - gap).abs() > fine(30)) {
            lay(Lane { from: Point::new(x, FIELD_TOP + fine(4)), to: x, lag: 0 });
        }
    }
}

/// Teeth that drop one after another, from the wall nearer to the ship.
pub struct CombAttack;

impl Strategy for CombAttack {}

impl Attack for CombAttack {
    fn lanes(&self, _boss: Point, target: i32, _dice: &mut Dice, lay: &mut dyn FnMut(Lane)) {
        for (tooth, x) in (0..).zip(across(fine(36))) {
            let x = if target < MIDDLE { x } else { 2 * MIDDLE - x };
            lay(Lane { from: Point::new(x, FIELD_TOP + fine(4)), to: x, lag: tooth * 9 });
        }
    }
}

/// From both sides at once: on the ship first, then on either side of it.
pub struct PincerAttack;

impl Strategy for PincerAttack {}

impl Attack for PincerAttack {
    fn lanes(&self, _boss: Point, target: i32, _dice: &mut Dice, lay: &mut dyn FnMut(Lane)) {
        for side in [-1, 1] {
            let x = (target + side * fine(90)).clamp(LEFTMOST, RIGHTMOST);
            for (wide, lag) in [(0, 0), (fine(42), 16)] {
                lay(Lane {
                    from: Point::new(x, FIELD_TOP + fine(4)),
                    to: target + side * wide,
                    lag,
                });
            }
        }
    }
}

fn across(step: i32) -> impl Iterator<Item = i32> {
    (LEFTMOST..=RIGHTMOST).step_by(step as usize)
}
