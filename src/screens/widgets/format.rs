//! Numbers and terms as the screens write them.

pub use crate::content::problem::count;
pub use crate::content::units::time;
use crate::game::Mode;
use crate::storage::replay::ReplayInfo;
use crate::storage::{Best, Difficulty, LevelResult, Progress, Score, ScoreTable};

/// Marks a result that was played below full speed.
const SLOWED: &str = "*";
/// Marks one that was played with help.
pub const HELPED: &str = "°";

/// `1,234,567`, or past twelve figures `1.235e12`, so that it never outgrows its place.
pub fn score(points: u64) -> String {
    match points / 1000 {
        0 => points.to_string(),
        1_000_000_000.. => format!("{points:.3e}"),
        thousands => format!("{},{:03}", score(thousands), points % 1000),
    }
}

/// A score, marked if it was played slowly or with help.
pub fn result(points: u64, slowed: bool, helped: bool) -> String {
    score(points) + if slowed { SLOWED } else { "" } + if helped { HELPED } else { "" }
}

/// The same for a line of a table.
pub fn entry(score: &Score) -> String {
    result(score.score, score.slowed, score.helped)
}

/// What those marks mean, or nothing if there are none.
pub fn marks(slowed: bool, helped: bool) -> String {
    match (slowed, helped) {
        (false, false) => String::new(),
        (true, false) => format!("{SLOWED} played below full speed"),
        (false, true) => format!("{HELPED} played with help: slower moths, more spools"),
        (true, true) => format!("{SLOWED} played below full speed    {HELPED} played with help"),
    }
}

pub fn streak(days: u32) -> String {
    if days == 0 {
        "no streak yet".to_owned()
    } else {
        format!("a streak of {}", count(days as usize, "day"))
    }
}

/// How a puzzle was solved, beside how it had been before.
pub fn solved(last: &LevelResult) -> String {
    let (throws, took) = (last.cleared.throws, count(last.cleared.throws as usize, "throw"));
    match last.fewest_before {
        Some(fewest) if throws < fewest && last.is_kept => {
            format!("All down in {took}: your fewest yet!")
        }
        Some(fewest) if throws > fewest => format!("All down in {took}. Your fewest is {fewest}."),
        _ => format!("All down in {took}."),
    }
}

pub fn ships(players: usize) -> &'static str {
    if players == 1 { "one shuttle" } else { "two shuttles" }
}

/// `fierce, one shuttle`
pub fn terms(difficulty: Difficulty, players: usize) -> String {
    format!("{difficulty}, {}", ships(players))
}

/// The name of a table of high scores.
pub fn table<'a>(table: &'a ScoreTable, progress: &'a Progress) -> &'a str {
    match table {
        ScoreTable::Sampler => "The Sampler",
        ScoreTable::LongNight => "Long Night",
        ScoreTable::Today(_) => "Today's Cloth",
        ScoreTable::Pack(id) => progress.pack_title(id),
    }
}

/// What a replay is of: its mode, or the level that it reached.
pub fn game(info: &ReplayInfo) -> &str {
    match info.mode {
        Mode::Level | Mode::Sampler => &info.name,
        Mode::LongNight => "Long Night",
        Mode::Today => "Today's Cloth",
    }
}

/// `1st`, for the places of a table.
pub fn ordinal(place: usize) -> String {
    let ending = ["st", "nd", "rd"].get(place - 1).unwrap_or(&"th");
    format!("{place}{ending}")
}

/// `4,810 in 0:52`
pub fn best(best: Best) -> String {
    format!("{} in {}", result(best.score, best.slowed, best.helped), time(best.ticks))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::Art;

    #[test]
    fn no_score_outgrows_its_column() {
        assert_eq!(score(1_002_030), "1,002,030");
        assert_eq!(score(u64::MAX), "1.845e19");
        assert!(Art::default().measure(&score(999_999_999_999)) <= 84);
    }
}
