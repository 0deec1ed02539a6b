//! One note being played: a place in a sample, a speed through it, and a loudness in each ear.

use std::f32::consts::FRAC_PI_4;
use std::sync::Arc;

use super::note::{Bus, Note};
use super::note_cache::{NoteCache, WaveSource};
use super::resampler::{INTERPOLATION_STEPS, Resampler};
use super::samples::Sample;
use super::simd::{GainRamp, add_scaled};

/// Sound is mixed this many frames at a time. Loudness is worked out once a block, and glides.
pub const BLOCK_FRAMES: usize = 128;
/// The left channel and then the right, from -1 to 1. They are separate so that loops vectorise.
pub type Block = [[f32; BLOCK_FRAMES]; 2];
pub const SILENCE: Block = [[0.0; BLOCK_FRAMES]; 2];

/// How far to one side a sound at the wall is. All the way is harsh in headphones.
const STEREO_WIDTH: f32 = 0.75;

pub struct Voice {
    pub bus: Bus,
    source: WaveSource,
    /// Frames since it began; below zero while it waits.
    age: i64,
    /// The age at which it has faded to nothing.
    end: i64,
    /// The frames that it takes to swell, and to fade.
    attack: f32,
    release: f32,
    pan_gains: [f32; 2],
    /// The gain at which the last block ended, where the next must begin.
    gain: Option<f32>,
    cut_short: bool,
}

impl Voice {
    /// A voice that begins `note` after `wait` frames, of which `rate` make a second.
    pub fn new(
        note: Note,
        sample: Arc<Sample>,
        wait: i64,
        rate: f32,
        cache: &mut NoteCache,
    ) -> Self {
        let angle = (1.0 + STEREO_WIDTH * note.pan.clamp(-100, 100) as f32 / 100.0) * FRAC_PI_4;
        let level = note.level / f32::from(i16::MAX) / INTERPOLATION_STEPS as f32;
        let end = ((note.length + sample.release) * rate) as i64;
        let (attack, release) = (sample.attack * rate, sample.release * rate);
        let resampler = Resampler::new(&note, sample, rate);
        Self {
            bus: note.bus,
            age: -wait,
            end,
            attack,
            release,
            source: cache.open_source(&note, resampler, wait as usize, end as usize + BLOCK_FRAMES),
            pan_gains: [angle.cos() * level, angle.sin() * level],
            gain: None,
            cut_short: false,
        }
    }

    pub fn is_over(&self) -> bool {
        self.age >= self.end
    }

    /// How long it has sounded, if it is sounding and has not been cut short.
    pub fn sounding_for(&self) -> Option<i64> {
        (self.age >= 0 && !self.cut_short).then_some(self.age)
    }

    /// Fades it from its present loudness within `frames`. One that has not begun never will.
    pub fn cut_short(&mut self, frames: i64) {
        self.cut_short = true;
        if self.age <= 0 {
            self.end = self.age;
        } else if self.end > self.age + frames {
            self.release = frames as f32 / self.fading(self.age);
            self.end = self.age + frames;
        }
    }

    /// Adds its next block to `block`, reaching the bus's gain `bus_gain` by the end.
    pub fn mix_into(&mut self, block: &mut Block, bus_gain: f32, cache: &mut NoteCache) {
        let first = (-self.age).max(0) as usize;
        self.age += BLOCK_FRAMES as i64;
        let frame_count @ 1.. = BLOCK_FRAMES.saturating_sub(first) else { return };

        let gain = self.gain.unwrap_or_else(|| self.envelope(0) * bus_gain);
        let target = self.envelope(self.age) * bus_gain;
        let glide = (target - gain) / frame_count as f32;
        self.gain = Some(target);

        let values = cache.read_block(&mut self.source, frame_count);
        if values.len() < frame_count {
            self.end = self.age;
        }
        add_scaled(
            block,
            first,
            values,
            GainRamp { start: gain, step: glide, pan_gains: self.pan_gains },
        );
    }

    /// The fade is squared, to die away as a string does.
    fn envelope(&self, age: i64) -> f32 {
        let swell = if (age as f32) < self.attack { age as f32 / self.attack } else { 1.0 };
        swell * self.fading(age).powi(2)
    }

    fn fading(&self, age: i64) -> f32 {
        ((self.end - age) as f32 / self.release).clamp(0.0, 1.0)
    }
}
