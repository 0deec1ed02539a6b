//! The bytes of a replay. `design/formats.md` lays them out.
//!
//! What can be refused from the first few bytes is refused before anything is unpacked.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use xxhash_rust::xxh3::xxh3_64;

use super::Replay;
use super::header::{Header, MAX_TEXT, ReplayInfo};
use crate::content::inputs::MAX_TICKS;
use crate::content::{Problem, Problems};
use crate::game::RULES_VERSION;

pub(super) const MAGIC: &[u8; 16] = b"Mothloom replay\n";
const FORMAT: u32 = 1;
/// JSON spells a quote, a tab or a line break with two characters.
const MAX_HEADER: usize = 2 * MAX_TEXT;
/// The most that a replay can take, even if none of it could be compressed.
pub const MAX_BYTES: usize = 32 << 20;
const COMPRESSION: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    #[error("is not a Mothloom replay; make one with --record")]
    Foreign,
    #[error("is in replay format {0}, from a newer Mothloom; this one reads up to format {FORMAT}")]
    NewerFormat(u32),
    #[error("was played by rules {0}, from a newer Mothloom; this one has rules {RULES_VERSION}")]
    NewerRules(u32),
    #[error("is over the limit of 24 hours of replay")]
    TooLong,
    #[error("unpacks to more than the limit of 24 hours of replay and one pack")]
    TooLarge,
    #[error("has been cut short or altered; fetch a whole copy")]
    Damaged,
}

impl ReplayError {
    pub fn is_newer(self) -> bool {
        matches!(self, Self::NewerFormat(_) | Self::NewerRules(_))
    }
}

impl Replay {
    pub fn encode(&self) -> Vec<u8> {
        let header = serde_json::to_vec(&Header::of(self)).expect("it holds numbers and text");
        seal([FORMAT, self.rules, self.ticks()], &[&*header, &self.inputs, &self.marks].concat())
    }

    /// The replay in `bytes`, which came from `file`.
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, Problems> {
        let (rules, header, ticks) =
            unpack(bytes).map_err(|fault| Problem::in_file(file, fault.to_string()))?;
        let (inputs, marks) = ticks.split_at(ticks.len() / 2);
        header.into_replay(rules, inputs, marks).map_err(|Problems(inner)| {
            let blame = |problem| Problem::in_file(file, format!("carries a bad file: {problem}"));
            Problems(inner.into_iter().map(blame).collect())
        })
    }
}

/// What the replay in `bytes` is of, without reading its content.
pub fn info_of(bytes: &[u8]) -> Result<ReplayInfo, ReplayError> {
    unpack(bytes).map(|(_, header, _)| header.label)
}

/// A file of the format, rules and ticks in `numbers`, that holds `body`.
pub(super) fn seal(numbers: [u32; 3], body: &[u8]) -> Vec<u8> {
    let numbers = numbers.map(u32::to_le_bytes);
    let mut bytes = [MAGIC, numbers.as_flattened(), &compress_to_vec(body, COMPRESSION)].concat();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// The rules' version, the header, and every input followed by every mark.
fn unpack(bytes: &[u8]) -> Result<(u32, Header, Vec<u8>), ReplayError> {
    let is_cut = !bytes.is_empty() && MAGIC.starts_with(bytes);
    let fault = if is_cut { ReplayError::Damaged } else { ReplayError::Foreign };
    let mut rest = bytes.strip_prefix(MAGIC).ok_or(fault)?;
    let format = take_number(&mut rest)?;
    if format > FORMAT {
        return Err(ReplayError::NewerFormat(format));
    }
    let (rules, ticks) = (take_number(&mut rest)?, take_number(&mut rest)?);
    if ticks > MAX_TICKS || bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLong);
    }
    let (packed, hash) = rest.split_last_chunk().ok_or(ReplayError::Damaged)?;
    if format == 0 || xxh3_64(&bytes[..bytes.len() - hash.len()]) != u64::from_le_bytes(*hash) {
        return Err(ReplayError::Damaged);
    }
    if rules > RULES_VERSION {
        return Err(ReplayError::NewerRules(rules));
    }
    let tail = 2 * ticks as usize;
    let mut body = decompress_to_vec_with_limit(packed, MAX_HEADER + tail).map_err(|error| {
        let is_full = error.status == miniz_oxide::inflate::TINFLStatus::HasMoreOutput;
        if is_full { ReplayError::TooLarge } else { ReplayError::Damaged }
    })?;
    let tail = body.split_off(body.len().checked_sub(tail).ok_or(ReplayError::Damaged)?);
    let header = serde_json::from_slice::<Header>(&body).ok();
    let header = header.filter(|header| header.is_possible(ticks)).ok_or(ReplayError::Damaged)?;
    Ok((rules, header, tail))
}

fn take_number(bytes: &mut &[u8]) -> Result<u32, ReplayError> {
    let (number, rest) = bytes.split_first_chunk().ok_or(ReplayError::Damaged)?;
    *bytes = rest;
    Ok(u32::from_le_bytes(*number))
}
