//! Plays the real game with a warm-up in it.
//!
//! The game's source has no hooks for exercises, so they are added to a copy.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fmt, fs};

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};
use walkdir::WalkDir;

use crate::answer::Answer;
use crate::exercise::Exercise;

const COPIED: [&str; 7] =
    ["Cargo.lock", "Cargo.toml", "assets", "build.rs", "packaging", "src", "web/top"];
/// Under another name it can share target/ with the ordinary build, and overwrite none of it.
const PACKAGE: &str = "mothloom-exercise";

/// A file, a text that occurs once in it, and what takes its place.
const EDITS: [[&str; 3]; 4] = [
    ["src/game/mod.rs", "mod tick;", "mod tick; pub mod exercise;"],
    ["src/lib.rs", "mod game;", "mod game; use game::exercise::hooks;"],
    [
        "src/game/tick.rs",
        "world, observers: Observers::new()",
        "observers: super::exercise::join(&mut world, Observers::new()), world",
    ],
    [
        "src/view/play.rs",
        "ship::draw_all(",
        "crate::game::exercise::draw(world, canvas); ship::draw_all(",
    ],
];

const CALLS: &str = "
use super::{World, observers::Observers};
use hooks::Wiring;

pub fn join(world: &mut World, mut observers: Observers) -> Observers {
    if is_ours(world) {
        wiring::Exercise.join(world, &mut observers);
    }
    observers
}

pub fn draw(world: &World, canvas: &mut crate::view::Canvas) {
    if is_ours(world) {
        wiring::Exercise.draw(world, canvas);
    }
}

fn is_ours(world: &World) -> bool {
    *world.progress.level().id == *LEVEL
}
";

/// Each file's bytes, by its path in the project.
type Files = BTreeMap<PathBuf, Vec<u8>>;

/// The error for a warm-up that is outside `exercises/mine`, and so may be another person's code.
#[derive(Debug)]
pub struct UntrustedAnswer {
    pub file: String,
}

impl fmt::Display for UntrustedAnswer {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            formatter,
            "`play` would build {} into the real game, which is outside the sandbox. If you wrote \
             that file, use `play --trust`. `mark` is safe for any answer",
            self.file
        )
    }
}

impl std::error::Error for UntrustedAnswer {}

pub fn run(
    root: &Path,
    exercise: &Exercise,
    answer: &Answer,
    mark_command: &str,
    more: &[OsString],
) -> Result<bool> {
    let built = root.join("target/exercises");
    let (copy, level) = (built.join("game"), format!("{}.toml", exercise.name));
    write_changes(&copy, &joined_game(root, exercise, answer)?)?;
    eprintln!("Building the game with {}. This takes a minute or two.", answer.shown_as);

    // The same build as that of scripts/play, so that the other crates are compiled once.
    let features = if cfg!(windows) { "bundled" } else { "sdl" };
    let mut cargo = Command::new("cargo");
    cargo.args([
        "run",
        "--quiet",
        "--profile",
        "play",
        "--no-default-features",
        "--features",
        features,
    ]);
    cargo.arg("--config").arg(format!("profile.play.package.{PACKAGE}.incremental=true"));
    cargo.arg("--manifest-path").arg(copy.join("Cargo.toml"));
    cargo.arg("--target-dir").arg(root.join("target"));
    cargo.args(["--", "play", "--level"]).arg(copy.join(level));
    // Its scores and replays are of another game, so they are kept apart.
    cargo.arg("--data-dir").arg(built.join("saves")).args(more);
    let is_played = cargo.status().context("cannot run cargo")?.success();
    if !is_played {
        eprintln!("If your code does not compile, run: {mark_command}");
        eprintln!("If SDL2 or CMake is missing, design/installing.md says what to install.");
    }
    Ok(is_played)
}

fn joined_game(root: &Path, exercise: &Exercise, answer: &Answer) -> Result<Files> {
    let mut files = Files::new();
    for entry in COPIED.iter().flat_map(|it| WalkDir::new(root.join(it))) {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.insert(entry.path().strip_prefix(root)?.to_owned(), fs::read(entry.path())?);
        }
    }
    let mut change = |file: &str, change: &dyn Fn(&str) -> Result<String>| -> Result<()> {
        let bytes =
            files.get_mut(Path::new(file)).with_context(|| format!("there is no {file}"))?;
        *bytes = change(&String::from_utf8_lossy(bytes))?.into_bytes();
        Ok(())
    };
    for [file, old, new] in EDITS {
        change(file, &|code| {
            let advice = "Undo your change to it, or update EDITS in exercises/runner/src/play.rs";
            ensure!(code.matches(old).count() == 1, "{file} must have {old:?} once. {advice}.");
            Ok(code.replace(old, new))
        })?;
    }
    change("Cargo.toml", &renamed)?;

    let name = &exercise.name;
    let work = exercise.file_name();
    let modules = exercise.modules(root, &["wiring"], &Path::new("../..").join(&work));
    let hooks = root.join("exercises/library/src/hooks.rs");
    let hooks = format!("#[allow(unused)] #[path = {hooks:?}] pub mod hooks;");
    let module = format!("const LEVEL: &str = {name:?};\n{hooks}\n{modules}{CALLS}");
    files.insert("src/game/exercise.rs".into(), module.into_bytes());
    files.insert(work.into(), answer.code.clone().into_bytes());
    files.insert(format!("{name}.toml").into(), fs::read(root.join("exercises/level.toml"))?);
    Ok(files)
}

fn renamed(manifest: &str) -> Result<String> {
    let mut manifest: Table = manifest.parse().context("Cargo.toml")?;
    manifest.retain(|key, _| !["bench", "example", "test"].contains(&key));
    let package = manifest.get_mut("package").and_then(Value::as_table_mut);
    let names = ["name", "default-run"].map(|key| (key.to_owned(), Value::from(PACKAGE)));
    package.context("Cargo.toml has no package")?.extend(names);
    manifest.extend("lib.name = 'mothloom'\nworkspace = {}".parse::<Table>()?);
    Ok(manifest.to_string())
}

/// Cargo goes by dates, so a file that is the same is left alone.
fn write_changes(folder: &Path, files: &Files) -> Result<()> {
    for entry in WalkDir::new(folder).into_iter().flatten().filter(|it| it.file_type().is_file()) {
        if !files.contains_key(entry.path().strip_prefix(folder)?) {
            fs::remove_file(entry.path())?;
        }
    }
    for (path, bytes) in files.iter().map(|(path, bytes)| (folder.join(path), bytes)) {
        if fs::read(&path).ok().as_ref() != Some(bytes) {
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It checks the whole game, and so shares its crates with the game's own `cargo check`.
    #[test]
    #[ignore = "slow: scripts/test-exercises runs it"]
    fn the_game_compiles_with_a_warm_up_in_it() {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
        let exercise = &Exercise::read_all(root).unwrap()[0];
        let answer = Answer { shown_as: String::new(), code: exercise.starter.clone() };
        let copy = root.join("target/exercises/checked-game");
        write_changes(&copy, &joined_game(root, exercise, &answer).unwrap()).unwrap();
        let mut cargo = Command::new("cargo");
        // There are no examples, but asking for them gives the crates the features of the tests.
        cargo.args(["check", "--quiet", "--lib", "--examples", "--target-dir"]);
        cargo.env_remove("RUSTC_WORKSPACE_WRAPPER");
        assert!(cargo.arg(root.join("target")).current_dir(copy).status().unwrap().success());
    }
}
