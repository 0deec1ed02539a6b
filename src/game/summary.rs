//! A game in one line, and the checksum that replays store.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::board::{aliens, patches};
use super::{Outcome, World};
use crate::patterns::geometry::Point;

/// What `simulate --json` prints. Scripts rely on these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Summary {
    /// The level that was reached.
    pub level: String,
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u64,
    pub throws: u32,
    pub cuts: u32,
    #[serde(rename = "spools")]
    pub lives: u32,
    pub checksum: String,
}

impl Summary {
    pub(super) fn of(world: &World) -> Self {
        Self {
            level: world.progress.level().id.clone(),
            seed: world.setup.seed,
            outcome: world.progress.outcome().unwrap_or(Outcome::Stopped),
            ticks: world.clock.now(),
            score: world.tally.score(),
            throws: world.tally.throws(),
            cuts: world.tally.cuts(),
            lives: world.tally.lives(),
            checksum: format!("{:016x}", replay_checksum(world)),
        }
    }
}

/// Replays store this, so what goes in, and in what order, must never change.
pub(super) fn replay_checksum(world: &World) -> u64 {
    let World { clock, dice, tally, progress, board, ships, .. } = world;
    let mut hash = Xxh3::new();
    let mut add = |numbers: &[u64]| numbers.iter().for_each(|n| hash.update(&n.to_le_bytes()));
    let place = |at: Point| u64::from(at.x.cast_unsigned()) << 32 | u64::from(at.y.cast_unsigned());
    add(&[dice.fingerprint(), tally.score(), progress.wave_number() as u64]);
    add(&[clock.now(), tally.chain(), tally.lives(), tally.yarn()].map(u64::from));
    add(&[tally.throws(), tally.cuts()].map(u64::from));
    for manager in ships.iter() {
        add(&[place(manager.ship.centre())]);
        add(&manager.missiles.each_ref().map(|missile| place(missile.flight.at)));
    }
    for alien in aliens(board.grid()) {
        add(&[place(alien.centre()), alien.item.letter().into(), alien.item.hit_points.into()]);
    }
    patches(board.shields()).for_each(|patch| add(&[patch.item.burnt.into()]));
    board.bombs().iter().for_each(|(_, bomb)| add(&[place(bomb.centre())]));
    board.yarn().iter().for_each(|(_, yarn)| add(&[place(yarn.centre())]));
    hash.digest()
}
