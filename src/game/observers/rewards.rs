//! What events earn: score, chain and charms.

use crate::game::World;
use crate::game::cues::{EffectKind, SoundKind};
use crate::game::event::GameEvent;
use crate::game::rules::charms;
use crate::game::tally::Share;
use crate::patterns::geometry::Point;
use crate::patterns::observer::Observer;

// ANCHOR: score
pub struct ScoreObserver;

impl Observer<GameEvent, World> for ScoreObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        match *event {
            GameEvent::Speared { missile, points, at, .. } => {
                let score = world.keepsakes.spear_worth(points.into());
                award(world, missile.player, Share { score, aliens: 1, cuts: 0 }, 1, at);
            }
            GameEvent::Cut(cut) => {
                let score = world.keepsakes.cut_worth(cut.points());
                let share = Share { score, aliens: cut.aliens(), cuts: 1 };
                award(world, cut.missile.player, share, cut.after.aliens, cut.at);
            }
            GameEvent::Knocked { points, at, .. } => {
                let score = world.keepsakes.cut_worth(points.into());
                award(world, 0, Share { score, aliens: 1, cuts: 0 }, 1, at);
            }
            _ => return false,
        }
        true
    }
}
// ANCHOR_END: score

/// Multiplies a score by the chain, and shows it beside the `aliens` that its throw has taken.
fn award(world: &mut World, player: usize, share: Share, aliens: u32, at: Point) {
    let points = share.score * u64::from(world.tally.chain());
    world.tally.credit(player, Share { score: points, ..share });
    if points > 0 {
        world.output.effect(EffectKind::Score { points, aliens }, at);
    }
}

/// A throw that cuts raises the chain. One that does nothing breaks it, and so does a loss.
pub struct ChainObserver;

impl Observer<GameEvent, World> for ChainObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let forgives_a_miss = world.abilities().forgives_a_miss();
        let World { tally, output, .. } = world;
        match *event {
            GameEvent::CameHome { result, at } if result.has_cut => {
                tally.raise_chain();
                output.sound(SoundKind::ChainRaised(tally.chain()), at.x);
            }
            GameEvent::CameHome { .. } if forgives_a_miss => return false,
            GameEvent::CameHome { result, at } if !result.was_of_use && tally.chain() > 1 => {
                tally.break_chain();
                output.sound(SoundKind::ChainBroken, at.x);
            }
            _ if event.is_a_loss() => tally.break_chain(),
            _ => return false,
        }
        true
    }
}

/// A big cut holds the game for a moment and drops a charm. A charm that blocks a hit is used up.
pub struct CharmObserver;

impl Observer<GameEvent, World> for CharmObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        /// Ticks in which whatever else is in the air passes through, after a hit is blocked.
        const GRACE: u32 = 30;
        let rewards = world.tuning().rewards;
        match *event {
            GameEvent::Cut(cut) if cut.makes(rewards.big_cut) => {
                world.clock.hold_for(rewards.big_cut_hold.0);
                world.charms.drop_one(cut.at, world.clock.now(), &mut world.dice);
            }
            GameEvent::CaughtCharm { .. } => {
                world.charms.catch().into_iter().for_each(|charm| charms::put_on(world, charm));
            }
            GameEvent::HitBlocked { charm, .. } => {
                charms::take_off(world, charm);
                world.clock.make_safe_for(GRACE);
            }
            _ => return false,
        }
        true
    }
}
