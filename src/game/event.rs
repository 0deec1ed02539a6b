//! What the subject announces. An event carries all that its observers need, so none of them has
//! to run before another.

use super::board::{Part, Release};
use super::ids::{AlienId, MissileId, PatchId};
use crate::patterns::geometry::Point;
use crate::patterns::object_pool::Handle;
use crate::patterns::observer::Event;

#[rustfmt::skip]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
// ANCHOR: events
pub enum GameEvent {
    /// A flying missile destroys an alien.
    Speared { missile: MissileId, alien: AlienId, at: Point, points: u32 },
    /// A flying missile hurts an alien, which survives.
    Wounded { missile: MissileId, alien: AlienId, at: Point },
    /// A rewinding missile cuts a column's thread.
    Cut(Cut),
    // ANCHOR_END: events
    /// A rewinding missile cuts one ply of a thread that has more.
    Frayed { missile: MissileId, column: usize, at: Point },
    /// A rewinding missile crosses a thread that it cannot cut.
    HitWire { column: usize, at: Point },
    /// A flying missile meets a guarded boss.
    Glanced { missile: MissileId, at: Point },
    /// A flying missile meets the top of the field, or is tugged.
    Snagged { missile: MissileId, at: Point, tugged: bool },
    /// A ship passes under the pin at `at` while its missile is out.
    Hooked { missile: MissileId, at: Point },
    /// Heavy yarn falls on an alien.
    Knocked { alien: AlienId, at: Point, points: u32 },
    BombShot { missile: MissileId, bomb: Handle, at: Point },
    Mended { missile: MissileId, patch: PatchId, at: Point },
    /// Two ships' tethers cross.
    Knotted { missiles: [MissileId; 2], at: Point },
    Thrown { at: Point },
    CameHome { result: ThrowResult, at: Point },
    Burnt { bomb: Handle, patch: PatchId, at: Point },
    /// A ship that stood still starts to move.
    StartedMoving,
    MetLeftWall { player: usize, at: Point },
    MetRightWall { player: usize, at: Point },
    /// With this piece of yarn, the players hold `held`.
    CaughtYarn { yarn: Handle, held: u32, at: Point },
    CaughtCharm { at: Point },
    /// The named charm takes a hit, from a bomb or else a diving alien.
    HitBlocked { charm: &'static str, bomb: Option<Handle>, at: Point },
    /// A bomb or a diving alien hits this player's ship.
    ShipHit { player: usize, at: Point },
    /// An alien of `column` reaches the bottom. While the ships are safe, that `costs` nothing.
    ReachedBottom { column: usize, costs: bool, at: Point },
}

impl GameEvent {
    /// Whether it costs a life.
    pub fn is_a_loss(&self) -> bool {
        matches!(self, Self::ShipHit { .. } | Self::ReachedBottom { costs: true, .. })
    }
}

impl Event for GameEvent {
    fn name(&self) -> &'static str {
        self.into()
    }
}

/// What one throw has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ThrowResult {
    /// Threads cut or frayed: a throw has only so many in it.
    pub strokes: u32,
    pub has_cut: bool,
    /// The aliens that its cuts brought down, and their points before any multiplying.
    pub aliens: u32,
    pub points: u64,
    /// Whether it did anything at all. If not, it breaks the chain.
    pub was_of_use: bool,
    pub knotted: bool,
    pub was_tugged: bool,
    pub was_hooked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cut {
    pub missile: MissileId,
    pub release: Release,
    /// The column that loses aliens, and which of them.
    pub column: usize,
    pub part: Part,
    pub at: Point,
    /// Where the thread ended.
    pub tip: Point,
    /// What the throw had done before this cut, and what it has done with it.
    pub before: ThrowResult,
    pub after: ThrowResult,
}

impl Cut {
    pub fn aliens(&self) -> u32 {
        self.after.aliens - self.before.aliens
    }

    /// Every alien of a throw is worth its points times their number, so a second cut also adds
    /// to the worth of the first.
    pub fn points(&self) -> u64 {
        let worth = |result: ThrowResult| result.points * u64::from(result.aliens);
        worth(self.after) - worth(self.before)
    }

    /// Whether this is the cut that brings the throw up to `big` aliens.
    pub fn makes(&self, big: u32) -> bool {
        self.before.aliens < big && big <= self.after.aliens
    }
}
