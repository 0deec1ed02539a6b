//! Finds the compiler, and builds `exercises/library` for the sandbox's target.
//!
//! Every path of a build product comes from Cargo's JSON messages, since the layout of its build
//! directory is private.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

/// The target that answers are compiled for.
pub const TARGET: &str = "wasm32-wasip1";
const LIBRARY_PACKAGE: &str = "exercise-library";
const LIBRARY_CRATE: &str = "exercise_library";
const ANNOUNCEMENT_DELAY: Duration = Duration::from_secs(2);

/// The root directory of the Rust toolchain.
pub struct Sysroot(pub PathBuf);

impl Sysroot {
    /// Asks rustc for its sysroot, and has rustup install [`TARGET`] if that is missing.
    pub fn find() -> Result<Self> {
        let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
        let arguments = ["--print=sysroot", "--print=target-libdir", "--target", TARGET];
        let output = read_stdout(Command::new(rustc).args(arguments))?;
        let output = String::from_utf8(output).context("rustc printed a path that is not UTF-8")?;
        let (sysroot, target_directory) =
            output.trim_end().split_once('\n').context("rustc did not print its sysroot")?;
        if !Path::new(target_directory).is_dir() {
            eprintln!("Installing Rust's {TARGET} target, which answers are compiled for.");
            read_stdout(Command::new("rustup").args(["target", "add", TARGET]))
                .with_context(|| format!("cannot install Rust's {TARGET} target"))?;
        }
        Ok(Self(sysroot.into()))
    }

    /// Returns the path of the program `name`. Unlike rustup's proxy, it needs no environment.
    pub fn get_program(&self, name: &str) -> PathBuf {
        self.0.join("bin").join(name).with_extension(env::consts::EXE_EXTENSION)
    }
}

/// The build products that an answer is linked against.
#[derive(Default)]
pub struct Library {
    /// The library's own files: its code, and its metadata if that is separate.
    pub files: Vec<PathBuf>,
    /// The directories that hold its dependencies.
    pub dependency_directories: BTreeSet<PathBuf>,
    /// The directory in which its build script put the copy of the game's source.
    pub source_directory: PathBuf,
}

#[derive(Deserialize)]
#[serde(tag = "reason", rename_all = "kebab-case")]
enum CargoMessage {
    CompilerArtifact {
        target: CargoTarget,
        filenames: Vec<PathBuf>,
    },
    BuildScriptExecuted {
        package_id: String,
        out_dir: PathBuf,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
struct CargoTarget {
    name: String,
}

impl Library {
    /// Builds the library of the project at `root`, if it is not up to date.
    pub fn build(root: &Path, sysroot: &Sysroot) -> Result<Self> {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.args(["build", "--quiet", "--message-format=json-render-diagnostics"]);
        cargo.args(["--manifest-path=exercises/Cargo.toml", "--target-dir=target/exercises"]);
        cargo.args(["--package", LIBRARY_PACKAGE, "--target", TARGET]).current_dir(root);
        // Answers need the same compiler. The user's flags are meant for the host's CPU and linker.
        cargo.env("RUSTC", sysroot.get_program("rustc")).env("CARGO_ENCODED_RUSTFLAGS", "");
        let output = announce_if_slow(|| read_stdout(&mut cargo));
        let output = output.context("cannot build the game's rules")?;

        let mut library = Self::default();
        for message in serde_json::Deserializer::from_slice(&output).into_iter() {
            library.record_message(message.context("cannot parse Cargo's JSON output")?);
        }
        ensure!(!library.files.is_empty(), "Cargo reported no file for {LIBRARY_PACKAGE}");
        Ok(library)
    }

    fn record_message(&mut self, message: CargoMessage) {
        match message {
            CargoMessage::CompilerArtifact { target, filenames, .. }
                if target.name == LIBRARY_CRATE =>
            {
                self.files = filenames;
            }
            CargoMessage::CompilerArtifact { filenames, .. } => {
                let directories = filenames.iter().filter_map(|file| file.parent());
                self.dependency_directories.extend(directories.map(Path::to_owned));
            }
            CargoMessage::BuildScriptExecuted { package_id, out_dir }
                if package_id.contains(LIBRARY_PACKAGE) =>
            {
                self.source_directory = out_dir;
            }
            _ => {}
        }
    }
}

/// Calls `build`, and tells the user why they are waiting if it exceeds [`ANNOUNCEMENT_DELAY`].
fn announce_if_slow<T>(build: impl FnOnce() -> T) -> T {
    let (_disconnects_on_return, receiver) = mpsc::channel::<()>();
    thread::spawn(move || {
        if receiver.recv_timeout(ANNOUNCEMENT_DELAY) == Err(RecvTimeoutError::Timeout) {
            eprintln!("Building the game's rules. This takes up to a minute the first time.");
        }
    });
    build()
}

/// Runs `command` and returns its standard output. Fails unless it exits with status 0.
fn read_stdout(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed ({})", output.status);
    Ok(output.stdout)
}
