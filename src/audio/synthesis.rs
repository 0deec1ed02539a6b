//! Waves made from nothing: ringing partials, steady loops and filtered noise.

use std::f64::consts::{PI, TAU};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Frames a second in every sample, whatever the device plays at.
pub const SAMPLE_RATE: f64 = 32_768.0;
/// Frames in a loop: one second, so that any whole number of hertz joins up with itself.
pub const LOOP_FRAMES: usize = SAMPLE_RATE as usize;

/// A sine wave that dies away.
#[derive(Clone, Copy)]
pub struct Partial {
    pub hertz: f64,
    pub level: f64,
    /// How fast it dies: it falls to about a third in `1 / decay` seconds.
    pub decay: f64,
}

/// A string, and how it is played.
pub struct PluckedString {
    pub harmonics: u32,
    /// How far along it is plucked. Near the end is bright; the middle is hollow.
    pub plucked_at: f64,
    /// How steeply the harmonics weaken. A pick is about 1, a fingertip about 2.
    pub softness: f64,
    pub decay: f64,
    /// How much faster each harmonic dies than the one below it.
    pub damping: f64,
}

impl PluckedString {
    pub fn partials(&self, hertz: f64) -> Vec<Partial> {
        let partial = |harmonic: f64| Partial {
            hertz: hertz * harmonic,
            level: (PI * harmonic * self.plucked_at).sin() / harmonic.powf(self.softness),
            decay: self.decay + self.damping * (harmonic - 1.0),
        };
        (1..=self.harmonics).map(f64::from).map(partial).collect()
    }
}

/// A wave that is worked out as it is read. Stored whole, the longest would add a fifth of a
/// megabyte to the game's memory.
pub trait Waveform: ExactSizeIterator<Item = f32> + Clone {}

impl<T: ExactSizeIterator<Item = f32> + Clone> Waveform for T {}

/// A dying sine. Each of its values follows from the two before, which spares a `sin` a frame.
fn oscillator(Partial { hertz, level, decay }: Partial) -> impl FnMut() -> f32 + Clone {
    let (turn, shrink) = (TAU * hertz / SAMPLE_RATE, (-decay / SAMPLE_RATE).exp());
    let (push, drag) = (2.0 * shrink * turn.cos(), shrink * shrink);
    let (mut now, mut next) = (0.0, level * shrink * turn.sin());
    move || {
        let value = now;
        (now, next) = (next, push * next - drag * now);
        value as f32
    }
}

/// The sum of `partials`, all struck at once.
pub fn sum_of_sines(seconds: f64, partials: &[Partial]) -> impl Waveform + use<> {
    let mut sines: Vec<_> = partials.iter().copied().map(oscillator).collect();
    (0..(seconds * SAMPLE_RATE) as usize).map(move |_| sines.iter_mut().map(|sine| sine()).sum())
}

/// Noise in a band around `hertz`, dying away at the rate `decay`.
pub fn noise(seconds: f64, hertz: f64, decay: f64) -> impl Waveform {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
    let tuning = 2.0 * (PI * hertz / SAMPLE_RATE).sin();
    let (mut low, mut band, mut smooth) = (0.0, 0.0, 0.0);
    (0..(seconds * SAMPLE_RATE) as usize).map(move |index| {
        low += tuning * band;
        band += tuning * (random.random_range(-1.0..1.0) - low - band);
        smooth += tuning * (band - smooth);
        (smooth * (-decay * index as f64 / SAMPLE_RATE).exp()) as f32
    })
}

/// Eases a wave in over `attack` seconds and out over its last third, so neither end clicks.
pub fn fade_ends(wave: impl Waveform, attack: f64) -> impl Waveform {
    let ease = |frames: usize, of: usize| {
        let part = (frames as f32 / of as f32).min(1.0);
        part * part * (3.0 - 2.0 * part)
    };
    let (rise, length) = ((attack * SAMPLE_RATE) as usize, wave.len());
    let eased = move |(at, value)| value * ease(at, rise) * ease(length - 1 - at, length / 3);
    wave.enumerate().map(eased)
}

/// The wave in 16 bits, as loud as will fit.
pub fn quantise(wave: impl Waveform) -> Box<[i16]> {
    let peak = wave.clone().fold(f32::MIN_POSITIVE, |peak, value| peak.max(value.abs()));
    let scale = f32::from(i16::MAX) / peak;
    wave.map(|value| (value * scale) as i16).collect()
}
