//! What each cue sounds like: a few notes, written in degrees of the scale so that they suit
//! whichever tune is playing.
//!
//! Good news rises, on strings and bells. Bad news falls. Only threats are heard on the reed.

use smallvec::SmallVec;

use super::note::{Bus, Note};
use crate::content::tune::Instrument::{
    self, Bass, Bell, Brush, Clack, Dulcimer, Harp, Pluck, Reed, Thud,
};
use crate::content::tune::MusicalKey;
use crate::game::cues::SoundKind;

/// A thread sounds one note lower for each this many stitches of its length.
const STITCHES_PER_NOTE: i32 = 11;
/// The notes of the shortest and the longest thread, in steps of the five-note scale.
const HIGHEST_STRING: i32 = 9;
const LOWEST_STRING: i32 = -4;
/// The notes of a cut's chord, one for each alien, in those steps from the thread's own note.
const CHORD: [i32; 6] = [0, 3, 5, -2, 7, 8];
/// A cut of this many aliens has a bass note and a bell as well.
const BIG_CUT: u32 = 4;

/// Milliseconds for which a note is left to ring, unless it says otherwise.
const DEFAULT_LENGTH: u16 = 700;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuSound {
    Move,
    Confirm,
    Back,
    Refuse,
}

/// The notes of one sound. Until it is played in a key, each `pitch` is a degree of the scale.
pub type SoundEffect = SmallVec<Note, 12>;

/// Here a level is a percentage, and times are in milliseconds.
fn on(instrument: Instrument, degree: i32, level: u8) -> Note {
    let (bus, level, length) = (Bus::Effects, f32::from(level) / 100.0, seconds(DEFAULT_LENGTH));
    Note { instrument, bus, pitch: degree, slide: 0.0, level, pan: 0, delay: 0.0, length }
}

fn seconds(milliseconds: u16) -> f32 {
    f32::from(milliseconds) / 1000.0
}

impl Note {
    fn after(self, delay: u16) -> Self {
        Self { delay: self.delay + seconds(delay), ..self }
    }

    fn lasting(self, length: u16) -> Self {
        Self { length: seconds(length), ..self }
    }

    /// By `slide` semitones a second.
    fn sliding(self, slide: i8) -> Self {
        Self { slide: slide.into(), ..self }
    }

    /// This note again and again, `gap` apart, at each of `degrees` above its own.
    fn run(self, degrees: &[i32], gap: u16) -> SoundEffect {
        let nth = |(degree, index)| Self { pitch: self.pitch + degree, ..self }.after(index * gap);
        degrees.iter().zip(0..).map(nth).collect()
    }
}

/// Notes and runs of notes, as one phrase.
macro_rules! phrase {
    ($($note:expr),* $(; $($run:expr),*)?) => {
        [$($note),*].into_iter()$($(.chain($run))*)?.collect()
    };
}

pub fn of_menu(sound: MenuSound) -> SoundEffect {
    match sound {
        MenuSound::Move => phrase![on(Clack, 4, 22), on(Pluck, 7, 26)],
        MenuSound::Confirm => on(Harp, 4, 48).lasting(250).run(&[0, 3], 70),
        MenuSound::Back => on(Pluck, 4, 48).run(&[0, -4], 70),
        MenuSound::Refuse => on(Thud, 3, 50).run(&[0, 0], 110),
    }
}

pub fn of_cue(kind: SoundKind, key: MusicalKey) -> SoundEffect {
    let rung = |count: u32| key.pentatonic(count.min(8) as i32);
    match kind {
        // The engine plays a beat from the tune.
        SoundKind::Beat { .. } => SoundEffect::new(),
        SoundKind::Throw => phrase![on(Brush, 0, 30).sliding(50), on(Clack, -3, 20)],
        SoundKind::Snag => phrase![on(Clack, 2, 42)],
        SoundKind::Spear => phrase![on(Thud, 7, 36), on(Pluck, 4, 44), on(Pluck, 7, 44).after(45)],
        SoundKind::Wound => phrase![on(Thud, 4, 44), on(Pluck, 0, 44).sliding(-14)],
        SoundKind::Glance => phrase![on(Clack, 9, 24); on(Bell, 18, 24).run(&[0, 1], 12)],
        SoundKind::Cut { length, aliens } => cut(length, aliens, key),
        SoundKind::ChainRaised(chain) => {
            on(Bell, 7, 30).lasting(300).run(&[rung(chain.saturating_sub(1)), rung(chain)], 75)
        }
        SoundKind::ChainBroken => on(Pluck, 2, 38).sliding(-5).run(&[0, -2, -5], 85),
        SoundKind::Shiver => on(Reed, 11, 11).lasting(25).run(&[0, 1, 0, 1], 55),
        SoundKind::Drop => phrase![on(Reed, 9, 14).lasting(110).sliding(-45), on(Brush, -7, 12)],
        SoundKind::Dive => {
            phrase![on(Reed, 14, 24).lasting(520).sliding(-26), on(Brush, -9, 30).sliding(-12)]
        }
        SoundKind::Hatch => {
            phrase![on(Pluck, 9, 36).after(170).sliding(20); on(Clack, 7, 26).run(&[0, 2, 5], 50)]
        }
        SoundKind::Spin => on(Pluck, 11, 22).run(&[0, -2, -1, -3, -2, -4], 45),
        SoundKind::Snuff => phrase![on(Brush, 7, 36).sliding(-70), on(Bell, 14, 12).lasting(60)],
        SoundKind::Burn => phrase![on(Brush, -12, 34); on(Clack, 14, 10).run(&[0, 3, -1], 37)],
        SoundKind::Mend => on(Harp, 7, 32).lasting(120).run(&[0, 2, 0, 4], 55),
        SoundKind::Yarn(held) => phrase![on(Pluck, 7 + rung(held), 38).sliding(4)],
        SoundKind::Charm => on(Bell, 7, 34).lasting(400).run(&[0, 2, 4, 7, 9, 11], 50),
        SoundKind::CharmEnded => on(Bell, 11, 22).lasting(200).run(&[0, -2, -4], 120),
        SoundKind::Thimble => phrase![on(Clack, 5, 44), on(Bell, 4, 48), on(Bell, 11, 30)],
        SoundKind::Knot => {
            phrase![on(Thud, 0, 50); on(Dulcimer, 0, 36).run(&[0, 11, 2, 9, 4, 7], 35)]
        }
        SoundKind::Wall => phrase![on(Clack, -7, 26)],
        SoundKind::LifeLost => phrase![
            on(Thud, -2, 90), on(Bass, -7, 64).sliding(-7), on(Brush, -10, 40);
            on(Dulcimer, 8, 40).lasting(100).sliding(-4).run(&[0, -2, -5, -7], 95),
            on(Clack, 0, 22).after(420).run(&[0, -1, -2], 90)
        ],
        SoundKind::WaveStarted => {
            phrase![on(Thud, 0, 40).after(330); on(Clack, -4, 28).run(&[0, 1, 2, 3, 4, 5], 55)]
        }
        SoundKind::BossWarning => phrase![;
            on(Reed, -3, 30).lasting(130).run(&[0, 1, 0], 190),
            on(Reed, 4, 18).lasting(130).run(&[0, 1, 0], 190)
        ],
        SoundKind::BossOpen => {
            phrase![on(Bell, 14, 36).after(240); on(Dulcimer, 0, 46).run(&[0, 4, 7], 80)]
        }
        SoundKind::BossPhase => phrase![
            on(Bell, -7, 56).lasting(1500), on(Bass, -14, 60);
            on(Thud, 0, 66).run(&[0, 0, -2], 150)
        ],
        SoundKind::Cleared => phrase![
            on(Bass, -7, 60).after(660), on(Bell, 14, 34).after(660);
            on(Dulcimer, 0, 48).lasting(160).run(&[4, 7, 9, 8, 11, 13], 110),
            on(Harp, 0, 38).after(660).lasting(1200).run(&[0, 4, 9, 14], 25)
        ],
        SoundKind::Lost => phrase![
            on(Bass, -14, 60).after(1040).lasting(1500);
            on(Harp, 0, 52).run(&[7, 4, 2, 1, 0], 260)
        ],
    }
}

/// The thread's own note, and one more strummed after it for each further alien that falls.
fn cut(length: i32, aliens: u32, key: MusicalKey) -> SoundEffect {
    let string = (HIGHEST_STRING - length.max(0) / STITCHES_PER_NOTE).max(LOWEST_STRING);
    let chord = CHORD.map(|step| key.pentatonic(string + step));
    let mut phrase: SoundEffect = phrase![on(Clack, 11, 20)];
    if aliens == 0 {
        phrase.push(on(Harp, chord[0], 50).lasting(150));
        return phrase;
    }
    phrase.push(on(Harp, chord[0], 80));
    phrase.extend(on(Harp, 0, 46).after(28).run(&chord[1..chord.len().min(aliens as usize)], 28));
    if aliens >= BIG_CUT {
        phrase
            .extend([on(Bass, chord[0].rem_euclid(7) - 14, 60), on(Bell, chord[2], 26).after(150)]);
    }
    phrase
}
