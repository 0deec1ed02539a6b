//! Marks the work of every student, and prints the marks as a table.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::answer::Answer;
use crate::compiler::AnswerKind;
use crate::exercise::Exercise;
use crate::folder::Folder;
use crate::in_order;
use crate::learner::Learner;
use crate::marker::{Marker, MarkerError};
use crate::report::Mark;
use crate::text::printable;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

#[derive(Serialize)]
struct Row<'a> {
    student: &'a str,
    exercise: &'a str,
    passed: bool,
    message: String,
    #[serde(skip)]
    has_answer: bool,
}

/// The folders in `folder`, but for those that Git and unzipping leave there.
pub fn students_in(folder: &Path, all: &[Exercise]) -> Result<Vec<Folder>> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
    let mut students = entries.map(|it| Ok(it?.path())).collect::<Result<Vec<_>>>()?;
    students.retain(|it| !name_of(it).starts_with('.') && name_of(it) != "__MACOSX");
    for file in students.extract_if(.., |it| !it.is_dir()) {
        eprintln!("Left out, as it is not a folder: {:?}", name_of(&file));
    }
    // A student could hand in a link to a classmate's directory or to the model solutions.
    for link in students.extract_if(.., |path| path.is_symlink()) {
        eprintln!("Left out, as it is a symbolic link: {:?}", name_of(&link));
    }
    ensure!(!students.is_empty(), "{} should hold a folder for each student", folder.display());
    students.sort();
    let students: Vec<_> = students.iter().map(|it| Folder::list(it)).collect();
    students.iter().for_each(|student| warn_of_misplaced_answers(student, all));
    Ok(students)
}

fn warn_of_misplaced_answers(folder: &Folder, all: &[Exercise]) {
    let student = name_of(&folder.path);
    let answers: Vec<_> = all.iter().map(|it| folder.path_of(&it.file_name())).collect();
    if !answers.iter().any(|it| it.is_file()) {
        eprintln!(
            "{student:?} has no answer. A file such as state.rs goes straight in its folder."
        );
    }
    let paths = folder.names.iter().map(|it| folder.path.join(it));
    for file in paths.filter(|it| !answers.contains(it)).map(|it| name_of(&it)) {
        if file.to_lowercase().contains(".rs") && !file.starts_with('.') {
            eprintln!("Left out, as no exercise's file has that name: {file:?} of {student:?}");
        }
    }
}

fn name_of(folder: &Path) -> String {
    folder.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A learner who marks their `own` work has the marks kept. Nothing is written in a student's folder.
pub fn mark(
    students: &[Folder],
    own: Option<&Learner>,
    exercises: &[&Exercise],
    mut marker: Marker,
    format: Format,
    out: &mut dyn Write,
) -> Result<()> {
    let seed = marker.rules.draw_seed()?;
    marker.rules.seed = Some(seed);
    eprintln!("Every answer gets the same inputs. To mark with them again, add: --seed {seed}");

    // Every answer is read before any is run.
    let mut jobs = Vec::new();
    for folder in students {
        for exercise in exercises {
            let file = exercise.file_name();
            let answer = match Answer::read(&folder.path_of(&file), file) {
                // The file exists and may be correct, so it must not be recorded as failed.
                Err(error) if error.is::<io::Error>() => return Err(error.context(MarkerError)),
                answer => answer,
            };
            jobs.push((name_of(&folder.path), *exercise, answer));
        }
    }

    // A broken marker must be found before the first row is printed.
    let mut answered = exercises.to_vec();
    answered.retain(|exercise| {
        jobs.iter().any(|(_, other, answer)| other.name == exercise.name && answer.is_ok())
    });
    let answer_count = jobs.iter().filter(|(.., answer)| answer.is_ok()).count();
    let progress = ProgressBar::new((answered.len() + answer_count) as u64)
        .with_style(ProgressStyle::with_template("Marking {wide_bar} {percent}%, {eta} left")?)
        .with_finish(ProgressFinish::AndClear);
    in_order::for_each(
        &answered,
        |exercise| marker.verify_control(exercise),
        |_, result| {
            progress.inc(1);
            result
        },
    )?;

    if format == Format::Csv {
        progress.suspend(|| writeln!(out, "student,exercise,passed,message"))?;
    }
    in_order::for_each(
        &jobs,
        |(_, exercise, answer)| match answer {
            Ok(answer) => marker.mark(exercise, answer, AnswerKind::Submission),
            Err(cause) => Ok(Mark::failed(&format!("No answer: {cause:#}."))),
        },
        |(student, exercise, answer), mark| {
            // An error ends the run, since a row would record the answer as failed.
            let mark =
                mark.with_context(|| format!("cannot mark {student:?} or any later student"))?;
            if let (Some(learner), Ok(answer)) = (own, answer) {
                learner.record(exercise, answer, mark.passed)?;
            }
            let (passed, message) = (mark.passed, mark.summary());
            let (exercise, has_answer) = (&exercise.name, answer.is_ok());
            progress.inc(has_answer.into());
            let row = Row { student, exercise, passed, message, has_answer };
            progress.suspend(|| print(&row, format, out))
        },
    )
}

fn print(row: &Row<'_>, format: Format, out: &mut dyn Write) -> Result<()> {
    match format {
        Format::Json => writeln!(out, "{}", serde_json::to_string(row)?)?,
        Format::Csv => {
            // Quoted, since some spreadsheets also split a row at semicolons.
            let mut writer = csv::WriterBuilder::new();
            let mut writer = writer.quote_style(csv::QuoteStyle::Always).from_writer(out);
            let (student, message) = (as_text(row.student), as_text(&row.message));
            writer.write_record([&student, row.exercise, &row.passed.to_string(), &message])?;
            writer.flush()?;
        }
        Format::Text => {
            let student = printable(row.student).replace('\n', "\\n");
            let status = match (row.passed, row.has_answer) {
                (true, _) => "passed",
                (false, true) => "failed",
                (false, false) => "-",
            };
            let message = row.message.lines().next().unwrap_or_default();
            writeln!(out, "{student:<16} {:<17} {status:<6}  {message}", row.exercise)?;
        }
    }
    Ok(())
}

/// An apostrophe goes before whatever a spreadsheet could take for a formula, number, date or truth.
fn as_text(cell: &str) -> String {
    const MONTHS: &str = "january february march april may june july august september october \
                          november december";
    let small = cell.to_lowercase();
    let (word, rest) =
        small.split_at(small.find(|it: char| !it.is_alphabetic()).unwrap_or(small.len()));
    let is_month = word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word));
    let is_date = is_month && !rest.is_empty() && !rest.contains(char::is_alphabetic);
    let is_text = !word.is_empty() && !is_date && !["true", "false"].contains(&small.trim());
    format!("{}{}", if is_text { "" } else { "'" }, printable(cell))
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn what_a_spreadsheet_would_work_out_stays_text() {
        for cell in ["=1+1", "+1", "-2", "@SUM(A1)", " =1", "\t=1", "007", "1-2", "TRUE", "Mar 3"] {
            assert_eq!(as_text(cell), format!("'{cell}"));
        }
    }

    #[test]
    fn a_plain_name_is_left_as_it_is() {
        for cell in ["student 7", "May", "mark2", "Élève", "学生", "a=1"] {
            assert_eq!(as_text(cell), cell);
        }
    }
}
