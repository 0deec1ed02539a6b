//! Tells what only came along with a pack from what was meant to be part of it.
//!
//! The first is passed over, with a warning from `check`. The second, if it is wrong, is a fault:
//! playing on without it would hide the mistake from its author.

use std::path::Path;

use super::file_tree::TreeEntry;
use crate::content::chart::{self, Colour};
use crate::content::{Source, paths};

/// What editors, patching tools and Windows add to a file's name to name its companion.
const BACKUP_ENDINGS: [&str; 8] =
    [".bak", ".orig", ".old", ".rej", ".save", ".swp", ".tmp", "zone.identifier"];

/// How the names of text files for people begin.
const README_NAMES: [&str; 9] =
    ["readme", "read me", "licen", "copying", "credits", "authors", "notes", "changelog", "todo"];

/// Whether a file whose `name` lacks `ending` was meant to have it.
pub fn is_misnamed(name: &str, ending: &str, beside: &[TreeEntry]) -> bool {
    let Some(end) = name.find(ending).map(|start| start + ending.len()) else {
        let own = name.rfind('.').map_or("", |dot| &name[dot..]);
        return !BACKUP_ENDINGS.contains(&own) && strsim::osa_distance(own, ending) == 1;
    };
    let (original, added) = name.split_at(end);
    // Notepad saves `level.toml.txt`, and Explorer shows it as `level.toml`.
    let is_copy = added != ".txt" && beside.iter().any(|other| other.name == original);
    !is_copy && !BACKUP_ENDINGS.iter().any(|companion| added.contains(companion))
}

/// Whether a text file among the charts is for people to read.
pub fn is_readme(path: &Path, bytes: &[u8]) -> bool {
    let name = paths::file_name(path).to_lowercase();
    // A note may well be in some old encoding.
    let (source, _) = Source::decode_lossy(&name, bytes);
    if README_NAMES.iter().any(|note| name.starts_with(note)) {
        return chart::parse(&source).is_err();
    }
    let source = Source::new(&name, &source.text.to_lowercase());
    let lines: Vec<&str> = source.uncommented_lines().map(|(_, line)| line).collect();
    let is_stitch = |it: char| it == ' ' || Colour::ALL.iter().any(|colour| colour.letter() == it);
    let are_rows = |[upper, lower]: &[&str; 2]| {
        upper.len() == lower.len() && upper.chars().chain(lower.chars()).all(is_stitch)
    };
    let is_heading = |line: &&str| {
        let words: Vec<&str> = line.split_whitespace().take(4).collect();
        matches!(words[..], ["chart"] | ["chart" | "format", _] | ["chart", _, _])
    };
    !lines.is_empty() && !lines.iter().any(is_heading) && !lines.array_windows().any(are_rows)
}
