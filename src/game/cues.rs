//! The sounds and effects that a tick can give out.

use crate::patterns::geometry::Point;

/// Something to hear, and where across the field it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sound {
    pub kind: SoundKind,
    /// From -100 at the left wall to 100 at the right.
    pub pan: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundKind {
    /// Half a bar of 6/8, lasting `ticks`. `number` counts from 0 in each level.
    Beat {
        number: u32,
        ticks: u32,
        chain: u32,
    },
    Throw,
    /// The missile catches at the top, or is tugged.
    Snag,
    Spear,
    /// The missile hurts an alien without taking it.
    Wound,
    /// The missile rings off wire or a guarded boss.
    Glance,
    /// A thread `length` stitches long is cut or frayed, and `aliens` fall (0 for a fray or a tie).
    Cut {
        length: i32,
        aliens: u32,
    },
    /// The missile is home, and the chain has risen to this.
    ChainRaised(u32),
    ChainBroken,
    /// An alien is about to attack.
    Shiver,
    Drop,
    Dive,
    Hatch,
    Spin,
    Snuff,
    Burn,
    Mend,
    /// Yarn is caught, and the players now hold this much.
    Yarn(u32),
    Charm,
    CharmEnded,
    /// A charm takes a hit.
    Thimble,
    Knot,
    Wall,
    LifeLost,
    WaveStarted,
    BossWarning,
    BossOpen,
    BossPhase,
    Cleared,
    Lost,
}

/// Something to see for a moment, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub kind: EffectKind,
    pub at: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EffectKind {
    /// An alien of the kind with this letter comes apart into loose stitches.
    Unravel(char),
    Wound,
    Glance,
    /// A thread parts here; what hung below it reached to `tip`.
    Cut {
        tip: Point,
    },
    /// `points` were won by a throw that has brought down `aliens` so far.
    Score {
        points: u64,
        aliens: u32,
    },
    /// A cut big enough to hold the game for a moment.
    BigCut,
    Snuff,
    Burn,
    Mend,
    Yarn,
    Charm,
    Thimble,
    /// An alien arrives, hatched or spun.
    Arrive,
    /// A knot clears the bombs within `radius`.
    Knot {
        radius: i32,
    },
    /// This player's ship is hit, or an alien reaches the bottom.
    LifeLost {
        player: Option<usize>,
    },
}
