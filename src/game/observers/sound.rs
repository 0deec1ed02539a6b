//! How each event sounds.

use crate::content::units::STITCH;
use crate::game::World;
use crate::game::cues::SoundKind;
use crate::game::event::GameEvent;
use crate::game::field::FIELD_TOP;
use crate::patterns::geometry::Point;
use crate::patterns::observer::Observer;

// ANCHOR: sound
pub struct SoundObserver;

impl Observer<GameEvent, World> for SoundObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let (sound, at) = match *event {
            GameEvent::Thrown { at } => (SoundKind::Throw, at),
            GameEvent::Speared { at, .. } => (SoundKind::Spear, at),
            GameEvent::Cut(cut) => (pluck(cut.tip, cut.aliens()), cut.at),
            // ANCHOR_END: sound
            GameEvent::Frayed { at, .. } => (pluck(at, 0), at),
            GameEvent::Wounded { at, .. } | GameEvent::Knocked { at, .. } => (SoundKind::Wound, at),
            GameEvent::Hooked { at, .. } => (pluck(at, 0), at),
            GameEvent::HitWire { at, .. } | GameEvent::Glanced { at, .. } => {
                (SoundKind::Glance, at)
            }
            GameEvent::Snagged { at, .. } => (SoundKind::Snag, at),
            GameEvent::BombShot { at, .. } => (SoundKind::Snuff, at),
            GameEvent::Mended { at, .. } => (SoundKind::Mend, at),
            GameEvent::Knotted { at, .. } => (SoundKind::Knot, at),
            GameEvent::Burnt { at, .. } => (SoundKind::Burn, at),
            GameEvent::MetLeftWall { at, .. } | GameEvent::MetRightWall { at, .. } => {
                (SoundKind::Wall, at)
            }
            GameEvent::CaughtYarn { held, at, .. } => (SoundKind::Yarn(held), at),
            GameEvent::CaughtCharm { at } => (SoundKind::Charm, at),
            GameEvent::HitBlocked { at, .. } => (SoundKind::Thimble, at),
            GameEvent::ShipHit { at, .. } | GameEvent::ReachedBottom { costs: true, at, .. } => {
                (SoundKind::LifeLost, at)
            }
            _ => return false,
        };
        world.output.sound(sound, at.x);
        true
    }
}

/// A string that reaches from the top to `end`.
fn pluck(end: Point, aliens: u32) -> SoundKind {
    SoundKind::Cut { length: (end.y - FIELD_TOP) / STITCH, aliens }
}
