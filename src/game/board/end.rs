//! What a thread comes down to, and how each sort of device moves.

use crate::content::hanging::Travel;
use crate::game::field::{fine, sine};
use crate::game::thread::WHOLE;
use crate::patterns::geometry::Point;

/// Ticks in which half a garland swings down, and in which it then swings past and back.
const SWING: (i32, i32) = (26, 36);
/// From the beam to the top of a hoop.
const HOOP_GAP: i32 = fine(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum End {
    /// Its lowest alien.
    Aliens,
    /// One of the Tangle's bars, this far down. It has columns of its own, and hardly tilts.
    Bar(i32),
    /// A mobile's rod, which reaches `half` each way.
    Rod { drop: i32, half: i32 },
    /// A pulley's wheel. Either side can sink by `give`, and the other rises as far.
    Wheel { drop: i32, half: i32, give: i32 },
    /// Another anchor, to the right of its own.
    Garland(Garland),
    /// Its lowest alien, as half of a garland that has been swinging down from `slope` for `ticks`.
    Swinging { slope: i32, ticks: i32 },
    /// A boss, this far from the middle of its body.
    Tie(Point),
    /// A boss that has no hit points left. The thread moves with it.
    Lifeline,
    /// Nothing yet. A wave brings the columns that it may need, so that no tick allocates.
    Unused,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Garland {
    pub width: i32,
    pub sag: i32,
    /// How much of its sag is still to be wound up.
    pub winding: i32,
    /// Where it has been cut. It holds for a moment more, in which a second cut counts.
    pub cut_at: Option<i32>,
}

impl End {
    /// The tilt a tick later, when the right side is heavier than the left by `turning`. A bar's or
    /// a rod's is a slope, and a wheel's is how far the right side has sunk.
    pub(super) fn tilted(self, tilt: i32, turning: i32) -> i32 {
        let (wanted, most, speed) = match self {
            // No end of a rod rises above what the rod hangs from.
            Self::Rod { drop, half } => {
                (turning * WHOLE / 9, ((drop - fine(2)) * WHOLE / half).min(WHOLE * 2 / 5), 36)
            }
            Self::Wheel { give, .. } => (turning * fine(11), give, fine(2) / 3),
            _ => (turning * WHOLE / 24, WHOLE / 7, 12),
        };
        tilt + (wanted.clamp(-most, most) - tilt).clamp(-speed, speed)
    }

    /// The same a tick later. A garland is wound up by `speed` at most.
    pub(super) fn advanced(self, speed: i32) -> Self {
        match self {
            Self::Swinging { ticks, .. } if ticks == SWING.0 + SWING.1 => Self::Aliens,
            Self::Swinging { slope, ticks } => Self::Swinging { slope, ticks: ticks + 1 },
            Self::Garland(garland @ Garland { sag, winding, .. }) => {
                let step = winding.min(speed);
                let sag = (sag - step).max(fine(8));
                Self::Garland(Garland { sag, winding: winding - step, ..garland })
            }
            _ => self,
        }
    }

    /// The slope that it adds to its thread's.
    pub(super) fn slope(self) -> i32 {
        match self {
            Self::Swinging { slope, ticks } if ticks < SWING.0 => {
                slope * (SWING.0 - ticks) / SWING.0
            }
            Self::Swinging { slope, ticks } => {
                let past = -slope.clamp(-WHOLE, WHOLE) / 5;
                sine((ticks - SWING.0).into(), (2 * SWING.1).into(), past)
            }
            _ => 0,
        }
    }
}

/// The middle of a travelling anchor's way, from its place on the beam.
pub fn middle_of(travel: Travel) -> Point {
    Point::new(0, if travel.is_round { HOOP_GAP + travel.reach.fine.abs() } else { 0 })
}

/// Where a travelling anchor is after `ticks`, from its place on the beam.
pub(super) fn travelled(travel: Travel, ticks: u32) -> Point {
    let (lap, reach) = (i64::from(travel.lap.0), travel.reach.fine);
    let (part, whole) = (100 * i64::from(ticks) + lap * i64::from(travel.start.0), 100 * lap);
    let up = if travel.is_round { sine(part + whole / 4, whole, reach.abs()) } else { 0 };
    middle_of(travel) + Point::new(sine(part, whole, reach), -up)
}
