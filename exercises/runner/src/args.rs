//! The command line.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{ArgGroup, Parser, Subcommand, value_parser};

/// Mothloom's exercises. With no command, it lists them.
#[derive(Parser)]
#[command(bin_name = "cargo exercise")]
pub struct Args {
    #[command(subcommand)]
    pub action: Option<Action>,
    /// Keep your answers here, not in exercises/mine
    #[arg(long, global = true, value_name = "FOLDER")]
    pub mine: Option<PathBuf>,
    /// Draw the checks' inputs from this number, not from a fresh one
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,
    /// Stop an answer that runs for longer than this
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = 3)]
    #[arg(value_parser = value_parser!(u64).range(1..=600))]
    pub time_limit: u64,
}

#[derive(Subcommand)]
pub enum Action {
    /// List the exercises, and which you have begun or done
    List,
    /// Print the task, and copy its starter to exercises/mine for you to edit
    Start { name: String },
    /// Mark your answer each time that you save it
    Watch { name: String },
    /// Mark your answer once, or mark a whole class
    #[command(group(ArgGroup::new("which").required(true).args(["names", "all"])))]
    Mark {
        /// The exercises to mark
        #[arg(value_name = "NAME")]
        names: Vec<String>,
        /// Mark every exercise
        #[arg(long)]
        all: bool,
        /// Mark each student's subdirectory of this directory
        #[arg(long, value_name = "FOLDER")]
        dir: Option<PathBuf>,
        /// Print a line of JSON for each student and exercise
        #[arg(long, conflicts_with = "csv")]
        json: bool,
        /// Print a row of CSV for each student and exercise
        #[arg(long)]
        csv: bool,
    },
    /// Give the next hint
    Hint { name: String },
    /// See your answer at work: a warm-up in the real game, and any other in the terminal
    Play {
        name: String,
        /// Play a warm-up from the `--mine` directory, although it runs outside the sandbox
        #[arg(long)]
        trust: bool,
        /// More arguments for `mothloom play`
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        game_args: Vec<OsString>,
    },
    /// Show that each solution passes, and that each starter and wrong answer fails as it should
    Prove { names: Vec<String> },
}
