//! One sample for each instrument. Every other pitch is the same sample, read faster or slower.

use std::sync::Arc;

use strum::IntoEnumIterator;

use super::note::frequency;
use super::synthesis::{
    LOOP_FRAMES, Partial, PluckedString, SAMPLE_RATE, Waveform, fade_ends, noise, quantise,
    sum_of_sines,
};
use crate::content::tune::Instrument;
use crate::patterns::proxy::Service;

const DULCIMER: PluckedString =
    PluckedString { harmonics: 11, plucked_at: 0.14, softness: 1.15, decay: 2.2, damping: 1.3 };
const HARP: PluckedString =
    PluckedString { harmonics: 10, plucked_at: 0.27, softness: 1.4, decay: 2.3, damping: 1.8 };
const PLUCK: PluckedString =
    PluckedString { harmonics: 7, plucked_at: 0.22, softness: 1.5, decay: 13.0, damping: 10.0 };
const BASS: PluckedString =
    PluckedString { harmonics: 12, plucked_at: 0.17, softness: 1.4, decay: 1.9, damping: 1.3 };

/// Things that are struck: each partial's multiple of the pitch, its level and its decay.
type Overtones = [(f64, f64, f64); 4];
const BELL: Overtones = [(1.0, 1.0, 3.2), (2.0, 0.22, 5.0), (3.01, 0.12, 9.0), (5.4, 0.1, 22.0)];
const CLACK: Overtones = [(2.0, 0.7, 70.0), (3.1, 1.0, 85.0), (5.3, 0.6, 130.0), (8.9, 0.4, 210.0)];
const THUD: Overtones = [(0.3, 1.0, 17.0), (0.48, 0.6, 26.0), (0.81, 0.4, 42.0), (1.4, 0.25, 75.0)];

/// Things that are held: each partial's hertz and level. One that is a hertz off makes it breathe.
const DRONE: [(f64, f64); 6] =
    [(220.0, 1.0), (440.0, 0.4), (441.0, 0.14), (660.0, 0.16), (659.0, 0.06), (880.0, 0.05)];
const REED: [(f64, f64); 6] =
    [(220.0, 1.0), (440.0, 0.2), (660.0, 0.45), (880.0, 0.1), (1100.0, 0.2), (1540.0, 0.07)];

/// An instrument's wave, and how to play it.
pub struct Sample {
    pub frames: Box<[i16]>,
    /// Its pitch when it is read at the rate that it was made at.
    pub hertz: f32,
    /// Whether it goes round until it is let go. If so, its last frame repeats its first.
    pub looped: bool,
    /// Seconds that it takes to swell, beyond what is in the wave.
    pub attack: f32,
    /// Seconds that it takes to fade when it is let go.
    pub release: f32,
}

impl Sample {
    fn of(instrument: Instrument) -> Self {
        // A tune writes unpitched instruments at middle C.
        let middle_c = f64::from(frequency(60));
        match instrument {
            Instrument::Dulcimer => {
                // A second string, very slightly sharp, gives the shimmer of a double course.
                let mut twin = DULCIMER.partials(441.1);
                twin.iter_mut().for_each(|partial| partial.level *= 0.4);
                let partials = [DULCIMER.partials(440.0), twin].concat();
                Self::once(440.0, sum_of_sines(1.7, &partials), 0.002, 0.4)
            }
            Instrument::Harp => Self::once(330.0, pluck(1.7, 330.0, &HARP), 0.003, 0.5),
            Instrument::Pluck => Self::once(440.0, pluck(0.35, 440.0, &PLUCK), 0.002, 0.15),
            Instrument::Bass => Self::once(110.0, pluck(1.5, 110.0, &BASS), 0.005, 0.15),
            Instrument::Bell => Self::once(880.0, strike(1.3, 880.0, BELL), 0.002, 0.6),
            Instrument::Clack => Self::once(middle_c, strike(0.08, middle_c, CLACK), 0.001, 0.1),
            Instrument::Thud => Self::once(middle_c, strike(0.3, middle_c, THUD), 0.003, 0.2),
            Instrument::Brush => Self::once(middle_c, noise(0.2, 2200.0, 17.0), 0.025, 0.1),
            Instrument::Drone => Self::held(DRONE, 0.35, 0.45),
            Instrument::Reed => Self::held(REED, 0.015, 0.05),
        }
    }

    fn once(hertz: f64, wave: impl Waveform, onset: f64, release: f32) -> Self {
        let frames = quantise(fade_ends(wave, onset));
        Self { frames, hertz: hertz as f32, looped: false, attack: 0.0, release }
    }

    fn held(partials: [(f64, f64); 6], attack: f32, release: f32) -> Self {
        let steady = partials.map(|(hertz, level)| Partial { hertz, level, decay: 0.0 });
        let frames = quantise(sum_of_sines((LOOP_FRAMES + 1) as f64 / SAMPLE_RATE, &steady));
        Self { frames, hertz: steady[0].hertz as f32, looped: true, attack, release }
    }
}

fn pluck(seconds: f64, hertz: f64, string: &PluckedString) -> impl Waveform {
    sum_of_sines(seconds, &string.partials(hertz))
}

fn strike(seconds: f64, hertz: f64, modes: Overtones) -> impl Waveform {
    let partial =
        |(ratio, level, decay): (f64, _, _)| Partial { hertz: hertz * ratio, level, decay };
    sum_of_sines(seconds, &modes.map(partial))
}

/// The real subject behind the mixer's background proxy.
pub struct SampleBank(Vec<Arc<Sample>>);

impl SampleBank {
    pub fn synthesise() -> Self {
        Self(Instrument::iter().map(Sample::of).map(Arc::new).collect())
    }
}

impl Service<Instrument> for SampleBank {
    /// The bank keeps its own share, so a voice that ends never frees a sample.
    type Reply = Option<Arc<Sample>>;

    fn ask(&self, instrument: Instrument) -> Self::Reply {
        self.0.get(instrument as usize).cloned()
    }
}
