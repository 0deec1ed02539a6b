//! Every command and flag. `--help`, the manual page and the shell completions come from here.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser as OneOf, TypedValueParser};
use clap::{Parser, Subcommand, value_parser};
use strum::VariantNames;

use crate::bots;
use crate::game::{Difficulty, Mode};
use crate::net::{Network, RoomAddress, USUAL_PORT};
use crate::platform::desktop::network::DesktopNetwork;
use crate::platform::desktop::program_bot::{BotCommand, BotTimeouts};
use crate::screens::MODE_NAMES;

/// A cross-stitch arcade game. With no command, it opens the title screen.
#[derive(Debug, Parser)]
#[command(name = "mothloom", version)]
pub struct Args {
    /// Keep settings and saves in this folder instead of the usual ones
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[command(subcommand)]
    pub command: Option<CliCommand>,
}

// Deferred, so that a launch builds only the flags of its own command.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub enum CliCommand {
    /// Play in a window
    Play(PlayArgs),
    /// Play without a window, as fast as possible
    Simulate(SimulateArgs),
    /// Watch a recorded game, or check that it plays as it did
    Replay(ReplayArgs),
    /// Search for the throws that clear a puzzle
    Solve(SolveArgs),
    /// Run a relay for games between machines, and serve the web build from the same port
    Serve(ServeArgs),
    /// List the levels
    Levels(LevelsArgs),
    /// List all that is wrong with a level file, a pack or a settings.toml
    Check(CheckArgs),
    /// Make a small level pack that plays, to start from
    NewPack {
        /// A new or empty folder
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
    /// Write your settings, scores and replays to one file, for another machine or a browser
    ExportSaves {
        /// Such as mothloom-saves.json
        file: PathBuf,
    },
    /// Add the settings, scores and replays in such a file to your own
    ImportSaves {
        /// A file from export-saves, or from the game in a browser
        file: PathBuf,
    },
}

// Which game to play. As a doc comment, that would become the summary of each command that has it.
#[derive(Debug, Default, clap::Args)]
pub struct GameArgs {
    /// One level alone: an id from `mothloom levels`, or a level file
    #[arg(long, value_name = "ID-or-FILE", conflicts_with = "mode")]
    pub level: Option<PathBuf>,
    /// Start that level at this cast, counted from 1
    #[arg(long = "cast", value_name = "N", requires = "level", value_parser = value_parser!(u16).range(1..))]
    pub wave: Option<u16>,
    /// A way to play [default: sampler]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = OneOf::new(MODE_NAMES).try_map(|it| it.parse::<Mode>()))]
    pub mode: Option<Mode>,
    /// The same seed and the same buttons give the same game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How hard every level is
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = OneOf::new(Difficulty::VARIANTS).try_map(|it| it.parse::<Difficulty>()))]
    pub difficulty: Option<Difficulty>,
    /// How many shuttles
    #[arg(long, value_name = "1|2", value_parser = value_parser!(u8).range(1..=2))]
    pub players: Option<u8>,
    /// Take the levels from this pack
    #[arg(long, value_name = "DIR-or-ZIP")]
    pub pack: Option<PathBuf>,
    /// Never run out of spools
    #[arg(long)]
    pub practice: bool,
}

#[derive(Debug, Default, clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Play in this room; the first to join it chooses the game
    #[arg(long, value_name = "ws://HOST:PORT/ROOM", value_parser = room_address)]
    pub join: Option<RoomAddress>,
    /// Let this program play the second shuttle, or with --join your own, such as "python3 my_bot.py"
    #[arg(long, value_name = "COMMAND")]
    pub bot_command: Option<BotCommand>,
    /// The time allowed for each of that program's answers [default: 10 for the first, then 1]
    #[arg(long, value_name = "SECONDS", requires = "bot_command", allow_negative_numbers = true)]
    #[arg(value_parser = parse_bot_timeout)]
    pub bot_timeout: Option<BotTimeouts>,
    /// Save a replay of the game here
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Start with the sound off
    #[arg(long)]
    pub mute: bool,
    /// Start with the cloth turned over, to watch the patterns run
    #[arg(long)]
    pub underside: bool,
}

#[derive(Debug, clap::Args)]
pub struct SimulateArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Who plays
    #[arg(long, value_name = "NAME", default_value = "steady", ignore_case = true)]
    #[arg(value_parser = OneOf::new(bots::names()))]
    pub bot: String,
    /// Let this program play, such as "python3 my_bot.py"
    #[arg(long, value_name = "COMMAND", conflicts_with_all = ["bot", "inputs"])]
    pub bot_command: Option<BotCommand>,
    /// The time allowed for each of that program's answers [default: 10 for the first, then 5]
    #[arg(long, value_name = "SECONDS", requires = "bot_command", allow_negative_numbers = true)]
    #[arg(value_parser = parse_bot_timeout)]
    pub bot_timeout: Option<BotTimeouts>,
    /// Take a seat in this room, and play at the game's own pace; the first to join chooses the game
    #[arg(long, value_name = "ws://HOST:PORT/ROOM", value_parser = room_address)]
    #[arg(conflicts_with_all = ["inputs", "runs", "jobs"])]
    pub join: Option<RoomAddress>,
    /// Take the first shuttle's buttons from this file instead of a bot
    #[arg(long, value_name = "FILE", conflicts_with = "bot")]
    pub inputs: Option<PathBuf>,
    /// Play this many seeds, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    pub runs: u32,
    /// Play this many runs at a time [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Stop a run after this many ticks, of which there are 60 a second [default: 24 hours]
    #[arg(long, value_name = "N")]
    pub max_ticks: Option<u32>,
    /// Let no needle cut, to measure what cutting is worth
    #[arg(long)]
    pub forbid_cuts: bool,
    /// Play with the help that the game offers after repeated losses
    #[arg(long)]
    pub helped: bool,
    /// Begin with this keepsake, such as long-tail, to measure what it is worth
    #[arg(long = "keepsake", value_name = "ID")]
    pub keepsakes: Vec<String>,
    /// Add the last cleared level's medals to each line of JSON
    #[arg(long, requires = "json")]
    pub medals: bool,
    /// Save a replay of the run here
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Save the last tick as the window would show it
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Save what the speakers would have played
    #[arg(long, value_name = "FILE.wav")]
    pub audio: Option<PathBuf>,
    /// Print a line of JSON for each thing that the patterns do
    #[arg(long)]
    pub trace: bool,
    /// Print a line of JSON for each run instead of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct SolveArgs {
    /// An id from `mothloom levels --mode puzzles`, or a level file
    #[arg(long, value_name = "ID-or-FILE")]
    pub level: PathBuf,
    /// Take the puzzle from this pack
    #[arg(long, value_name = "DIR-or-ZIP")]
    pub pack: Option<PathBuf>,
    /// Save a replay of the solution here
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Try no throw that is tugged, to see whether the puzzle needs one
    #[arg(long)]
    pub forbid_tug: bool,
    /// Give up after trying this many ticks of play [default: 6000000]
    #[arg(long, value_name = "N")]
    pub max_ticks: Option<u64>,
    /// Print only the solution's line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct LevelsArgs {
    /// Which levels [default: sampler]
    #[arg(long, ignore_case = true, value_parser = OneOf::new(["sampler", "puzzles"]))]
    pub mode: Option<String>,
    /// List this pack instead of the built-in levels
    #[arg(long, value_name = "DIR-or-ZIP")]
    pub pack: Option<PathBuf>,
    /// Print a line of JSON for each level instead of a table
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct ReplayArgs {
    /// A file from --record, or from the replays folder
    pub file: PathBuf,
    /// Play it without a window and print the result; fail at the first tick that differs
    #[arg(long)]
    pub verify: bool,
    /// Print the result as the line of JSON that `simulate --json` prints
    #[arg(long, requires = "verify")]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct CheckArgs {
    /// A level, a pack (a folder or a zip) or one of its files, or a settings.toml
    pub path: PathBuf,
    /// Let the level use the kinds and tunes of this pack
    #[arg(long, value_name = "DIR-or-ZIP")]
    pub pack: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub struct ServeArgs {
    /// Where to listen; 0.0.0.0:8600 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = ([127, 0, 0, 1], USUAL_PORT).into())]
    pub listen: SocketAddr,
    /// The web build to serve [default: target/site, if it has been built]
    #[arg(long, value_name = "DIR")]
    pub site: Option<PathBuf>,
    /// Take each client's address from the X-Forwarded-For that your proxy adds
    #[arg(long)]
    pub behind_proxy: bool,
}

fn parse_bot_timeout(text: &str) -> Result<BotTimeouts, &'static str> {
    match text.parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(timeout)) if !timeout.is_zero() => Ok(BotTimeouts::from_duration(timeout)),
        _ => Err("expected a positive number of seconds, such as 30 or 0.5"),
    }
}

fn room_address(text: &str) -> Result<RoomAddress, String> {
    RoomAddress::parse(text, DesktopNetwork::default().usual_relay())
}
