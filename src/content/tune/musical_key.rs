//! A tune's key, to which the threads and the sound effects are tuned.

use super::notation::pitch_class;
use crate::content::problem::{look_up, quoted};

/// Seven notes, in semitones above the tonic.
type Intervals = [i32; 7];

const MAJOR: Intervals = [0, 2, 4, 5, 7, 9, 11];
const MODES: [(&str, Intervals); 6] = [
    ("major", MAJOR),
    ("minor", [0, 2, 3, 5, 7, 8, 10]),
    ("dorian", [0, 2, 3, 5, 7, 9, 10]),
    ("phrygian", [0, 1, 3, 5, 7, 8, 10]),
    ("lydian", [0, 2, 4, 6, 7, 9, 11]),
    ("mixolydian", [0, 2, 4, 5, 7, 9, 10]),
];

/// Every tonic lies in the octave from this G, so an effect is about as high in any key.
const LOWEST_TONIC: i32 = 55;

/// A tonic near middle C, and a mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MusicalKey {
    tonic: i32,
    mode: Intervals,
}

impl Default for MusicalKey {
    /// C major.
    fn default() -> Self {
        Self { tonic: 60, mode: MAJOR }
    }
}

impl MusicalKey {
    /// Reads the words after `key`, such as `F# minor`.
    pub(super) fn read(words: &[&str]) -> Result<Self, String> {
        let [tonic, mode] = words else {
            return Err("a key is a note and a mode, such as: key D dorian".to_owned());
        };
        let class = pitch_class(tonic).ok_or_else(|| {
            format!("{} is not a tonic; write A to G, then # or b if need be", quoted(tonic))
        })?;
        let tonic = LOWEST_TONIC + (class - LOWEST_TONIC).rem_euclid(12);
        Ok(Self { tonic, mode: look_up("mode", mode, MODES)? })
    }

    /// The pitch `degree` notes up the scale: 0 is the tonic, 7 its octave, -7 the octave below.
    pub fn pitch(self, degree: i32) -> i32 {
        self.tonic + 12 * degree.div_euclid(7) + self.mode[degree.rem_euclid(7) as usize]
    }

    /// The degree `step` notes up the five-note scale, in which no two notes clash.
    pub fn pentatonic(self, step: i32) -> i32 {
        let has_major_third = self.mode[2] == MAJOR[2];
        let degrees = if has_major_third { [0, 1, 2, 4, 5] } else { [0, 2, 3, 4, 6] };
        7 * step.div_euclid(5) + degrees[step.rem_euclid(5) as usize]
    }
}
