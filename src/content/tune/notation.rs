//! Bars of music as text: six words to a bar, one for each quaver.

use std::ops::RangeInclusive;

use super::{Track, TuneNote};
use crate::content::problem::quoted;

const QUAVERS_PER_BAR: usize = 6;
const STEPS_PER_QUAVER: u32 = 2;
pub const STEPS_PER_BAR: u32 = QUAVERS_PER_BAR as u32 * STEPS_PER_QUAVER;

const MAX_CHORD: usize = 4;
/// C1 to C7.
const PITCHES: RangeInclusive<i32> = 24..=96;

/// Adds one bar to the end of `track`, and gives its faults.
pub fn add_bar(track: &mut Track, bar: &str) -> Vec<String> {
    let start = track.steps;
    track.steps += STEPS_PER_BAR;
    let quavers = bar.split_whitespace().count();
    if quavers != QUAVERS_PER_BAR {
        return vec![format!(
            "the bar {} has {quavers} quavers; write {QUAVERS_PER_BAR}, with | between bars",
            quoted(bar.trim())
        )];
    }
    let starts = (start..).step_by(STEPS_PER_QUAVER as usize);
    let words = bar.split_whitespace().zip(starts);
    words.filter_map(|(word, start)| add_quaver(&mut track.notes, word, start).err()).collect()
}

// ANCHOR: interpreter-quaver
fn add_quaver(notes: &mut Vec<TuneNote>, word: &str, start: u32) -> Result<(), String> {
    match word.split_once(',') {
        None => add_sound(notes, word, start, STEPS_PER_QUAVER),
        Some((_, second)) if second.contains(',') => {
            Err(format!("{} has too many commas; a quaver holds two semiquavers", quoted(word)))
        }
        Some((first, second)) => {
            add_sound(notes, first, start, 1)?;
            add_sound(notes, second, start + 1, 1)
        }
    }
}
// ANCHOR_END: interpreter-quaver

fn add_sound(notes: &mut Vec<TuneNote>, word: &str, start: u32, length: u32) -> Result<(), String> {
    match word {
        "." => {}
        "-" => {
            // After a rest nothing is sounding, and so the rest goes on.
            let sounding = |note: &&mut TuneNote| note.start + note.length == start;
            notes.iter_mut().rev().take_while(sounding).for_each(|note| note.length += length);
        }
        _ if word.split('+').count() > MAX_CHORD => {
            return Err(format!("{} is over the limit of {MAX_CHORD} notes a chord", quoted(word)));
        }
        _ => {
            for name in word.split('+') {
                notes.push(TuneNote { pitch: pitch(name)?, start, length });
            }
        }
    }
    Ok(())
}

/// The pitch of a name such as `F#4`.
fn pitch(name: &str) -> Result<i32, String> {
    let class = name.strip_suffix(|last: char| last.is_ascii_digit()).and_then(pitch_class);
    let octave = name.chars().next_back().and_then(|last| last.to_digit(10));
    match class.zip(octave).map(|(class, octave)| class + 12 * (octave as i32 + 1)) {
        Some(pitch) if PITCHES.contains(&pitch) => Ok(pitch),
        Some(_) => Err(format!("{} is out of range; notes go from C1 to C7", quoted(name))),
        None => Err(format!(
            "{} is not a note; write one like C4, F#5 or Bb3, or - to hold, or . to rest",
            quoted(name)
        )),
    }
}

/// The semitones above C of a name with no octave, such as `F#`.
pub fn pitch_class(name: &str) -> Option<i32> {
    let (letter, accidental) = name.split_at_checked(1)?;
    let natural = "c d ef g a b".find(&letter.to_ascii_lowercase())? as i32;
    match accidental {
        "" => Some(natural),
        "#" | "♯" => Some(natural + 1),
        "b" | "B" | "♭" => Some(natural - 1),
        _ => None,
    }
}
