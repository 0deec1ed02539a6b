//! `mothloom simulate`.

use std::io::{IsTerminal, Write};
use std::iter;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use super::args::SimulateArgs;
use super::capture::Capture;
use super::progress::{Progress, Unit};
use super::report::{Report, RunLine};
use super::{Failure, choice, join};
use crate::bots::{self, Pilot};
use crate::content::Source;
use crate::content::inputs::{self, HeldButtons, MAX_TICKS};
use crate::content::problem::cannot_be;
use crate::game::{Buttons, Game, Input, Setup, World};
use crate::net::Proposal;
use crate::platform::desktop::Desktop;
use crate::platform::desktop::output;
use crate::platform::desktop::program_bot::{BotTimeouts, ProgramBot};

/// Runs that each job plays before any are printed: few enough that results keep coming and memory
/// stays flat, and enough that little time goes in waiting for a batch's last run.
const BATCH: usize = 128;

pub fn run(args: &SimulateArgs, out: &mut dyn Write) -> Result<(), Failure> {
    check_usage(args)?;
    let catalogue = args.game.catalogue()?;
    let keepsakes: Vec<String> = args.keepsakes.iter().map(|id| id.to_lowercase()).collect();
    let known: Vec<&str> = catalogue.rulebook.keepsakes.iter().map(|it| &*it.id).collect();
    if let Some(unknown) = keepsakes.iter().find(|id| !known.contains(&id.as_str())) {
        return Err(Failure::Usage(cannot_be("--keepsake", unknown, &known)));
    }
    let (forbid_cuts, helped) = (args.forbid_cuts, args.helped);
    let setup = Setup { forbid_cuts, helped, keepsakes, ..args.game.setup(&catalogue, 1)? };
    let holds = args
        .inputs
        .as_ref()
        .map(|path| inputs::parse(&Source::read(&Desktop, path)?))
        .transpose()?;
    let runs = Runs { args, setup, holds };
    let files = [&args.record, &args.screenshot, &args.audio].into_iter().flatten();
    files.clone().try_for_each(|path| output::try_writing(path))?;
    // Text in the same pipe would spoil the file.
    let aside = &mut std::io::stderr();
    let is_stdout_taken = files.clone().any(|path| is_our_output_pipe(path));
    let out = if is_stdout_taken { aside } else { out };
    // A bar would garble a trace on the same terminal.
    let is_trace_visible = args.trace && (is_stdout_taken || std::io::stdout().is_terminal());
    let mut report = Report::new(args.json);
    if let Some(address) = &args.join {
        let line = join::play(args, address, Proposal::new(runs.setup, &catalogue), out)?;
        report.add_line(out, &line)?;
    } else if is_trace_visible {
        runs.play_in_sequence(&mut report, out, || {})?;
    } else if args.runs == 1 {
        let tick_limit = runs.get_tick_limit().into();
        let line = Progress::track(tick_limit, Unit::Named("ticks"), |progress| {
            runs.play(0, out, |tick_count| progress.set_position(tick_count.into()))
        })?;
        report.add_line(out, &line)?;
    } else {
        Progress::track(args.runs.into(), Unit::Named("runs"), |progress| match args.trace {
            true => runs.play_in_sequence(&mut report, out, || progress.advance(1)),
            false => runs.play_side_by_side(&mut report, out, progress),
        })?;
    }
    Ok(report.finish(out)?)
}

fn check_usage(args: &SimulateArgs) -> Result<(), Failure> {
    let files =
        [("--record", &args.record), ("--screenshot", &args.screenshot), ("--audio", &args.audio)];
    if let Some((flag, _)) = files.iter().find(|(_, path)| path.is_some() && args.runs > 1) {
        let cause = format!("{flag} saves one run, so it cannot be used with --runs");
        return Err(Failure::Usage(cause));
    }
    let (level, pack) = (("--level", &args.game.level), ("--pack", &args.game.pack));
    choice::refuse_overwrites(&files, &[("--inputs", &args.inputs), level, pack])?;
    if args.record.is_some() && args.max_ticks.is_some_and(|ticks| ticks > MAX_TICKS) {
        let cause = format!("--max-ticks is over the limit of 24 hours of replay ({MAX_TICKS})");
        return Err(Failure::Usage(cause));
    }
    if args.game.seed.is_some_and(|seed| seed.checked_add(u64::from(args.runs) - 1).is_none()) {
        return Err(Failure::Usage(format!("--runs would count past the last seed, {}", u64::MAX)));
    }
    Ok(())
}

#[cfg(unix)]
pub fn is_our_output_pipe(path: &Path) -> bool {
    use std::os::unix::fs::{FileTypeExt, MetadataExt};
    let pipe = |path: &Path| {
        let found = path.metadata().ok().filter(|found| found.file_type().is_fifo())?;
        Some((found.dev(), found.ino()))
    };
    pipe(path).is_some_and(|it| Some(it) == pipe(Path::new("/dev/stdout")))
}

#[cfg(not(unix))]
pub fn is_our_output_pipe(_path: &Path) -> bool {
    false
}

impl SimulateArgs {
    /// The bot that the arguments name, for the ship of `player`.
    pub fn pilot(&self, seed: u64, player: usize) -> Result<Box<dyn Pilot>, Failure> {
        Ok(match &self.bot_command {
            Some(command) => {
                let timeouts = self.bot_timeout.unwrap_or(BotTimeouts::HEADLESS);
                Box::new(ProgramBot::start(command, player, timeouts).map_err(Failure::Other)?)
            }
            None => {
                let bot = bots::make(&self.bot, seed, player);
                Box::new(bot.map_err(|error| Failure::Usage(error.to_string()))?)
            }
        })
    }
}

struct Runs<'a> {
    args: &'a SimulateArgs,
    /// The first run's.
    setup: Setup,
    holds: Option<Vec<HeldButtons>>,
}

impl Runs<'_> {
    fn get_tick_limit(&self) -> u32 {
        self.args.max_ticks.unwrap_or(MAX_TICKS)
    }

    /// Plays one run at a time, as a trace requires, and calls `on_run` after each.
    fn play_in_sequence(
        &self,
        report: &mut Report,
        out: &mut dyn Write,
        on_run: impl Fn(),
    ) -> Result<(), Failure> {
        for run in 0..self.args.runs {
            let line = self.play(run, out, |_| {})?;
            report.add_line(out, &line)?;
            on_run();
        }
        Ok(())
    }

    /// Plays the runs in parallel, and counts them in `progress`.
    fn play_side_by_side(
        &self,
        report: &mut Report,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> Result<(), Failure> {
        let jobs = ThreadPoolBuilder::new().num_threads(self.args.jobs.map_or(0, usize::from));
        let cannot_start = |error| Failure::Other(format!("cannot start the jobs: {error}"));
        let jobs = jobs.build().map_err(cannot_start)?;
        let (runs, batch) = (self.args.runs, BATCH * jobs.current_num_threads());
        // Runs before one that fails are still played, so the jobs never change what is printed.
        let failed = AtomicU32::new(u32::MAX);
        let play = |run| {
            let is_wanted = run < failed.load(Ordering::Relaxed);
            let line = is_wanted.then(|| self.play(run, &mut std::io::sink(), |_| {}))?;
            Some(line.inspect_err(|_| _ = failed.fetch_min(run, Ordering::Relaxed)))
        };
        for first in (0..runs).step_by(batch) {
            let batch = (first..first.saturating_add(batch as u32).min(runs))
                .into_par_iter()
                .with_max_len(1);
            let played = batch.filter_map(play).inspect(|_| progress.advance(1));
            let lines: Vec<Result<RunLine, Failure>> = jobs.install(|| played.collect());
            progress.suspend(|| -> Result<(), Failure> {
                for line in lines {
                    report.add_line(out, &line?)?;
                }
                Ok(out.flush()?)
            })?;
        }
        Ok(())
    }

    /// Plays one run, and passes each tick count to `on_tick`. Only a trace is written to `out`.
    fn play(
        &self,
        run: u32,
        out: &mut dyn Write,
        on_tick: impl Fn(u32),
    ) -> Result<RunLine, Failure> {
        let setup = Setup { seed: self.setup.seed + u64::from(run), ..self.setup.clone() };
        let mut game = Game::new(&setup);
        let pilots = (0..setup.players).map(|player| self.args.pilot(setup.seed, player));
        let mut pilots = pilots.collect::<Result<Vec<_>, _>>()?;
        let mut script = self.holds.as_ref().map(|holds| holds.iter().flat_map(ticks_of));
        let mut capture = Capture::start(self.args, &mut game, out)?;
        let last = self.get_tick_limit();
        let mut answered = Ok(());
        while game.outcome().is_none() && game.ticks() < last && capture.is_wanted() {
            let input = match &mut script {
                Some(script) => script.next(),
                None => press(&mut pilots, game.world()).map_err(|it| answered = Err(it)).ok(),
            };
            let Some(input) = input else { break };
            game.tick(input);
            capture.tick(&game, input)?;
            on_tick(game.ticks());
        }
        capture.finish(&game, answered.map_err(|cause| format!("seed {}: {cause}", setup.seed)))?;
        Ok(RunLine::of(&game, self.args.medals))
    }
}

fn press(pilots: &mut [Box<dyn Pilot>], world: &World) -> Result<Input, String> {
    let mut input = Input::default();
    for (buttons, pilot) in input.0.iter_mut().zip(pilots) {
        *buttons = pilot.press(world)?;
    }
    Ok(input)
}

fn ticks_of(hold: &HeldButtons) -> impl Iterator<Item = Input> + use<> {
    let [left, right, throw, tug] = hold.buttons;
    iter::repeat_n(Input::alone(Buttons { left, right, throw, tug }), hold.ticks as usize)
}
