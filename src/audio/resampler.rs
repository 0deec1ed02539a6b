//! Reads a sample at a note's pitch, by linear interpolation.

use std::sync::Arc;

use super::note::{Note, frequency};
use super::samples::Sample;
use super::synthesis::{LOOP_FRAMES, SAMPLE_RATE};
use super::voice::BLOCK_FRAMES;

/// A position in a sample is fixed-point, with this many fractional bits.
const FRACTION_BITS: u32 = 32;
const ONE_FRAME: f32 = (1u64 << FRACTION_BITS) as f32;
/// The number of steps between two frames of a sample. Output values are scaled by it.
pub const INTERPOLATION_STEPS: i32 = 1 << 15;

pub struct Resampler {
    sample: Arc<Sample>,
    position: u64,
    speed: f32,
    /// The factor by which `speed` changes after each block.
    slide: f32,
}

impl Resampler {
    /// `rate` is the output's frames per second.
    pub fn new(note: &Note, sample: Arc<Sample>, rate: f32) -> Self {
        Self {
            position: 0,
            speed: frequency(note.pitch) / sample.hertz * SAMPLE_RATE as f32 / rate,
            slide: (note.slide / 12.0 * BLOCK_FRAMES as f32 / rate).exp2(),
            sample,
        }
    }

    /// Writes the next block to `values`. Returns how many were written, which is fewer than
    /// requested only at the end of the sample.
    pub fn read_block(&mut self, values: &mut [f32]) -> usize {
        let wave = &*self.sample.frames;
        let index_mask = if self.sample.looped { LOOP_FRAMES - 1 } else { usize::MAX };
        let (mut position, step) = (self.position, (self.speed * ONE_FRAME) as u64);
        let mut value_count = 0;
        for value in values {
            let index = (position >> FRACTION_BITS) as usize & index_mask;
            let Some(&[current, next]) = wave.get(index..index + 2) else { break };
            let weight = (position as u32 >> (FRACTION_BITS - INTERPOLATION_STEPS.ilog2())) as i32;
            let (current, next) = (i32::from(current), i32::from(next));
            *value = (current * (INTERPOLATION_STEPS - weight) + next * weight) as f32;
            position = position.wrapping_add(step);
            value_count += 1;
        }
        self.position = position;
        self.speed *= self.slide;
        value_count
    }
}
