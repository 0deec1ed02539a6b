//! An inputs file: on each line a count of ticks, then the buttons that are held for them.

use super::problem::{MAX_PROBLEMS, look_up, quoted};
use super::units::TICKS_PER_SECOND;
use super::{Problem, Problems, Source};

/// No game that is played from a file, or kept in one, is longer than this: 24 hours.
pub const MAX_TICKS: u32 = 24 * 60 * 60 * TICKS_PER_SECOND;
pub const BUTTONS: [&str; 4] = ["left", "right", "throw", "tug"];

/// One line of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeldButtons {
    pub ticks: u32,
    /// Whether each of [`BUTTONS`] is down.
    pub buttons: [bool; BUTTONS.len()],
}

pub fn parse(source: &Source) -> Result<Vec<HeldButtons>, Problems> {
    let (mut holds, mut problems, mut total) = (Vec::new(), Problems::default(), 0);
    for (number, line) in source.uncommented_lines() {
        let problem = |cause| Problem::on_line(&source.file, number, cause);
        let mut words = line.split_whitespace();
        let Some(count) = words.next() else { continue };
        if let Some(hold) = problems.gather(read_hold(count, words).map_err(problem)) {
            total += u64::from(hold.ticks);
            holds.push(hold);
        }
        if total > u64::from(MAX_TICKS) {
            let cause = format!("this goes over the limit of 24 hours ({MAX_TICKS} ticks)");
            problems.0.push(problem(cause));
            break;
        } else if problems.0.len() == MAX_PROBLEMS {
            break;
        }
    }
    if holds.is_empty() && problems.0.is_empty() {
        let cause = "has no inputs; add a line such as: 30 left";
        problems.0.push(Problem::in_file(&source.file, cause));
    }
    problems.or(holds)
}

fn read_hold<'a>(count: &str, words: impl Iterator<Item = &'a str>) -> Result<HeldButtons, String> {
    if !count.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!(
            "{} is not a count of ticks; start the line with one, as in: 30 left",
            quoted(count)
        ));
    }
    // Digits that do not fit are over the limit, which the caller reports.
    let mut hold =
        HeldButtons { ticks: count.parse().unwrap_or(u32::MAX), buttons: [false; BUTTONS.len()] };
    for word in words.filter(|word| !word.eq_ignore_ascii_case("none")) {
        hold.buttons[look_up("button", word, BUTTONS.into_iter().zip(0..))?] = true;
    }
    Ok(hold)
}
