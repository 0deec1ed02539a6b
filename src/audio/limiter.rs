//! Keeps the mix from clipping. It holds one block back, so it can turn down before a peak comes.

use super::simd::FRAME_INDEXES;
use super::voice::{BLOCK_FRAMES, Block, SILENCE};

/// Nothing louder than this comes out.
pub const CEILING: f32 = 0.9;
/// About how long the gain takes to come back after a peak.
const RECOVERY_SECONDS: f32 = 0.25;

pub struct Limiter {
    held: Block,
    /// The most gain that the held block can bear.
    held_limit: f32,
    gain: f32,
    recovery: f32,
}

impl Limiter {
    pub fn new(rate: f32) -> Self {
        let recovery = BLOCK_FRAMES as f32 / (RECOVERY_SECONDS * rate);
        Self { held: SILENCE, held_limit: 1.0, gain: 1.0, recovery }
    }

    /// Takes `block`, and leaves the one before it in its place, turned down if need be.
    pub fn process(&mut self, block: &mut Block) {
        let limit = CEILING / find_peak(block);
        let recovered = self.gain + (1.0 - self.gain) * self.recovery;
        // The glide starts and ends within the held block's limit, so all of it is within.
        let target = recovered.min(limit).min(self.held_limit);
        let glide = (target - self.gain) / BLOCK_FRAMES as f32;
        std::mem::swap(block, &mut self.held);
        if self.gain.min(target) < 1.0 {
            for channel in block {
                for (value, index) in channel.iter_mut().zip(&FRAME_INDEXES) {
                    *value *= self.gain + glide * index;
                }
            }
        }
        (self.gain, self.held_limit) = (target, limit);
    }
}

/// Returns the largest magnitude in `block`, or `CEILING` if that is larger.
fn find_peak(block: &Block) -> f32 {
    let magnitudes = block.as_flattened().iter().map(|value| value.abs());
    // This test vectorises, unlike `max`, and few blocks need more.
    let is_too_loud = magnitudes.clone().fold(false, |found, value| found | (value > CEILING));
    if is_too_loud { magnitudes.fold(CEILING, f32::max) } else { CEILING }
}
