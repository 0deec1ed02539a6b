//! The command line: arguments, commands and printed results.

mod args;
mod capture;
mod check;
mod choice;
mod failure;
mod join;
mod levels;
mod new_pack;
mod old_names;
mod play;
mod progress;
mod report;
mod saves;
mod serve;
mod simulate;
mod simulation;
mod solve;
mod soundtrack;
mod staged_file;
#[cfg(all(test, feature = "sdl"))]
mod tests;
mod trace;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

pub use self::simulation::Simulation;

use self::args::{Args, CliCommand};
use self::failure::Failure;
use crate::content::problem::plain;
use crate::screens::StartScreen;

/// Runs the `mothloom` program with this process's arguments.
pub fn run() -> ExitCode {
    #[cfg(all(windows, feature = "sdl"))]
    crate::platform::sdl::console::attach();
    env_logger::Builder::from_env(env_logger::Env::default().default_filter_or("warn")).init();
    let args = Args::try_parse().unwrap_or_else(|error| in_plain_text(error).exit());
    let mut out = io::BufWriter::new(io::stdout());
    let done = execute(args, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    done.and(flushed).map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

/// The same complaint without control characters: clap quotes arguments just as they were given.
fn in_plain_text(error: clap::Error) -> clap::Error {
    let spelt_out = std::env::args_os().map(|argument| plain(&argument.to_string_lossy()));
    Args::try_parse_from(spelt_out).err().unwrap_or(error)
}

fn execute(args: Args, out: &mut dyn Write) -> Result<(), Failure> {
    match args.command {
        None => play::open(StartScreen::Title, args.data_dir.as_deref()),
        Some(CliCommand::Play(play)) => play::run(play, args.data_dir.as_deref()),
        Some(CliCommand::Simulate(simulate)) => simulate::run(&simulate, out),
        Some(CliCommand::Replay(replay)) => play::replay(&replay, args.data_dir.as_deref(), out),
        Some(CliCommand::Solve(solve)) => solve::run(&solve, out),
        Some(CliCommand::Serve(serve)) => serve::run(serve, out),
        Some(CliCommand::Check(check)) => check::run(&check, out),
        Some(CliCommand::NewPack { folder }) => new_pack::run(&folder, out),
        Some(CliCommand::ExportSaves { file }) => {
            saves::export(&file, args.data_dir.as_deref(), out)
        }
        Some(CliCommand::ImportSaves { file }) => {
            saves::import(&file, args.data_dir.as_deref(), out)
        }
        Some(CliCommand::Levels(levels)) => levels::run(&levels, out),
    }
}
