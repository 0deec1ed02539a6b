//! Solves a puzzle by playing it. Every throw that is tried is a copy of the game and some buttons,
//! so the solver has no rules of its own, and what it finds is a replay.

mod bound;
#[cfg(test)]
mod tests;
mod throw;
mod trials;
mod widen;

use std::collections::HashMap;

use self::throw::Throw;
use self::trials::{Trials, key_of};
pub use self::widen::Window;
use crate::game::board::aliens;
use crate::game::{Game, Input, Setup};

/// How many of the most promising results of a throw are followed up, in one pass after another.
const WIDTHS: [usize; 3] = [2, 8, usize::MAX];

#[derive(Clone, Copy)]
pub struct Limits {
    /// The search gives up after playing this many ticks.
    pub ticks: u64,
    pub may_tug: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self { ticks: 6_000_000, may_tug: true }
    }
}

pub struct Solution {
    /// The buttons for each tick, until the puzzle is cleared.
    pub inputs: Vec<Input>,
    pub throws: Vec<(Throw, Window)>,
    /// All that it took to find, and to widen.
    pub ticks_played: u64,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unsolved {
    /// Every throw that the solver knows of was tried.
    NoSolution,
    GaveUp,
}

/// A throw, and the key of the hanging that it leaves.
#[derive(Clone, Copy)]
struct Step {
    throw: Throw,
    key: u64,
    /// It works from so few places that a player could hardly make it on purpose.
    is_fluke: bool,
}

/// Which throws one pass of the search follows up.
#[derive(Clone, Copy)]
struct Pass {
    width: usize,
    tugs: bool,
    flukes: bool,
}

/// Passes the number of ticks played so far to `on_progress`, after each throw that it tries.
pub fn solve(
    setup: &Setup,
    limits: Limits,
    on_progress: &dyn Fn(u64),
) -> Result<Solution, Unsolved> {
    let start = Game::new(setup);
    let mut search =
        Search { trials: Trials::new(&start, on_progress), known: HashMap::new(), limits };
    let mut path = search.widening(&start, true)?;
    if path.iter().any(|step| step.is_fluke) {
        path = search.widening(&start, false).unwrap_or(path);
    }
    widen::write_out(&mut search.trials, &start, &path).ok_or(Unsolved::GaveUp)
}

struct Search<'a> {
    trials: Trials<'a>,
    /// What can come of a throw, by what hangs and whether it may be tugged. The best come first.
    known: HashMap<(u64, bool), Vec<Step>>,
    limits: Limits,
}

impl Search<'_> {
    /// Searches in passes, each of which follows up more throws than the last.
    fn widening(&mut self, start: &Game, flukes: bool) -> Result<Vec<Step>, Unsolved> {
        let may_tug = self.limits.may_tug;
        for width in WIDTHS {
            for tugs in [false, true].into_iter().filter(|&tugs| may_tug || !tugs) {
                if let Some(path) =
                    self.from(start, Pass { width, tugs, flukes }, &mut Vec::new())?
                {
                    return Ok(path);
                }
            }
        }
        Err(Unsolved::NoSolution)
    }

    /// The throws that clear `game`, depth first. `failed` lists where this pass has been.
    fn from(
        &mut self,
        game: &Game,
        pass @ Pass { width, tugs, flukes }: Pass,
        failed: &mut Vec<(u64, u32)>,
    ) -> Result<Option<Vec<Step>>, Unsolved> {
        let (key, left) = (key_of(game), game.world().throws_left().unwrap_or(0));
        if aliens(game.world().board.grid()).next().is_none() {
            return Ok(Some(Vec::new()));
        }
        let has_failed = failed.iter().any(|&(known, had)| known == key && had >= left);
        if has_failed || !bound::could_clear(game.world(), left) {
            return Ok(None);
        }
        if !self.known.contains_key(&(key, tugs)) {
            if self.trials.ticks() > self.limits.ticks {
                return Err(Unsolved::GaveUp);
            }
            self.known.insert((key, tugs), self.trials.steps_from(game, tugs));
        }
        // The last throw has to be the best there is.
        let width = if left == 1 { 1 } else { width };
        let steps = self.known[&(key, tugs)].clone().into_iter();
        for step in steps.filter(|step| flukes || !step.is_fluke).take(width) {
            let mut next = game.clone();
            step.throw.play(&mut next, &mut Vec::new());
            if let Some(rest) = self.from(&next, pass, failed)? {
                return Ok(Some([vec![step], rest].concat()));
            }
        }
        failed.push((key, left));
        Ok(None)
    }
}
