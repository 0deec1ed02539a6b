//! Reading files as people write them, with a small vocabulary of the tests' own.

mod guide;
mod hangings;
mod kinds;
mod levels;
mod packs;
mod text;
mod tuning;
mod zips;

use super::rulebook::RulebookSources;
use super::*;

const KINDS: &str = "kind = [
    { letter = 'D', name = 'Dustling' },
    { letter = 'P', name = 'Plume' },
    { letter = '1', name = 'Dowager', body_of = 'dowager' },
]";

fn vocabulary() -> Vocabulary {
    Vocabulary {
        sways: vec!["pendulum", "ripple", "scissors", "gust"],
        falls: vec!["straight", "feather"],
        behaviours: vec!["drop", "hatch"],
        charms: vec!["twin", "shears", "thimble", "lavender"],
        lasting_charms: vec![
            "twin",
            "beeswax",
            "lodestone",
            "slip-knot",
            "darning-egg",
            "heavy-wool",
            "whetstone",
        ],
        bosses: vec!["dowager", "tangle"],
        attacks: vec!["fan", "dart"],
    }
}

/// The rulebook of [`KINDS`] and then `more`.
fn rulebook_with(more: &[&str]) -> Result<Rulebook, Problems> {
    let kinds = [KINDS].iter().chain(more).map(|text| Source::new("kinds.toml", text)).collect();
    Rulebook::read(RulebookSources { kinds, ..RulebookSources::built_in() }, vocabulary())
}

fn rulebook() -> Rulebook {
    rulebook_with(&[]).unwrap()
}

fn level(text: &str) -> Result<Level, Problems> {
    Level::parse("id", &Source::new("a.toml", text), &rulebook())
}

/// Asserts that there is one fault for each of `wanted`, in order, and that it says that.
#[track_caller]
fn assert_faults<T: std::fmt::Debug>(result: Result<T, Problems>, wanted: &[&str]) {
    let problems = result.unwrap_err();
    let says = |(problem, wanted): (&Problem, &&str)| {
        wanted.split(" ... ").all(|part| problem.to_string().contains(part))
    };
    assert!(
        problems.0.len() == wanted.len() && problems.0.iter().zip(wanted).all(says),
        "{problems}"
    );
}

/// A key as the parser itself describes it, so that tests of every key need no list of their own.
pub struct KeySpec {
    pub name: String,
    /// The least and the most, if it takes a number.
    pub range: Option<[String; 2]>,
}

/// The keys of a table, given a way to `read` a file with one more line in that table.
pub fn keys_of<T>(read: impl Fn(&str) -> Result<T, Problems>) -> Vec<KeySpec> {
    let after = |line: &str, words: &str| {
        let mut causes = read(line).err()?.0.into_iter().map(|problem| problem.cause);
        causes.find_map(|cause| Some(cause.split_once(words)?.1.to_owned()))
    };
    let key = |name: &str| {
        let range = after(&format!("{name} = -1"), " from ");
        let range = range.as_ref().and_then(|range| range.split_once(" to "));
        KeySpec { name: name.into(), range: range.map(|(least, most)| [least.into(), most.into()]) }
    };
    let names = after("zzzzzzzzzzzz = 1", "use one of: ").expect("an unknown key is refused");
    names.split(", ").filter(|name| *name != "format").map(key).collect()
}
