//! What reading a stored file can come to, and what the player is told about their files.

use crate::content::problem::plain;
use crate::content::{Problem, Source};

/// Whatever was good in a file, and what was not.
#[derive(Debug)]
pub struct Parsed<T> {
    pub value: T,
    /// Parts that could not be read. Writing the file again would lose them, so it is set aside.
    pub damage: Vec<Problem>,
    /// Parts that were read but not used, and that a write keeps.
    pub warnings: Vec<Problem>,
}

/// Refuses a file whose `format` is later than the one that this release `knows`.
pub fn refuse_newer(file: &str, format: u64, knows: u64) -> Result<(), Problem> {
    if format <= knows {
        return Ok(());
    }
    let cause = format!(
        "is in format {format}, from a newer Mothloom; this one reads up to format {knows} and leaves it untouched"
    );
    Err(Problem::in_file(file, cause))
}

/// The file's text. What is not text becomes a replacement character, which spoils its line alone.
pub fn lenient_text(file: &str, bytes: &[u8], damage: &mut Vec<Problem>) -> Source {
    let (source, problem) = Source::decode_lossy(file, bytes);
    damage.extend(problem);
    if source.text.trim().is_empty() {
        damage.push(Problem::in_file(file, "is empty; delete it, or let the game write it again"));
    }
    source
}

/// A longer list of choices, in letters, would run off the screen.
const LONGEST_LIST: usize = 60;

/// Its `Display` is a sentence or two of plain text, for the screen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Notice {
    /// Said once, however many saves fail.
    #[error("Cannot save: {}. You can play on.", plain(.cause))]
    CannotSave { cause: String },
    /// What was good in `file` is in use. `kept_as` is missing if no copy could be made, and then
    /// the file stays as it is.
    #[error("{file} was damaged. What could be read is in use{}.", set_aside(.kept_as))]
    Damaged { file: String, kept_as: Option<String> },
    /// A game that `--record` was asked for, and why it is not in the file.
    #[error("{0}")]
    NotRecorded(String),
    /// A bad setting, a file from a newer release, or one that cannot be opened.
    #[error("{}", abridged(.0.to_string()))]
    NotUsed(Problem),
}

fn set_aside(name: &Option<String>) -> String {
    name.iter().map(|name| format!(", and the file is set aside as {name}")).collect()
}

fn abridged(problem: String) -> String {
    let long = problem.split_once("; use one of: ").filter(|(_, list)| list.len() > LONGEST_LIST);
    long.map_or(problem.clone(), |(fault, _)| {
        format!("{fault}; `mothloom check` lists the choices")
    })
}
