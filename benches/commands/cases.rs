//! The commands that are timed.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::fixtures::{
    HARD_PUZZLE, Job, PROGRAM, ROOT, make_game_job, make_job, make_simulate_job, write_class,
    write_pack, write_saves,
};
use super::instant_bot;
use super::process::Relay;

pub struct Case {
    pub name: &'static str,
    /// The usual size and its unit, or `None` for a command whose input has no size.
    pub size: Option<(u32, &'static str)>,
    /// A case that is timed beside this one, at this one's sizes.
    pub baseline: Option<&'static Case>,
    /// Writes the inputs for a size to an empty directory, and returns the job to time.
    pub prepare: fn(&Path, u32) -> Job,
}

impl Case {
    const fn new(name: &'static str, prepare: fn(&Path, u32) -> Job) -> Self {
        Self { name, size: None, baseline: None, prepare }
    }

    const fn with_size(self, usual_size: u32, unit: &'static str) -> Self {
        Self { size: Some((usual_size, unit)), ..self }
    }

    /// Compares it with `baseline`, whose size it takes.
    const fn with_baseline(self, baseline: &'static Case) -> Self {
        Self { size: baseline.size, baseline: Some(baseline), ..self }
    }
}

const SIMULATE: Case =
    Case::new("simulate", |directory, size| make_simulate_job(directory, size, ""))
        .with_size(18_000, "ticks");
const IDLE: Case = Case::new("simulate --bot idle", |directory, size| {
    make_simulate_job(directory, size, "--bot idle")
})
.with_size(18_000, "ticks");
const AUDIO: Case = Case::new("simulate --audio", |directory, size| {
    make_simulate_job(directory, size, "--audio a.wav")
})
.with_baseline(&SIMULATE);

pub const CASES: &[Case] = &[
    SIMULATE,
    AUDIO,
    // About one level, where synthesising the instruments counts.
    AUDIO.with_size(3_600, "ticks"),
    Case::new("simulate --trace", |directory, size| make_simulate_job(directory, size, "--trace"))
        .with_baseline(&SIMULATE),
    Case::new("simulate --record", |directory, size| {
        make_simulate_job(directory, size, "--record a.replay")
    })
    .with_baseline(&SIMULATE),
    Case::new("simulate --screenshot", |directory, size| {
        make_simulate_job(directory, size, "--screenshot a.png")
    })
    .with_baseline(&SIMULATE),
    IDLE,
    Case::new("simulate --inputs", |directory, size| {
        fs::write(directory.join("inputs.txt"), "10 left\n10 right\n".repeat(size as usize / 20))
            .unwrap();
        make_simulate_job(directory, size, "--inputs inputs.txt")
    })
    .with_baseline(&IDLE),
    Case::new("simulate --bot-command", |directory, size| {
        let bot = instant_bot::format_command(instant_bot::FLAG);
        let flags = shlex::try_join(["--bot-command", &bot]).unwrap();
        make_simulate_job(directory, size, &flags)
    })
    .with_baseline(&IDLE),
    Case::new("simulate --runs", |directory, size| {
        make_game_job(directory, &format!("simulate --level dusk-1 --runs {size}"), 0)
    })
    .with_size(100, "runs"),
    Case::new("replay --verify", |directory, size| {
        make_simulate_job(directory, size, "--record a.replay")();
        make_game_job(directory, "replay --verify a.replay", 0)
    })
    .with_baseline(&SIMULATE),
    Case::new("solve --level puzzle-1", |directory, _| {
        make_game_job(directory, "solve --level puzzle-1", 0)
    }),
    Case::new("solve --max-ticks", |directory, size| {
        fs::write(directory.join("hard.toml"), HARD_PUZZLE).unwrap();
        make_game_job(directory, &format!("solve --level hard.toml --max-ticks {size}"), 1)
    })
    .with_size(600_000, "ticks"),
    Case::new("check", |directory, size| {
        write_pack(&directory.join("pack"), size);
        make_game_job(directory, "check pack", 0)
    })
    .with_size(6, "levels"),
    Case::new("levels --pack", |directory, size| {
        write_pack(&directory.join("pack"), size);
        make_game_job(directory, "levels --pack pack", 0)
    })
    .with_size(6, "levels"),
    Case::new("new-pack", |directory, _| make_game_job(directory, "new-pack pack", 0)),
    Case::new("import-saves", prepare_import).with_size(100, "replays"),
    Case::new("export-saves", |directory, size| {
        prepare_import(directory, size)();
        make_game_job(directory, "export-saves out.json --data-dir data", 0)
    })
    .with_size(100, "replays"),
    // Until it has printed its address and been killed.
    Case::new("serve", |_, _| {
        Box::new(|| assert_ne!(Relay::start(&mut Command::new(PROGRAM)).address.port(), 0))
    }),
    Case::new("cargo exercise mark strategy --dir", |directory, size| {
        write_class(directory, "strategy.rs", size);
        let mut command = Command::new(env!("CARGO"));
        command.args(["exercise", "mark", "strategy", "--dir"]).arg(directory).current_dir(ROOT);
        make_job(command, 0)
    })
    .with_size(3, "students"),
    #[cfg(unix)]
    Case::new("scripts/sweep", |_, size| {
        let mut command = Command::new(Path::new(ROOT).join("scripts/sweep"));
        command.args(["--bot", "steady", "--level", "dusk-1", "--runs", &size.to_string()]);
        command.env("MOTHLOOM", PROGRAM);
        make_job(command, 0)
    })
    .with_size(100, "runs"),
];

fn prepare_import(directory: &Path, replay_count: u32) -> Job {
    write_saves(directory, replay_count);
    make_game_job(directory, "import-saves saves.json --data-dir data", 0)
}
