//! Tries throws from every place, and sorts them by what they leave hanging.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::Step;
use super::throw::{ALL_THE_WAY, Run, Throw, running, x_of};
use crate::game::board::{End, aliens, columns, pins};
use crate::game::field::{LEFTMOST, RIGHTMOST};
use crate::game::{Game, Input};

/// The ticks after a throw at which a tug is tried.
const TUGS: [u32; 5] = [5, 9, 13, 17, 21];

/// A throw that works from fewer neighbouring places than this is a fluke.
const FAIR: usize = 3;

/// A throw, and what it leaves.
#[derive(Clone, Copy)]
pub struct Trial {
    pub throw: Throw,
    pub key: u64,
    aliens: usize,
    /// How many neighbouring places it does the same from.
    pub places: usize,
}

/// Tells hangings apart by what is on each thread, and not by where a device has got to.
pub fn key_of(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    for column in columns(game.world().board.grid()).filter(|it| aliens(*it).next().is_some()) {
        (column.item.number, column.item.material, column.item.was_startled).hash(&mut hasher);
        let cut_at = if let End::Garland(it) = column.item.end { it.cut_at } else { None };
        for alien in column.own_aliens() {
            let side = cut_at.map(|x| alien.place().x < x);
            (alien.item.id, alien.item.hit_points, side).hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// The game with its ship at each place that it can run to, from left to right.
pub fn stands(game: &Game) -> Vec<Game> {
    let mut all = vec![game.clone()];
    for (way, wall) in [(-1, LEFTMOST), (1, RIGHTMOST)] {
        let mut moving = game.clone();
        while x_of(&moving) != wall && moving.outcome().is_none() {
            moving.tick(Input::alone(running(way)));
            all.push(moving.clone());
        }
    }
    all.sort_by_key(x_of);
    all
}

pub struct Trials<'a> {
    /// Restored for each trial, so that none allocates.
    game: Game,
    runs: Vec<Run>,
    ticks: u64,
    on_progress: &'a dyn Fn(u64),
}

impl<'a> Trials<'a> {
    pub fn new(start: &Game, on_progress: &'a dyn Fn(u64)) -> Self {
        let has_pins = pins(start.world().board.grid()).next().is_some();
        let stops = [ALL_THE_WAY, 30, 20, 10].map(|ticks| (ticks, false));
        let turns = [8, 16, 26, 38].map(|ticks| (ticks, true)).into_iter().filter(|_| has_pins);
        let both_ways = |(ticks, turns)| [-1, 1].map(|way| Run { way, ticks, turns });
        let runs = stops.into_iter().chain(turns).flat_map(both_ways).collect();
        Self { game: start.clone(), runs, ticks: 0, on_progress }
    }

    /// How many have been played.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The ways of running that are tried.
    pub fn runs(&self) -> Vec<Run> {
        self.runs.clone()
    }

    /// The surest throw for each hanging that one can leave, those with the fewest aliens first.
    pub fn steps_from(&mut self, game: &Game, tugs: bool) -> Vec<Step> {
        // With tugs there are six times the throws, so every other place is left out.
        let stride = 1 + usize::from(tugs);
        let stands: Vec<Game> = stands(game).into_iter().step_by(stride).collect();
        let (before, mut all) = (key_of(game), Vec::<Trial>::new());
        for tug in [None].into_iter().chain(TUGS.map(Some).into_iter().filter(|_| tugs)) {
            for run in self.runs() {
                for found in self.sweep(&stands, run, tug) {
                    match all.iter_mut().find(|known| known.key == found.key) {
                        // A throw that needs no tug is never given up for one that does.
                        Some(known) if known.throw.tug.is_none() && tug.is_some() => {}
                        Some(known) if found.places > known.places => *known = found,
                        None if found.key != before => all.push(found),
                        _ => {}
                    }
                }
            }
        }
        all.sort_by_key(|trial| (trial.aliens, Reverse(trial.places)));
        let step = |&Trial { throw, key, places, .. }| Step {
            throw,
            key,
            is_fluke: places * stride < FAIR,
        };
        all.iter().map(step).collect()
    }

    /// Makes one sort of throw from each place, and gives the middle of each stretch that agrees.
    pub fn sweep(&mut self, stands: &[Game], run: Run, tug: Option<u32>) -> Vec<Trial> {
        let each: Vec<Trial> = stands.iter().map(|stand| self.attempt(stand, run, tug)).collect();
        let stretches = each.chunk_by(|one, next| one.key == next.key);
        stretches.map(|same| Trial { places: same.len(), ..same[same.len() / 2] }).collect()
    }

    pub fn attempt(&mut self, stand: &Game, run: Run, tug: Option<u32>) -> Trial {
        self.game.clone_from(stand);
        let throw = Throw { x: x_of(stand), run, tug };
        throw.make(&mut self.game, &mut |_| self.ticks += 1);
        (self.on_progress)(self.ticks);
        let aliens = aliens(self.game.world().board.grid()).count();
        Trial { throw, aliens, key: key_of(&self.game), places: 1 }
    }
}
