//! Warns of words that the font cannot draw.

use std::path::Path;

use crate::content::pack::PackInfo;
use crate::content::problem::quoted;
use crate::content::{Problem, Rulebook, Source, outline};
use crate::view::Art;

/// The keys of a level, its hints and a manifest that a player reads.
const SHOWN: [&str; 5] = ["name", "idea", "text", "title", "author"];

pub fn in_file(art: &Art, source: &Source) -> Vec<Problem> {
    let keys = outline(source, "hint");
    let tables = std::iter::once(&keys.top).chain(&keys.list);
    let shown = |name: &String| SHOWN.into_iter().find(|shown| shown == name);
    tables.flat_map(|it| it.warnings(|key| cause(art, shown(&key.name)?, &key.text))).collect()
}

pub fn in_pack(art: &Art, path: &Path, pack: &PackInfo, rulebook: &Rulebook) -> Vec<Problem> {
    let mut warnings = Vec::new();
    if pack.manifest.as_ref().is_none_or(|it| outline(it, "").top.line_of("title").is_none()) {
        let cause = cause(art, "the pack's name", &pack.title);
        warnings.extend(cause.map(|it| Problem::at_path(path, it)));
    }
    warnings.extend(pack.manifest.iter().flat_map(|source| in_file(art, source)));
    let kinds = rulebook.kinds.iter();
    warnings.extend(kinds.filter_map(|kind| Some(kind.problem(cause(art, "name", &kind.name)?))));
    warnings
}

fn cause(art: &Art, what: &str, text: &str) -> Option<String> {
    let mut lacking = String::new();
    for letter in text.chars().filter(|&letter| !art.can_draw(letter)) {
        if !lacking.contains(letter) {
            lacking.push(letter);
        }
    }
    // The code too, as the letter may be a space or an accent that looks like nothing.
    let (first, lacking) = (u32::from(lacking.chars().next()?), quoted(&lacking));
    Some(format!(
        "{what} has letters that the font cannot draw, and shows as boxes: {lacking} (the first is U+{first:04X})"
    ))
}
