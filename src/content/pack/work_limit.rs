//! Stops the reading of a zip that is all work and no text.
//!
//! False ends keep the search for its index going, and a megabyte of empty blocks keeps a
//! decompressor busy for seconds. Such work is counted and not timed, since a browser has no
//! `Instant`, and so that every machine refuses the same zips.

use std::io::{self, ErrorKind, Read, Seek, SeekFrom};

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use zip::CompressionMethod;

use crate::content::text::MAX_BYTES;

/// In all the files that are read. A real pack has a few for each.
pub const MAX_BLOCKS: usize = 1 << 18;
/// In bytes read. It is enough to search the largest zip from end to end, twice.
const MAX_WORK: usize = 256 << 20;
/// A seek counts as this many bytes.
const SEEK_COST: usize = 512;

/// Whether a file is packed into more bytes than any tool would need for it.
pub fn is_padded(packed: u64, expanded: u64) -> bool {
    packed > expanded + expanded / 8 + 1024
}

/// How many Deflate blocks `packed` has, as far as just past `limit`. Where they cannot be counted,
/// as in Deflate64 or after damage, every two bytes pass for one.
pub fn count_blocks(method: CompressionMethod, mut packed: &[u8], limit: usize) -> usize {
    const FLAGS: u32 = inflate_flags::TINFL_FLAG_STOP_ON_BLOCK_BOUNDARY
        | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
    match method {
        CompressionMethod::Deflated => {}
        CompressionMethod::Deflate64 => return packed.len() / 2,
        _ => return 0,
    }
    let (mut state, mut text, mut length) = (DecompressorOxide::new(), vec![0; MAX_BYTES], 0);
    for blocks in 1..=limit {
        let (status, read, written) = decompress(&mut state, packed, &mut text, length, FLAGS);
        (packed, length) = (&packed[read..], length + written);
        if status != TINFLStatus::BlockBoundary {
            return blocks + packed.len() / 2;
        }
    }
    limit + 1
}

/// Counts what is asked of a reader, and fails once that is too much.
pub struct WorkLimit<R> {
    inner: R,
    left: usize,
}

impl<R> WorkLimit<R> {
    pub fn new(inner: R) -> Self {
        Self { inner, left: MAX_WORK }
    }

    fn spend(&mut self, work: usize) -> io::Result<()> {
        self.left = self.left.saturating_sub(work);
        if self.left == 0 { Err(ErrorKind::QuotaExceeded.into()) } else { Ok(()) }
    }
}

// ANCHOR: decorator-read
impl<R: Read> Read for WorkLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.spend(length).map(|()| length)
    }
}
// ANCHOR_END: decorator-read

impl<R: Seek> Seek for WorkLimit<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.spend(SEEK_COST).and_then(|()| self.inner.seek(to))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reader_that_is_sent_round_and_round_is_stopped() {
        let mut reader = WorkLimit::new(io::Cursor::new([0; 8]));
        assert!((0..1_000_000).any(|_| reader.rewind().is_err()));
        assert!(reader.read(&mut [0]).is_err());
    }
}
