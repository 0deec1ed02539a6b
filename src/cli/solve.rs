//! `mothloom solve`.

use std::io::Write;

use super::args::SolveArgs;
use super::choice::refuse_overwrites;
use super::failure::Failure;
use super::progress::{Progress, Unit};
use super::report::Report;
use crate::bots::solver::{self, Limits, Unsolved};
use crate::content::Problem;
use crate::content::problem::count;
use crate::game::Game;
use crate::platform::desktop::{Desktop, output};
use crate::storage::{Recordings, ReplayRecorder};

pub fn run(args: &SolveArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let chosen = super::args::GameArgs {
        level: Some(args.level.clone()),
        pack: args.pack.clone(),
        ..Default::default()
    };
    refuse_overwrites(
        &[("--record", &args.record)],
        &[("--level", &chosen.level), ("--pack", &chosen.pack)],
    )?;
    let setup = chosen.setup(&chosen.catalogue()?, 1)?;
    let failure = |cause: String| Problem::at_path(&args.level, cause);
    let Some(throws) = setup.levels[0].throws else {
        return Err(failure(
            "is not a puzzle, as it has no limit of throws; add one, as in: throws = 2".into(),
        )
        .into());
    };
    args.record.as_deref().map(output::try_writing).transpose()?;

    let limits = Limits {
        may_tug: !args.forbid_tug,
        ticks: args.max_ticks.unwrap_or(Limits::default().ticks),
    };
    let throws = count(throws as usize, "throw");
    let result = Progress::track(limits.ticks, Unit::Named("ticks"), |progress| {
        solver::solve(&setup, limits, &|tick_count| progress.set_position(tick_count))
    });
    let solution = result.map_err(|why| match why {
        Unsolved::NoSolution => failure(format!("no solution in {throws} was found, and all were tried")),
        Unsolved::GaveUp => failure(format!(
            "gave up after trying {} ticks of play, with no solution in {throws}; raise --max-ticks to go on",
            limits.ticks
        )),
    })?;
    log::info!("the solver played {} ticks", solution.ticks_played);

    let (mut game, mut recorder) = (Game::new(&setup), ReplayRecorder::default());
    solution.inputs.iter().for_each(|&input| recorder.tick(&mut game, input));
    if let Some(path) = &args.record {
        Recordings::new(path.clone()).add(&Desktop, &recorder.replay(&game))?;
    }
    // Text in the same pipe would spoil the file.
    let aside = &mut std::io::stderr();
    let out = if args.record.as_deref().is_some_and(super::simulate::is_our_output_pipe) {
        aside
    } else {
        out
    };
    for (number, (throw, window)) in (1..).zip(&solution.throws).filter(|_| !args.json) {
        let ticks = window.ticks.map_or(String::new(), |ticks| format!(" and {ticks} ticks"));
        writeln!(out, "{number}. {throw} (window: {} stitches{ticks})", window.stitches)?;
    }
    Ok(Report::new(args.json).add(out, &game.summary())?)
}
