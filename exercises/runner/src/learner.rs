//! One learner's folder of answers, and what they have done so far.
//!
//! Beside `NAME.rs`, `.NAME.passed` is a copy of the answer that passed, and `.NAME.hints` counts
//! the hints that were given. Git ignores both.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::answer::Answer;
use crate::compiler::AnswerKind;
use crate::exercise::Exercise;
use crate::folder::Folder;
use crate::marker::Marker;

const USUAL_FOLDER: [&str; 2] = ["exercises", "mine"];
const COMMANDS: &str = "\
cargo exercise start NAME   prints the task, and makes your copy of its starter
cargo exercise watch NAME   marks your copy each time that you save it
cargo exercise mark NAME    marks it once
cargo exercise hint NAME    gives the next hint
cargo exercise play NAME    shows it at work";

pub struct Learner {
    folder: PathBuf,
    shown_as: PathBuf,
}

impl Learner {
    pub fn new(root: &Path, folder: Option<PathBuf>) -> Self {
        let shown_as = folder.clone().unwrap_or(PathBuf::from_iter(USUAL_FOLDER));
        Self { folder: folder.unwrap_or(root.join(&shown_as)), shown_as }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn file(&self, exercise: &Exercise) -> PathBuf {
        Folder::list(&self.folder).path_of(&exercise.file_name())
    }

    fn note(&self, exercise: &Exercise, kind: &str) -> PathBuf {
        self.folder.join(format!(".{}.{kind}", exercise.name))
    }

    /// Replaces the file at `path`. If that is a symbolic link, its target is left unchanged.
    fn write(&self, path: &Path, text: &str) -> Result<()> {
        let replace = || {
            fs::create_dir_all(&self.folder)?;
            // It fails if there is no file. `create_new` reports any other cause.
            _ = fs::remove_file(path);
            File::create_new(path)?.write_all(text.as_bytes())
        };
        replace().with_context(|| format!("cannot write {}", path.display()))
    }

    /// Returns the contents of the status file `.NAME.KIND`, under the same limits as an answer.
    fn read_status_file(&self, exercise: &Exercise, kind: &str) -> Option<String> {
        Some(Answer::read(&self.note(exercise, kind), String::new()).ok()?.code)
    }

    pub fn shown_file(&self, exercise: &Exercise) -> String {
        self.shown_as.join(exercise.file_name()).display().to_string()
    }

    /// A command to suggest. A folder's name that a shell might act on is left for the reader to fill in.
    pub fn command(&self, action: &str, exercise: &Exercise) -> String {
        let command = format!("cargo exercise {action} {}", exercise.name);
        if self.shown_as == PathBuf::from_iter(USUAL_FOLDER) {
            return command;
        }
        let is_plain = |it: &&str| it.chars().all(|it| it.is_alphanumeric() || "/._-".contains(it));
        format!("{command} --mine {}", self.shown_as.to_str().filter(is_plain).unwrap_or("FOLDER"))
    }

    pub fn has_begun(&self, exercise: &Exercise) -> bool {
        self.file(exercise).symlink_metadata().is_ok()
    }

    pub fn answer(&self, exercise: &Exercise) -> Result<Answer> {
        let (file, shown) = (self.file(exercise), self.shown_file(exercise));
        ensure!(file.exists(), "there is no {shown} yet. Run: {}", self.command("start", exercise));
        Answer::read(&file, shown)
    }

    pub fn list(&self, all: &[Exercise], out: &mut dyn Write) -> Result<()> {
        for (is_warm_up, heading) in
            [(true, "Warm-ups, ten minutes each"), (false, "Design exercises, half an hour each")]
        {
            writeln!(out, "{heading}")?;
            for exercise in all.iter().filter(|it| it.is_warm_up == is_warm_up) {
                let passed = self.read_status_file(exercise, "passed");
                let status = match self.answer(exercise) {
                    Ok(answer) if Some(&answer.code) == passed.as_ref() => "done",
                    _ if self.has_begun(exercise) => "begun",
                    _ => "",
                };
                let title = exercise.task().next().unwrap_or_default();
                writeln!(out, "{:<17} {status:<6} {title}", exercise.name)?;
            }
            writeln!(out)?;
        }
        Ok(writeln!(out, "{COMMANDS}")?)
    }

    pub fn start(&self, exercise: &Exercise, out: &mut dyn Write) -> Result<()> {
        let (watch, shown) = (self.command("watch", exercise), self.shown_file(exercise));
        let has_begun = self.has_begun(exercise);
        if !has_begun {
            self.write(&self.file(exercise), &exercise.starter)?;
        }
        exercise.task().try_for_each(|line| writeln!(out, "{line}"))?;
        writeln!(out)?;
        if has_begun {
            writeln!(out, "Your {shown} is kept as it was. Delete it to start again.")?;
        }
        Ok(writeln!(out, "Edit {shown}. To mark it as you save: {watch}")?)
    }

    /// Prints the hints so far and one more, but for those `in_view`. Gives how many are now in view.
    pub fn hint(&self, exercise: &Exercise, in_view: usize, out: &mut dyn Write) -> Result<usize> {
        let (note, all) = (self.note(exercise, "hints"), exercise.hints.len());
        let status = self.read_status_file(exercise, "hints");
        let given = status.and_then(|text| text.trim().parse::<usize>().ok());
        let count = given.unwrap_or(0).min(all) + 1;
        self.write(&note, &count.to_string())?;
        for (hint, number) in exercise.hints.iter().zip(1..=count).skip(in_view) {
            writeln!(out, "Hint {number} of {all}: {}", hint.trim())?;
        }
        if count > all {
            writeln!(out, "There are no more. design/exercises.md says where the solutions are.")?;
        }
        Ok(count)
    }

    /// Keeps a mark, for the list.
    pub fn record(&self, exercise: &Exercise, answer: &Answer, passed: bool) -> Result<()> {
        let note = self.note(exercise, "passed");
        if passed {
            return self.write(&note, &answer.code);
        }
        // It fails if there was none.
        _ = fs::remove_file(note);
        Ok(())
    }

    /// Marks an answer, prints the mark, and gives whether it passed.
    pub fn mark(
        &self,
        exercise: &Exercise,
        answer: &Answer,
        marker: &Marker,
        out: &mut dyn Write,
    ) -> Result<bool> {
        let mark = marker.mark(exercise, answer, AnswerKind::Submission)?;
        if !mark.printed.is_empty() {
            writeln!(out, "Your code printed:\n{}\n", mark.printed)?;
        }
        for (number, check) in mark.checks.iter().enumerate() {
            let status = match number.cmp(&mark.checks_passed) {
                std::cmp::Ordering::Less => "ok",
                std::cmp::Ordering::Equal => "FAILED",
                std::cmp::Ordering::Greater => "later",
            };
            writeln!(out, "{status:>7}  {check}")?;
        }
        self.record(exercise, answer, mark.passed)?;
        if mark.passed {
            writeln!(out, "\nPassed. To see what it does: {}", self.command("play", exercise))?;
        } else {
            let hint = self.command("hint", exercise);
            writeln!(out, "\nNot yet.\n{}\n\nFor a hint: {hint}", mark.message)?;
        }
        Ok(mark.passed)
    }
}
