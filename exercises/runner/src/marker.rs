//! Marks one answer: compiles it with its checks, and runs them in the sandbox.
//!
//! Cargo builds `exercises/library` once. After that, a mark compiles only four small files.

use std::fmt;
use std::io::Write;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::answer::Answer;
use crate::compiler::{AnswerKind, Compiler, Verdict};
use crate::exercise::Exercise;
use crate::report::{self, Mark};
use crate::sandbox::{Failure, Sandbox};
use crate::text::{printable, shortened};

/// How many characters are shown of the output of a demonstration that timed out.
const MAX_OUTPUT_AFTER_TIMEOUT: usize = 3000;

/// The context of every error that is caused by the marker or the toolchain, and not by an answer.
#[derive(Debug)]
pub struct MarkerError;

impl fmt::Display for MarkerError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("the marker failed")
    }
}

#[derive(Clone, Copy)]
pub struct Rules {
    /// `None` for a fresh one at every mark.
    pub seed: Option<u64>,
    pub time_limit: Duration,
}

impl Rules {
    pub fn draw_seed(self) -> Result<u64> {
        self.seed.map_or_else(|| getrandom::u64().ok().context("cannot get a random seed"), Ok)
    }
}

pub struct Marker {
    pub rules: Rules,
    compiler: Compiler,
}

/// An answer that is ready to run.
struct LoadedAnswer {
    sandbox: Sandbox,
    check_names: Vec<String>,
}

impl Marker {
    /// Builds the library, if it is not up to date.
    pub fn new(root: &Path, rules: Rules) -> Result<Self> {
        Ok(Self { rules, compiler: Compiler::new(root).context(MarkerError)? })
    }

    /// Fails with [`MarkerError`] unless the control answer of `exercise`, its starter, loads.
    pub fn verify_control(&self, exercise: &Exercise) -> Result<()> {
        let shown_as = format!("exercises/starters/{}", exercise.file_name());
        let control = Answer { shown_as, code: exercise.starter.clone() };
        match self.load_answer(exercise, &control, AnswerKind::Control)? {
            Ok(_) => Ok(()),
            Err(message) => {
                let (file, message) = (control.shown_as, message.trim_end());
                Err(anyhow!("cannot build the control answer {file}: {message}")
                    .context(MarkerError))
            }
        }
    }

    /// Runs the checks of `exercise` on `answer` in order, until one fails.
    pub fn mark(&self, exercise: &Exercise, answer: &Answer, kind: AnswerKind) -> Result<Mark> {
        let LoadedAnswer { mut sandbox, check_names } =
            match self.load_with_control(exercise, answer, kind)? {
                Ok(loaded) => loaded,
                Err(message) => return Ok(Mark::failed(&message)),
            };
        let seed = self.rules.draw_seed()?;
        let first_failure = (0..check_names.len()).find_map(|index| {
            Some((index, sandbox.call("run_check", (index as u32, seed)).err()?))
        });
        Ok(Mark::from_checks(check_names, first_failure, &sandbox.take_output()))
    }

    /// Runs a design exercise's demonstration. Returns `true` if it reached its end.
    pub fn show(&self, exercise: &Exercise, answer: &Answer, out: &mut dyn Write) -> Result<bool> {
        let result =
            self.load_with_control(exercise, answer, AnswerKind::Submission)?.and_then(|loaded| {
                let mut sandbox = loaded.sandbox;
                let result = sandbox.call("show", ());
                let mut output = sandbox.take_output();
                let Err(failure) = result else { return Ok(output) };
                if let Failure::Timeout(_) = failure {
                    output = shortened(&output, MAX_OUTPUT_AFTER_TIMEOUT);
                }
                Err(format!("{output}\n{}", report::describe_failure(&failure)))
            });
        let (Ok(text) | Err(text)) = &result;
        writeln!(out, "{}", printable(text.trim_end()))?;
        Ok(result.is_ok())
    }

    /// Like [`Self::load_answer`], but rejects `answer` only if the control answer loads. So a broken
    /// toolchain or a full disk is never recorded as a failed answer.
    fn load_with_control(
        &self,
        exercise: &Exercise,
        answer: &Answer,
        kind: AnswerKind,
    ) -> Result<Verdict<LoadedAnswer>> {
        let verdict = self.load_answer(exercise, answer, kind)?;
        if verdict.is_err() {
            self.verify_control(exercise)?;
        }
        Ok(verdict)
    }

    /// Compiles and instantiates `answer`, and runs none of its code.
    fn load_answer(
        &self,
        exercise: &Exercise,
        answer: &Answer,
        kind: AnswerKind,
    ) -> Result<Verdict<LoadedAnswer>> {
        let instantiate = |wasm: &[u8]| {
            let mut sandbox = Sandbox::new(wasm, self.rules.time_limit)?;
            sandbox.call("list_checks", ())?;
            let check_names = sandbox.take_output().lines().map(str::to_owned).collect();
            Ok(LoadedAnswer { sandbox, check_names })
        };
        let wasm = self.compiler.compile(exercise, answer, kind).context(MarkerError)?;
        Ok(wasm.and_then(|wasm| {
            instantiate(&wasm).map_err(|failure| report::describe_failure(&failure))
        }))
    }
}
