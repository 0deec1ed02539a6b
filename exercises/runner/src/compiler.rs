//! Compiles one answer and its checks to WebAssembly, without letting the answer read anything.
//!
//! 1. rustc parses the answer with no macro expansion.
//! 2. [`source_scan`] rejects every construct that reads a file.
//! 3. rustc compiles it, with an empty environment.
//! 4. rustc's output is discarded unless its dep-info shows that it read no other file or variable.

use std::collections::BTreeSet;
use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};

use crate::answer::Answer;
use crate::child_process::{self, Limits, Outcome};
use crate::exercise::Exercise;
use crate::source_scan;
use crate::toolchain::{Library, Sysroot, TARGET};

const LIMITS: Limits = Limits { timeout: Duration::from_secs(60), max_memory_bytes: 1 << 30 };
const ROOT_FILE: &str = "program.rs";
const ANSWER_FILE: &str = "work.rs";
const MODULE_FILE: &str = "program.wasm";
const DEP_INFO_FILE: &str = "program.d";
/// The crate root, the wiring or the given types, the checks, and the answer.
const SOURCE_FILE_COUNT: usize = 4;
/// A crate that starts with this attribute is parsed, and then dropped before macro expansion.
const PARSE_ONLY_ATTRIBUTE: &str = "#![cfg(false)]";

const CRATE_ROOT: &str = r#"
#[allow(unused)] use library::{content, game, harness, patterns, trial, view};
#[allow(unused)] use library::{harness::Pattern, hooks, planted_faults};
#[unsafe(no_mangle)] extern "C" fn list_checks() { harness::list_checks(marking::CHECKS) }
#[unsafe(no_mangle)] extern "C" fn run_forked() { harness::run_forked() }
#[unsafe(no_mangle)]
extern "C" fn run_check(index: u32, seed: u64) { harness::run_check(marking::CHECKS, index, seed) }
"#;
const SHOW_EXPORT: &str =
    r#"#[unsafe(no_mangle)] extern "C" fn show() { harness::run(marking::show) }"#;

/// Who wrote an answer.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerKind {
    /// A learner's code, which is not trusted.
    Submission,
    /// The starter. Its errors are always shown, since they explain a failure of the marker.
    Control,
    /// A model solution, which must also pass clippy.
    Solution,
}

/// A value, or a message for the answer's author that says why the answer was rejected.
pub type Verdict<T> = Result<T, String>;

pub struct Compiler {
    root: PathBuf,
    sysroot: Sysroot,
    library: Library,
}

impl Compiler {
    /// Builds the library of the project at `root`, if it is not up to date.
    pub fn new(root: &Path) -> Result<Self> {
        let sysroot = Sysroot::find()?;
        let library = Library::build(root, &sysroot)?;
        Ok(Self { root: root.to_owned(), sysroot, library })
    }

    /// Returns the WebAssembly module of `answer`. The outer error is a failure of the marker.
    pub fn compile(
        &self,
        exercise: &Exercise,
        answer: &Answer,
        kind: AnswerKind,
    ) -> Result<Verdict<Vec<u8>>> {
        let temporary = tempfile::tempdir().context("cannot create a temporary directory")?;
        let directory = temporary.path();
        if let Err(message) = self.check_syntax(answer, directory)? {
            return Ok(Err(message));
        }
        let identifiers = match source_scan::scan_identifiers(answer) {
            Ok(identifiers) => identifiers,
            Err(message) => return Ok(Err(message)),
        };
        write_file(&directory.join(ROOT_FILE), &self.generate_crate_root(exercise, &identifiers))?;
        write_file(&directory.join(ANSWER_FILE), &answer.code)?;
        let outcome =
            child_process::run(&mut self.create_build_command(answer, directory, kind), LIMITS)?;

        let inputs_verdict = match fs::read_to_string(directory.join(DEP_INFO_FILE)) {
            Ok(dep_info) => check_dep_info(&dep_info),
            // After a fatal error, nothing shows which files the diagnostics may quote.
            Err(_) if kind == AnswerKind::Submission && matches!(outcome, Outcome::Failed(_)) => {
                Err("It does not compile: rustc stopped while expanding its macros.".to_owned())
            }
            Err(_) => Ok(()),
        };
        if let Err(message) = inputs_verdict.and(self.describe_outcome(outcome)) {
            return Ok(Err(message));
        }
        Ok(Ok(fs::read(directory.join(MODULE_FILE)).context("cannot read the compiled answer")?))
    }

    fn check_syntax(&self, answer: &Answer, directory: &Path) -> Result<Verdict<()>> {
        write_file(
            &directory.join(ANSWER_FILE),
            &format!("{PARSE_ONLY_ATTRIBUTE}{}", answer.code),
        )?;
        let mut command = self.create_command("rustc", answer, directory);
        command.args([ANSWER_FILE, "--emit=metadata", "--crate-type=lib", "-Awarnings"]);
        let verdict = self.describe_outcome(child_process::run(&mut command, LIMITS)?);
        // Spaces keep the markers under a quoted first line aligned.
        let padding = " ".repeat(PARSE_ONLY_ATTRIBUTE.len());
        Ok(verdict.map_err(|message| message.replace(PARSE_ONLY_ATTRIBUTE, &padding)))
    }

    fn generate_crate_root(&self, exercise: &Exercise, identifiers: &BTreeSet<&str>) -> String {
        let (support, show_export) =
            if exercise.is_warm_up { ("wiring", "") } else { ("given", SHOW_EXPORT) };
        let modules = exercise.modules(&self.root, &[support, "marking"], Path::new(ANSWER_FILE));
        let identifiers = Vec::from_iter(identifiers);
        format!(
            "{CRATE_ROOT}{show_export}\n{modules}\
             #[allow(unused)] const ANSWER_IDENTIFIERS: &[&str] = &{identifiers:?};\n"
        )
    }

    fn create_build_command(&self, answer: &Answer, directory: &Path, kind: AnswerKind) -> Command {
        let (program, lint_level) = match kind {
            AnswerKind::Submission | AnswerKind::Control => ("rustc", "-Awarnings"),
            AnswerKind::Solution => ("clippy-driver", "-Dwarnings"),
        };
        let mut command = self.create_command(program, answer, directory);
        command.args([ROOT_FILE, lint_level, "--crate-type=cdylib", "--emit=link,dep-info"]);
        command.args(["-Ccodegen-units=2", "-Cstrip=symbols"]);
        for file in &self.library.files {
            command.arg(format!("--extern=library={}", file.display()));
        }
        for directory in &self.library.dependency_directories {
            command.arg(format!("-Ldependency={}", directory.display()));
        }
        command
    }

    /// Returns a command that runs `program` in `directory`, without the user's environment.
    fn create_command(&self, program: &str, answer: &Answer, directory: &Path) -> Command {
        let mut command = Command::new(self.sysroot.get_program(program));
        command.current_dir(directory).env_clear();
        // Windows' system libraries need the first variable, and rust-lld on macOS the second.
        command.envs(std::env::var_os("SystemRoot").map(|value| ("SystemRoot", value)));
        command.env("DYLD_FALLBACK_LIBRARY_PATH", self.sysroot.0.join("lib"));
        command.args(["--edition=2024", "--color=never", "--target", TARGET]);
        command.arg(format!("--remap-path-prefix={}=", self.root.display()));
        // rustc splits this argument at its last `=`.
        let shown_as = answer.shown_as.replace('=', "_");
        command.arg(format!("--remap-path-prefix={ANSWER_FILE}={shown_as}"));
        command
    }

    fn describe_outcome(&self, outcome: Outcome) -> Verdict<()> {
        match outcome {
            Outcome::Succeeded => Ok(()),
            Outcome::Failed(errors) => Err(self.describe_errors(&errors)),
            Outcome::TimedOut => {
                Err(format!("Compiling was stopped after {} s.", LIMITS.timeout.as_secs()))
            }
            Outcome::OutOfMemory => Err(format!(
                "Compiling was stopped at {} MiB of memory.",
                LIMITS.max_memory_bytes >> 20
            )),
        }
    }

    fn describe_errors(&self, errors: &str) -> String {
        let source_prefix = format!("{}{MAIN_SEPARATOR}", self.library.source_directory.display());
        let errors = errors.replace(&source_prefix, "");
        let first_location = errors.lines().find(|line| line.trim_start().starts_with("--> "));
        let first_location = first_location.unwrap_or_default().replace('\\', "/");
        let is_in_checks = ["exercises/marking/", "exercises/wiring/"]
            .iter()
            .any(|directory| first_location.contains(directory));
        let advice = if is_in_checks {
            " The checks cannot use your code: keep the names, `pub` and signatures of the task."
        } else {
            ""
        };
        format!("It does not compile.{advice}\n\n{errors}")
    }
}

/// Rejects a compilation whose `dep_info`, which is in Makefile syntax, lists an extra input.
fn check_dep_info(dep_info: &str) -> Verdict<()> {
    // clippy lists variables of its own.
    let mut variables = dep_info.lines().filter_map(|line| line.strip_prefix("# env-dep:"));
    if variables.any(|variable| !variable.starts_with("CLIPPY_")) {
        return Err("An answer may not read environment variables.".to_owned());
    }
    // Each input file is the target of an empty rule.
    if dep_info.lines().filter(|line| line.ends_with(':')).count() > SOURCE_FILE_COUNT {
        return Err("An answer may not read other files.".to_owned());
    }
    Ok(())
}

fn write_file(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Bypasses the source scan, to test the last step against the dep-info that rustc writes.
    #[test]
    fn dep_info_check_rejects_one_extra_file() {
        let directory = tempfile::tempdir().unwrap();
        let check_with_file_count = |file_count| {
            let mut code = String::new();
            for index in 1..file_count {
                write_file(&directory.path().join(format!("file {index}")), "").unwrap();
                code += &format!("const _: &str = include_str!(\"file {index}\");");
            }
            write_file(&directory.path().join(ROOT_FILE), &code).unwrap();
            let mut rustc = Command::new(Sysroot::find().unwrap().get_program("rustc"));
            rustc.args([ROOT_FILE, "--crate-type=lib", "--emit=dep-info"]).current_dir(&directory);
            assert!(rustc.status().unwrap().success());
            check_dep_info(&fs::read_to_string(directory.path().join(DEP_INFO_FILE)).unwrap())
        };
        assert_eq!(check_with_file_count(SOURCE_FILE_COUNT), Ok(()));
        let message = check_with_file_count(SOURCE_FILE_COUNT + 1).unwrap_err();
        assert_eq!(message, "An answer may not read other files.");
    }
}
