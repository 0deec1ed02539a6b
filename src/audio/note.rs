//! One sound, as the engine asks the mixer for it. Nothing here depends on the sample rate.

use crate::content::tune::Instrument;

/// Which volume setting a note answers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bus {
    Music,
    Effects,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    pub bus: Bus,
    /// In semitones; middle C is 60.
    pub pitch: i32,
    /// Semitones a second, up or down.
    pub slide: f32,
    /// From 0 to 1.
    pub level: f32,
    /// From -100 at the left to 100 at the right.
    pub pan: i32,
    /// Seconds to its start: from the latest beat for music, from now for an effect.
    pub delay: f32,
    /// Seconds from its start until it is let go.
    pub length: f32,
}

/// The frequency in hertz of a pitch in semitones.
pub fn frequency(pitch: i32) -> f32 {
    440.0 * ((pitch - 69) as f32 / 12.0).exp2()
}
