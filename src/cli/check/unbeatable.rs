//! Warns of a level that the best bot cannot clear, and of a puzzle that the solver cannot.

use std::cell::Cell;
use std::sync::Arc;

use rayon::prelude::*;

use crate::bots::BotTeam;
use crate::bots::solver::{self, Limits, Unsolved};
use crate::cli::progress::{Progress, Unit};
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Catalogue, Level, Problem, outline};
use crate::game::{Game, Outcome, Setup};

const BOT: &str = "master";
/// It loses a fair level about one time in fifty, so one loss says little.
const TRIES: u64 = 5;
/// A wave that lasts this long is not going to end.
const MINUTES_PER_WAVE: u32 = 5;
/// Each level's share of the progress bar.
const STEPS_PER_LEVEL: u64 = 100;

/// A warning or none for each level, in order.
pub fn of_each_level(catalogue: &Catalogue) -> Vec<Option<Problem>> {
    let step_count = catalogue.levels.len() as u64 * STEPS_PER_LEVEL;
    Progress::track(step_count, Unit::Percent, |progress| {
        let warnings = catalogue.levels.par_iter().map(|level| {
            let reported_steps = Cell::new(0);
            let report_progress = |done: u64, total: u64| {
                let steps = done.min(total) * STEPS_PER_LEVEL / total;
                progress.advance(steps - reported_steps.replace(steps));
            };
            let warning = check_level(catalogue, level, report_progress);
            report_progress(1, 1);
            warning
        });
        warnings.collect()
    })
}

/// Passes the work done and its upper bound to `on_progress`.
fn check_level(
    catalogue: &Catalogue,
    level: &Arc<Level>,
    on_progress: impl Fn(u64, u64),
) -> Option<Problem> {
    let setup = Setup::of_level(catalogue, Arc::clone(level));
    if level.throws.is_some() {
        let limits = Limits::default();
        let result = solver::solve(&setup, limits, &|ticks| on_progress(ticks, limits.ticks));
        let cause = match result.err()? {
            Unsolved::NoSolution => "the solver finds no solution to this puzzle",
            Unsolved::GaveUp => {
                "the solver gave up on this puzzle; try `mothloom solve --max-ticks`"
            }
        };
        let line = outline(&level.source, "cast").top.line_of("throws");
        return Some(Problem { line, ..Problem::in_file(&level.source.file, cause) });
    }
    let failures = (1..=TRIES).map(|seed| {
        on_progress(seed - 1, TRIES);
        failure(&Setup { seed, ..setup.clone() })
    });
    let (wave, was_lost) = failures.collect::<Option<Vec<_>>>()?.into_iter().max()?;
    let how = match was_lost {
        true => "lost its last spool there".to_owned(),
        false => format!("was still there after {MINUTES_PER_WAVE} minutes"),
    };
    let cause = format!(
        "the {BOT} bot cannot clear this level in {TRIES} tries; at best it reached cast {}, and {how}",
        wave + 1
    );
    let line = outline(&level.source, "cast")
        .list
        .get(wave)
        .and_then(|it| it.line_of("moths").or(it.line_of("hang")));
    Some(Problem { line, ..Problem::in_file(&level.source.file, cause) })
}

/// The wave at which the bot failed, and whether it lost or only never finished.
fn failure(setup: &Setup) -> Option<(usize, bool)> {
    let (mut game, mut team) = (Game::new(setup), BotTeam::new(BOT, setup).expect("it is a bot"));
    let (mut wave, mut began) = (0, 0);
    while game.outcome().is_none() {
        let world = game.world();
        if world.progress.wave_number() != wave {
            (wave, began) = (world.progress.wave_number(), world.clock.now());
        } else if world.clock.now() - began >= MINUTES_PER_WAVE * 60 * TICKS_PER_SECOND {
            return Some((wave, false));
        }
        game.tick(team.press(world));
    }
    (game.outcome() != Some(Outcome::Cleared))
        .then_some((game.world().progress.wave_number(), true))
}
