//! A kind of alien, as a file describes it: a sprite, some numbers, and behaviours chosen by name.

use super::problem::suggest;
use super::table::{TableReader, read_file};
use super::units::{STITCH, Stitches};
use super::{Problem, Problems, Source, Vocabulary};

const FORMAT: u32 = 1;
const MAX_KINDS: usize = 36;
/// As wide as fits on screen where the ship stops, which is as far out as an alien goes.
const MAX_ALIEN_WIDTH: i32 = 31;
const NO_LETTER: char = '?';

/// The most behaviours that one kind can mix.
pub const MAX_BEHAVIOURS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AlienKind {
    /// What stands for it in a wave's picture: a capital letter or a digit.
    pub letter: char,
    pub name: String,
    /// A line about it for the guide; may be empty.
    pub about: String,
    /// The name of its chart.
    pub sprite: String,
    pub width: Stitches,
    pub height: Stitches,
    pub points: u32,
    pub hit_points: u32,
    /// How hard it pulls on a mobile or a pulley.
    pub weight: i32,
    pub behaviours: Vec<&'static str>,
    /// How its bombs fall.
    pub fall: &'static str,
    /// The kind that it hatches into or spins.
    pub brood: char,
    /// Beats before it hatches or spins.
    pub wait: u32,
    /// The first round of a Long Night in which it can appear; 0 for never.
    pub first_watch: u32,
    /// The boss whose body it is. Such a kind cannot be placed in a picture.
    pub body_of: Option<&'static str>,
    /// Where it was described, as a fault with no cause yet.
    origin: Problem,
}

impl AlienKind {
    /// Whether it was described in `source`, on this line.
    pub fn is_named_at(&self, source: &Source, line: usize) -> bool {
        self.origin.file == source.file && self.origin.line == Some(line)
    }

    /// A fault in this kind that only shows once other files have been read.
    pub fn problem(&self, cause: String) -> Problem {
        Problem { cause, ..self.origin.clone() }
    }
}

/// The kinds in all of `sources`. A later file's kind replaces an earlier one with its letter.
///
/// A faulty kind is kept, so that the levels that use it are not blamed as well.
pub fn parse_all(
    sources: &[Source],
    names: &Vocabulary,
    problems: &mut Problems,
) -> Vec<AlienKind> {
    let mut kinds: Vec<AlienKind> = Vec::new();
    problems.gather_each(sources, |source| {
        let mut letters = Vec::new();
        read_file(source, FORMAT, |file| {
            file.require("kind", "[[kind]]");
            file.tables("kind", MAX_KINDS, |table| {
                let kind = read(table, names);
                if letters.contains(&kind.letter) {
                    table.report("letter", format!("letter {} is taken; use another", kind.letter));
                } else if kind.letter != NO_LETTER {
                    letters.push(kind.letter);
                    kinds.retain(|earlier| earlier.letter != kind.letter);
                    kinds.push(kind);
                }
            })
        })
    });
    let letters = placeable_letters(&kinds);
    for kind in kinds.iter().filter(|kind| !letters.contains(&kind.brood.to_string())) {
        let right = suggest("", &letters);
        problems.0.push(kind.problem(format!("brood {} is no moth; {right}", kind.brood)));
    }
    kinds
}

/// The letters that a picture may use.
pub fn placeable_letters(kinds: &[AlienKind]) -> Vec<String> {
    kinds.iter().filter(|kind| kind.body_of.is_none()).map(|kind| kind.letter.into()).collect()
}

fn read(table: &mut TableReader<'_, '_>, vocabulary: &Vocabulary) -> AlienKind {
    table.require("letter", "letter = \"T\"");
    table.require("name", "name = \"Tiger\"");
    let name = table.line("name", 24).unwrap_or_default();
    let behaviours = table.choices("behaviours", &vocabulary.behaviours).unwrap_or_default();
    if behaviours.len() > MAX_BEHAVIOURS {
        let cause = format!("this is over the limit of {MAX_BEHAVIOURS} behaviours");
        table.report("behaviours", cause);
    }
    let source = table.source();
    let kind = AlienKind {
        letter: letter(table, "letter").unwrap_or(NO_LETTER),
        sprite: table.line("sprite", 32).as_ref().unwrap_or(&name).to_lowercase(),
        width: table.number("width", 3.0..=64.0).unwrap_or(Stitches { fine: 17 * STITCH }),
        height: table.number("height", 3.0..=32.0).unwrap_or(Stitches { fine: 9 * STITCH }),
        points: table.number("points", 0.0..=100_000.0).unwrap_or(10),
        hit_points: table.number("hit_points", 1.0..=99.0).unwrap_or(1),
        weight: table.number("weight", 1.0..=9.0).unwrap_or(1),
        about: table.line("about", 100).unwrap_or_default(),
        fall: table.choice("fall", &vocabulary.falls).unwrap_or("straight"),
        brood: letter(table, "brood").unwrap_or('D'),
        wait: table.number("wait", 1.0..=200.0).unwrap_or(12),
        first_watch: table.number("first_watch", 0.0..=99.0).unwrap_or(0),
        body_of: table.choice("body_of", &vocabulary.bosses),
        origin: Problem::on_line(&source.file, source.line_at(table.span("name").start), ""),
        name,
        behaviours,
    };
    if kind.body_of.is_none() && kind.width.fine > MAX_ALIEN_WIDTH * STITCH {
        let limit = format!("only a boss's body may be over {MAX_ALIEN_WIDTH} stitches wide");
        table.report("width", limit + "; a moth on the outer thread would leave the screen");
    }
    kind
}

pub(super) fn letter(table: &mut TableReader<'_, '_>, key: &'static str) -> Option<char> {
    let letter = table.text(key)?.trim().parse().ok().filter(char::is_ascii_alphanumeric);
    if letter.is_none() {
        table.report(key, format!("{key} must be one letter from A to Z, or a digit"));
    }
    letter.map(|letter| letter.to_ascii_uppercase())
}
