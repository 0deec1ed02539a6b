//! How each event looks.

use crate::game::World;
use crate::game::board::Part;
use crate::game::cues::EffectKind;
use crate::game::event::GameEvent;
use crate::patterns::observer::Observer;

pub struct EffectsObserver;

impl Observer<GameEvent, World> for EffectsObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let (effect, at) = match *event {
            GameEvent::Cut(cut) => {
                if cut.makes(world.tuning().rewards.big_cut) || cut.part == Part::Boss {
                    world.output.effect(EffectKind::BigCut, cut.at);
                }
                (EffectKind::Cut { tip: cut.tip }, cut.at)
            }
            GameEvent::Wounded { at, .. } | GameEvent::Frayed { at, .. } => (EffectKind::Wound, at),
            GameEvent::HitWire { at, .. }
            | GameEvent::Glanced { at, .. }
            | GameEvent::Hooked { at, .. } => (EffectKind::Glance, at),
            GameEvent::BombShot { at, .. } => (EffectKind::Snuff, at),
            GameEvent::Mended { at, .. } => (EffectKind::Mend, at),
            GameEvent::Burnt { at, .. } => (EffectKind::Burn, at),
            GameEvent::Knotted { at, .. } => {
                (EffectKind::Knot { radius: world.tuning().missile.knot_radius.fine }, at)
            }
            GameEvent::CaughtYarn { at, .. } => (EffectKind::Yarn, at),
            GameEvent::CaughtCharm { at } => (EffectKind::Charm, at),
            GameEvent::HitBlocked { at, .. } => (EffectKind::Thimble, at),
            GameEvent::ShipHit { player, at } => {
                (EffectKind::LifeLost { player: Some(player) }, at)
            }
            GameEvent::ReachedBottom { costs: true, at, .. } => {
                (EffectKind::LifeLost { player: None }, at)
            }
            _ => return false,
        };
        world.output.effect(effect, at);
        true
    }
}
