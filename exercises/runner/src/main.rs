//! `cargo exercise`: starts, marks and plays the exercises. design/exercises.md is its manual.

mod answer;
mod args;
mod child_process;
mod class;
mod compiler;
mod exercise;
mod folder;
mod in_order;
mod learner;
mod marker;
mod output_buffer;
mod play;
mod prove;
mod report;
mod sandbox;
mod source_scan;
mod text;
mod toolchain;
mod watch;

use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use clap::Parser;

use args::{Action, Args};
use class::Format;
use exercise::Exercise;
use folder::Folder;
use learner::Learner;
use marker::{Marker, MarkerError, Rules};

fn main() -> ExitCode {
    match run(Args::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            // Whoever was reading, such as `head`, has seen enough.
            if error.downcast_ref().map(io::Error::kind) != Some(ErrorKind::BrokenPipe) {
                eprintln!("error: {}", text::printable(&format!("{error:#}")));
            }
            let is_unrelated_to_answer = error.is::<exercise::UnknownName>()
                || error.is::<play::UntrustedAnswer>()
                || error.is::<MarkerError>();
            ExitCode::from(if is_unrelated_to_answer { 2 } else { 1 })
        }
    }
}

/// Gives whether the answer, or the proof, passed.
fn run(args: Args) -> Result<bool> {
    let package = std::env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from);
    let root = package.as_ref().and_then(|it| it.ancestors().nth(2));
    let root = root.context("run this as `cargo exercise`, from the top of the project")?;
    let all = Exercise::read_all(root)?;
    let is_default_directory = args.mine.is_none();
    let learner = Learner::new(root, args.mine);
    let rules = Rules { seed: args.seed, time_limit: Duration::from_secs(args.time_limit) };
    let out = &mut io::stdout();

    match args.action.unwrap_or(Action::List) {
        Action::List => learner.list(&all, out)?,
        Action::Start { name } => learner.start(exercise::find(&all, &name)?, out)?,
        Action::Hint { name } => _ = learner.hint(exercise::find(&all, &name)?, 0, out)?,
        Action::Mark { names, dir: None, json: false, csv: false, .. } if names.len() == 1 => {
            let exercise = exercise::find(&all, &names[0])?;
            let answer = learner.answer(exercise)?;
            return learner.mark(exercise, &answer, &Marker::new(root, rules)?, out);
        }
        Action::Mark { names, dir, json, csv, .. } => {
            let chosen = exercise::choose(&all, &names)?;
            let (students, own) = match dir {
                Some(folder) => (class::students_in(&folder, &all)?, None),
                None => (vec![Folder::list(learner.folder())], Some(&learner)),
            };
            let format = match (json, csv) {
                (true, _) => Format::Json,
                (_, true) => Format::Csv,
                _ => Format::Text,
            };
            class::mark(&students, own, &chosen, Marker::new(root, rules)?, format, out)?;
        }
        Action::Watch { name } => {
            watch::run(&learner, exercise::find(&all, &name)?, || Marker::new(root, rules), out)?;
        }
        Action::Play { name, trust, mut game_args } => {
            let exercise = exercise::find(&all, &name)?;
            let answer = learner.answer(exercise)?;
            if exercise.is_warm_up && !is_default_directory && !trust {
                return Err(play::UntrustedAnswer { file: answer.shown_as }.into());
            }
            eprintln!("{}\n", exercise.play);
            return if exercise.is_warm_up {
                game_args.extend(args.seed.map(|seed| format!("--seed={seed}").into()));
                play::run(root, exercise, &answer, &learner.command("mark", exercise), &game_args)
            } else {
                Marker::new(root, rules)?.show(exercise, &answer, out)
            };
        }
        Action::Prove { names } => {
            let chosen = exercise::choose(&all, &names)?;
            let marker = Marker::new(root, Rules { seed: rules.seed.or(Some(1)), ..rules })?;
            return prove::run(root, &chosen, &marker, out);
        }
    }
    Ok(true)
}
