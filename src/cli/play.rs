//! The commands that open a window: the title screen, `play`, and `replay`.

use std::cell::Cell;
use std::io::Write;
use std::path::Path;
use std::rc::Rc;

use super::Failure;
use super::args::{PlayArgs, ReplayArgs};
use super::choice::refuse_overwrites;
use super::progress::{Progress, Unit};
use super::report::Report;
use crate::content::Problem;
use crate::platform::desktop::network::DesktopNetwork;
use crate::platform::desktop::program_bot::{BotTimeouts, ProgramBot};
use crate::platform::desktop::{Desktop, open_store, output};
use crate::screens::{GameOptions, GameStateManager, StartScreen, WatchedFiles};
use crate::storage::{Host, Recordings, Replay};

/// Opens the window on `start`, with nothing else asked for.
pub fn open(start: StartScreen, data_dir: Option<&Path>) -> Result<(), Failure> {
    show(|| {
        GameStateManager::new(open_store(data_dir), with_network(GameOptions::default()), start)
    })
}

fn with_network(mut options: GameOptions) -> GameOptions {
    options.network = Some(Rc::new(DesktopNetwork::default()));
    options
}

pub fn run(args: PlayArgs, data_dir: Option<&Path>) -> Result<(), Failure> {
    let game = &args.game;
    let mut store = open_store(data_dir);
    store.override_settings(|settings| {
        settings.full_screen |= args.fullscreen;
        settings.mute |= args.mute;
        settings.difficulty = game.difficulty.unwrap_or(settings.difficulty);
    });
    let read = [("--level", &game.level), ("--pack", &game.pack)];
    refuse_overwrites(&[("--record", &args.record)], &read)?;
    // Now, rather than after the game.
    args.record.as_deref().map(output::try_writing).transpose()?;
    store.recordings = args.record.map(Recordings::new);
    let players = game.players.map_or(1, usize::from);
    let mut options = with_network(GameOptions::new(players, game.practice, game.seed));
    if let Some(command) = args.bot_command.clone() {
        let timeouts = args.bot_timeout.unwrap_or(BotTimeouts::WINDOWED);
        let start_bot = move |player| ProgramBot::start(&command, player, timeouts);
        // A command that cannot even start is refused before the window opens.
        let unused = Cell::new(Some(start_bot(1).map_err(Failure::Other)?));
        options.start_bot = Some(Box::new(move |player| {
            let bot = unused.take().filter(|_| player == 1);
            Ok(Box::new(bot.map_or_else(|| start_bot(player), Ok)?))
        }));
    }
    let start = match game.level_file().filter(|_| args.join.is_none()) {
        // Its faults, and its pack's, are shown in the window.
        Some(file) => {
            if game.wave.is_some()
                && let Ok(catalogue) = game.catalogue()
                && let Err(usage @ Failure::Usage(_)) = game.setup(&catalogue, 0)
            {
                return Err(usage);
            }
            StartScreen::Files(WatchedFiles::level(file, game.pack.clone(), game.first_wave()))
        }
        None => {
            if let Some(mut files) = game.pack.as_deref().map(WatchedFiles::pack) {
                options.use_pack(files.read(&Desktop)?.pack, &mut store);
                options.watched = Some(files);
            } else if game.level_file().is_some() {
                options
                    .use_pack(Some(game.catalogue()?).filter(|it| it.pack.is_some()), &mut store);
            }
            let mut setup = game.setup(options.catalogue(), Desktop.fresh_seed())?;
            setup.difficulty = store.settings.difficulty;
            match args.join.clone() {
                Some(address) => StartScreen::Room(address, setup),
                None => StartScreen::Game(setup),
            }
        }
    };
    show(|| {
        let mut screens = GameStateManager::new(store, options, start);
        if args.underside {
            screens.open_inspector();
        }
        screens
    })
}

/// With `--verify` it opens no window, and prints what the run that made the replay printed.
pub fn replay(
    args: &ReplayArgs,
    data_dir: Option<&Path>,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let replay = Replay::read(&Desktop, &args.file)?;
    if args.verify {
        let result = Progress::track(replay.ticks().into(), Unit::Named("ticks"), |progress| {
            replay.verify_with_progress(|tick_count| progress.set_position(tick_count.into()))
        });
        let summary = result.map_err(|error| Problem::at_path(&args.file, error.to_string()))?;
        return Ok(Report::new(args.json).add(out, &summary)?);
    }
    open(StartScreen::Replay(Box::new(replay)), data_dir)
}

#[cfg(feature = "sdl")]
fn show(screens: impl FnOnce() -> GameStateManager) -> Result<(), Failure> {
    use crate::platform::sdl::{self, WindowError};
    sdl::run(screens).map_err(|failure| match failure {
        WindowError::Usage(cause) => Failure::Usage(cause),
        other => Failure::Other(other.to_string()),
    })
}

#[cfg(not(feature = "sdl"))]
fn show(_screens: impl FnOnce() -> GameStateManager) -> Result<(), Failure> {
    let cause = "this Mothloom was built without its `sdl` feature, and so has no display. \
                 `mothloom simulate` plays without one.";
    Err(Failure::Other(cause.to_owned()))
}
