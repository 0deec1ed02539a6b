//! Tunes in 6/8, read from text. `design/tunes.md` describes the format.

mod musical_key;
mod notation;
mod reader;

use std::sync::OnceLock;
use strum::{EnumCount, EnumIter, IntoStaticStr};

pub use self::musical_key::MusicalKey;
pub use self::reader::parse;
use super::assets;
use crate::patterns::singleton::Singleton;

/// Time in a tune is counted in semiquavers, and this many make a beat: half a bar.
pub const STEPS_PER_BEAT: u32 = 6;

/// Several tracks in one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tune {
    /// What levels ask for it by: its file's name, in lower case and without the extension.
    pub name: String,
    pub key: MusicalKey,
    pub tracks: Vec<Track>,
}

/// One instrument's part, which a file calls a `voice`. It starts again when it runs out, so a
/// rhythm can be one bar long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Track {
    pub instrument: Instrument,
    /// The chain at which it joins.
    pub chain: u32,
    /// From 0 to 100.
    pub volume: i32,
    /// From -100 at the left to 100 at the right.
    pub pan: i32,
    /// How long it is, in semiquavers: a whole number of bars, and at least one.
    pub steps: u32,
    /// In order of their start.
    pub notes: Vec<TuneNote>,
}

/// A pitch, with its start and length in semiquavers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TuneNote {
    /// In semitones, numbered as MIDI does: middle C is 60.
    pub pitch: i32,
    pub start: u32,
    pub length: u32,
}

/// Everything that can make a sound, in a tune or in an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Instrument {
    Dulcimer,
    Harp,
    Pluck,
    Bass,
    Bell,
    Drone,
    Reed,
    Clack,
    Thud,
    Brush,
}

impl Track {
    /// The notes that start in beat `number`, each with its start counted from that beat.
    pub fn notes_in_beat(&self, number: u32) -> impl Iterator<Item = TuneNote> {
        let first = number % (self.steps / STEPS_PER_BEAT) * STEPS_PER_BEAT;
        self.notes[self.notes.partition_point(|note| note.start < first)..]
            .iter()
            .map(move |note| TuneNote { start: note.start - first, ..*note })
            .take_while(|note| note.start < STEPS_PER_BEAT)
    }
}

static TUNES: Singleton<Vec<(&str, OnceLock<Tune>)>> =
    Singleton::new(|| assets::names_in("tunes").map(|name| (name, OnceLock::new())).collect());

/// The tune with this name: one of a `pack`'s, or else one of `assets/tunes`. Those are long, so
/// each is read only when it is first asked for.
///
/// # Panics
/// If a built-in one is faulty: that is a fault in the build, and the tests find it.
pub fn named<'a>(name: &str, pack: &'a [Tune]) -> Option<&'a Tune> {
    let read = || {
        parse(&assets::file(&format!("tunes/{name}.tune")))
            .unwrap_or_else(|problems| panic!("{problems}"))
    };
    let built_in =
        || Some(TUNES.get().iter().find(|(known, _)| *known == name)?.1.get_or_init(read));
    pack.iter().rfind(|tune| tune.name == name).or_else(built_in)
}

/// The name of each built-in tune and whether it has been read, once any has been asked for.
pub fn built_in_if_made() -> Option<Vec<(&'static str, bool)>> {
    let all = || TUNES.get().iter().map(|(name, tune)| (*name, tune.get().is_some())).collect();
    TUNES.is_made().then(all)
}

#[cfg(test)]
mod tests;
