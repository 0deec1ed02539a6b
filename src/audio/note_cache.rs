//! Memoises the output of [`Resampler`], which is most of the cost of mixing.
//!
//! A game repeats a few hundred distinct notes. The cache allocates, so only a recording enables it.

use std::collections::HashMap;

use super::note::Note;
use super::resampler::Resampler;
use super::simd::prefetch_next_block;
use super::voice::BLOCK_FRAMES;

/// Resampled values are equal for all notes with the same key.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    instrument: usize,
    pitch: i32,
    slide_bits: u32,
    /// A slide changes speed between blocks, so it depends on where in a block the note starts.
    block_offset: usize,
}

struct Entry {
    resampler: Resampler,
    /// The output of `resampler` so far.
    values: Vec<f32>,
    /// The length that has been counted against the cache's capacity.
    reserved_length: usize,
}

/// Where a voice reads its values from.
pub enum WaveSource {
    Uncached(Resampler),
    Cached { entry_index: usize, offset: usize },
}

pub struct NoteCache {
    entry_indexes: HashMap<Key, usize>,
    entries: Vec<Entry>,
    free_frames: usize,
    /// Holds the latest output of a resampler.
    buffer: [f32; BLOCK_FRAMES],
}

impl NoteCache {
    /// With a `frame_count` of 0, it never allocates.
    pub fn with_capacity(frame_count: usize) -> Self {
        let (entry_indexes, entries) = Default::default();
        Self { entry_indexes, entries, free_frames: frame_count, buffer: [0.0; BLOCK_FRAMES] }
    }

    /// Returns the source for `note`, which starts after `wait` frames and then reads at most
    /// `frame_count`. If that does not fit in the cache, the source is `resampler` itself.
    pub fn open_source(
        &mut self,
        note: &Note,
        resampler: Resampler,
        wait: usize,
        frame_count: usize,
    ) -> WaveSource {
        let key = Key {
            instrument: note.instrument as usize,
            pitch: note.pitch,
            slide_bits: note.slide.to_bits(),
            block_offset: if note.slide == 0.0 { 0 } else { wait % BLOCK_FRAMES },
        };
        let known_index = self.entry_indexes.get(&key).copied();
        let reserved_length = known_index.map_or(0, |index| self.entries[index].reserved_length);
        let growth = frame_count.saturating_sub(reserved_length);
        let Some(free_frames) = self.free_frames.checked_sub(growth) else {
            return WaveSource::Uncached(resampler);
        };
        self.free_frames = free_frames;
        let entry_index = *self.entry_indexes.entry(key).or_insert_with(|| {
            let values = Vec::with_capacity(frame_count);
            self.entries.push(Entry { resampler, values, reserved_length: 0 });
            self.entries.len() - 1
        });
        self.entries[entry_index].reserved_length += growth;
        WaveSource::Cached { entry_index, offset: 0 }
    }

    /// Returns the next `frame_count` values of `source`, or fewer at the end of its sample.
    pub fn read_block(&mut self, source: &mut WaveSource, frame_count: usize) -> &[f32] {
        let buffer = &mut self.buffer[..frame_count];
        match source {
            WaveSource::Uncached(resampler) => {
                let value_count = resampler.read_block(buffer);
                &buffer[..value_count]
            }
            WaveSource::Cached { entry_index, offset } => {
                let Entry { resampler, values, .. } = &mut self.entries[*entry_index];
                let (start, end) = (*offset, *offset + frame_count);
                if let Some(missing_count @ 1..) = end.checked_sub(values.len()) {
                    let value_count = resampler.read_block(&mut buffer[..missing_count]);
                    values.extend_from_slice(&buffer[..value_count]);
                }
                *offset = end.min(values.len());
                let block = &values[start..*offset];
                prefetch_next_block(block);
                block
            }
        }
    }
}
