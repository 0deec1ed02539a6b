//! The mixer's two inner loops, run with the widest vector instructions that the CPU has.
//!
//! No operation is fused or reordered, so every CPU gives the same samples.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x8, i32x8};

use super::voice::{BLOCK_FRAMES, Block};

/// 0.0, 1.0, 2.0 and so on. Loading these is faster than converting a loop counter.
pub const FRAME_INDEXES: [f32; BLOCK_FRAMES] = {
    let (mut indexes, mut index) = ([0.0; BLOCK_FRAMES], 0);
    while index < BLOCK_FRAMES {
        indexes[index] = index as f32;
        index += 1;
    }
    indexes
};

/// A voice's gain over one block.
#[derive(Clone, Copy)]
pub struct GainRamp {
    pub start: f32,
    /// The change after each frame.
    pub step: f32,
    /// A further factor for each channel.
    pub pan_gains: [f32; 2],
}

/// Adds `values`, scaled by `ramp`, to `block` from the frame `offset` on.
pub fn add_scaled(block: &mut Block, offset: usize, values: &[f32], ramp: GainRamp) {
    #[inline(always)]
    fn add(left: &mut [f32], right: &mut [f32], values: &[f32], ramp: GainRamp) {
        let frames = left.iter_mut().zip(right);
        for (((left, right), value), index) in frames.zip(values).zip(&FRAME_INDEXES) {
            let value = value * (ramp.start + ramp.step * index);
            *left += value * ramp.pan_gains[0];
            *right += value * ramp.pan_gains[1];
        }
    }
    let [left, right] = block;
    dispatch!(Level::new(), _ => add(&mut left[offset..], &mut right[offset..], values, ramp));
}

/// Starts loading the block that follows `values` in memory into the CPU's cache.
///
/// Cached notes do not fit in that cache, and waiting for them takes longer than mixing them.
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch_next_block(values: &[f32]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = Level::new().as_sse2() {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        const VALUES_PER_CACHE_LINE: usize = 16;
        fearless_simd::kernel!(
            fn prefetch(_sse2: Sse2, start: *const f32) {
                for offset in (0..BLOCK_FRAMES).step_by(VALUES_PER_CACHE_LINE) {
                    _mm_prefetch::<_MM_HINT_T0>(start.wrapping_add(offset).cast());
                }
            }
        );
        prefetch(sse2, values.as_ptr_range().end);
    }
}

/// Converts `block`, whose values must be from -1 to 1, to interleaved 16-bit frames.
pub fn convert_to_pcm(block: &Block, frames: &mut [[i16; 2]; BLOCK_FRAMES]) {
    // The compiler does not vectorise `as i16`, which must saturate.
    #[inline(always)]
    fn convert<S: Simd>(simd: S, block: &Block, frames: &mut [[i16; 2]; BLOCK_FRAMES]) {
        let mut integers = [[0; BLOCK_FRAMES]; 2];
        let outputs = integers.as_flattened_mut().as_chunks_mut::<8>().0;
        for (input, output) in block.as_flattened().as_chunks::<8>().0.iter().zip(outputs) {
            let scaled = f32x8::from_slice(simd, input) * f32::from(i16::MAX);
            scaled.to_int::<i32x8<S>>().store_slice(output);
        }
        for ((frame, left), right) in frames.iter_mut().zip(&integers[0]).zip(&integers[1]) {
            *frame = [*left as i16, *right as i16];
        }
    }
    dispatch!(Level::new(), simd => convert(simd, block, frames));
}
