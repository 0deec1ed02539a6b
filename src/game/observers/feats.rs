//! Counts what medals are given for.

use crate::content::feat::FeatKind;
use crate::game::World;
use crate::game::board::{Part, Release};
use crate::game::event::GameEvent;
use crate::patterns::observer::Observer;

pub struct FeatObserver;

impl Observer<GameEvent, World> for FeatObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let feats = world.progress.feats_mut();
        match *event {
            GameEvent::Thrown { .. } => feats.throws += 1,
            GameEvent::Cut(cut) => {
                let (before, after) = (cut.before, cut.after);
                let is_first_fall = before.aliens == 0 && after.aliens > 0;
                let is_pulley = matches!(cut.release, Release::Pulley | Release::OverWheel { .. });
                let is_garland = matches!(cut.release, Release::Garland { .. });
                feats.raise_to(FeatKind::BigCut, after.aliens);
                feats.add(FeatKind::DoubleCuts, before.has_cut && after.strokes == 2);
                feats.add(FeatKind::Mobiles, cut.release == Release::Mobile);
                feats.add(FeatKind::Pulleys, is_pulley && cut.part == Part::All);
                feats.add(FeatKind::Garlands, is_garland && cut.aliens() > 0);
                feats.add(FeatKind::TugCuts, is_first_fall && after.was_tugged);
                feats.add(FeatKind::PinCuts, is_first_fall && after.was_hooked);
            }
            GameEvent::Speared { .. } => feats.add(FeatKind::Spears, true),
            GameEvent::CaughtYarn { .. } => feats.add(FeatKind::Catches, true),
            GameEvent::Mended { .. } => feats.add(FeatKind::Mends, true),
            GameEvent::BombShot { .. } => feats.add(FeatKind::Snuffs, true),
            _ if event.is_a_loss() => feats.losses += 1,
            _ => return false,
        }
        true
    }
}
