//! Proves the exercises: each solution passes, and each starter and wrong answer fails as it should.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use serde::Deserialize;

use crate::answer::Answer;
use crate::compiler::AnswerKind;
use crate::exercise::Exercise;
use crate::marker::Marker;
use crate::{in_order, text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrongAnswers {
    /// A part of the message that the starter fails with.
    starter: String,
    wrong: Vec<Wrong>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Wrong {
    mistake: String,
    #[serde(default)]
    from: Base,
    /// Each is an old text, which occurs once, and the new one.
    edits: Vec<[String; 2]>,
    message: String,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Base {
    #[default]
    Solution,
    Starter,
}

struct Case<'a> {
    exercise: &'a Exercise,
    label: String,
    answer: Answer,
    /// `None` for the solution.
    fails_with: Option<String>,
}

pub fn run(
    root: &Path,
    chosen: &[&Exercise],
    marker: &Marker,
    out: &mut dyn Write,
) -> Result<bool> {
    let cases = chosen.iter().map(|it| cases_of(root, it)).collect::<Result<Vec<_>>>()?;
    let cases: Vec<_> = cases.into_iter().flatten().collect();
    let mut faults = 0;
    in_order::for_each(
        &cases,
        |case| {
            let kind = if case.fails_with.is_some() {
                AnswerKind::Submission
            } else {
                AnswerKind::Solution
            };
            marker.mark(case.exercise, &case.answer, kind)
        },
        |case, mark| {
            let (mark, name, label) = (mark?, &case.exercise.name, &case.label);
            let (holds, wanted) = match &case.fails_with {
                None => (mark.passed, "passes".to_owned()),
                // With no checks it did not compile, and the compiler might quote the message.
                Some(message) => (
                    !mark.passed && !mark.checks.is_empty() && mark.summary().contains(message),
                    format!("fails with {message:?}"),
                ),
            };
            faults += usize::from(!holds);
            if holds {
                writeln!(out, "{name}: {label}: {wanted}")?;
            } else {
                writeln!(
                    out,
                    "{name}: {label}: FAULT. Wanted: {wanted}. Found:\n{}",
                    mark.summary()
                )?;
            }
            Ok(())
        },
    )?;
    writeln!(out, "{} answers were marked, with {faults} faults.", cases.len())?;
    Ok(faults == 0)
}

fn cases_of<'a>(root: &Path, exercise: &'a Exercise) -> Result<Vec<Case<'a>>> {
    let name = &exercise.name;
    let file = format!("teaching/wrong_answers/{name}.toml");
    let WrongAnswers { starter, wrong } = text::read_toml(&root.join(&file))?;
    ensure!(wrong.len() >= 2, "{file} needs two wrong answers or more");
    let solution = text::read(&root.join(format!("teaching/solutions/{name}.rs")))?;
    let case = |label: &str, code, fails_with| {
        let answer = Answer { shown_as: exercise.file_name(), code };
        Case { exercise, label: label.to_owned(), answer, fails_with }
    };

    let mut cases = vec![
        case("The solution", solution.clone(), None),
        case("The starter", exercise.starter.clone(), Some(starter)),
    ];
    for Wrong { mistake, from, edits, message } in wrong {
        let mut code = if from == Base::Starter { &exercise.starter } else { &solution }.clone();
        for [old, new] in edits {
            let count = code.matches(&old).count();
            ensure!(count == 1, "{file}: {mistake}: {old:?} occurs {count} times, not once");
            code = code.replace(&old, &new);
        }
        cases.push(case(&mistake, code, Some(message)));
    }
    Ok(cases)
}
