//! Whether an honest ggrs could have sent a packet.
//!
//! ggrs trusts its peer: a packet that runs too far ahead, or whose compression is broken, makes it
//! panic or allocate without limit. A panic cannot be caught in a browser, so each packet is read
//! here first. ggrs keeps its fields private, and [`Body`] repeats them. That is why `Cargo.toml`
//! holds ggrs to one version.

use ggrs::Frame;
use serde::Deserialize;

use super::prediction::WINDOW;
use super::rollback::CHECK_EVERY;

/// How far an honest player can be past the last buttons that they have heard of.
const FURTHEST: i64 = WINDOW as i64 + 2;
const OLDEST_CHECKSUM: Frame = 30 * CHECK_EVERY as Frame;
/// Two for its length, and one for the buttons.
const BYTES_A_FRAME: usize = 3;

#[derive(Deserialize)]
#[cfg_attr(test, derive(Debug, serde::Serialize))]
#[allow(dead_code, reason = "a field that is not checked must still be read past")]
pub enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        /// Whether each player is disconnected, and their last frame.
        players: Vec<(bool, Frame)>,
        disconnects: bool,
        start: Frame,
        acknowledges: Frame,
        compressed: Vec<u8>,
    },
    InputAck(Frame),
    /// How far ahead the sender is, and the time in milliseconds.
    QualityReport(i16, u128),
    /// The time from a report.
    QualityReply(u128),
    ChecksumReport(u128, Frame),
    KeepAlive,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    Sound,
    /// It is of no use, but could have been held up on its way.
    Stale,
    Impossible,
}

#[derive(Default)]
pub struct PacketCheck {
    /// The time in the last report that was sent.
    last_report: Option<u128>,
}

impl PacketCheck {
    pub fn note_sent(&mut self, packet: &[u8]) {
        if let Some(Body::QualityReport(_, time)) = body_of(packet) {
            self.last_report = Some(time);
        }
    }

    /// Judges a packet that comes when this machine is at frame `now`.
    pub fn judge(&self, packet: &[u8], now: Frame) -> Verdict {
        let furthest = i64::from(now) + FURTHEST;
        let is_possible = match body_of(packet) {
            None => false,
            Some(Body::Input { players, disconnects, start, acknowledges, compressed }) => {
                let frames = expanded_length(&compressed).map(|it| (it / BYTES_A_FRAME) as i64);
                let last = frames.map(|frames| i64::from(start) + frames - 1);
                let is_in_reach =
                    |last| last <= furthest && last <= i64::from(acknowledges) + FURTHEST;
                // Leaving is said through the relay.
                !disconnects
                    && players.len() == 2
                    && players.iter().all(|(is_disconnected, _)| !is_disconnected)
                    && start >= 0
                    && last.is_some_and(is_in_reach)
            }
            // ggrs would keep each of these for ever, as it has no checksum left to compare.
            Some(Body::ChecksumReport(_, frame)) if frame < now - OLDEST_CHECKSUM => {
                return Verdict::Stale;
            }
            Some(Body::ChecksumReport(_, frame)) if frame % CHECK_EVERY as Frame != 0 => false,
            Some(Body::ChecksumReport(_, frame)) => (0..=furthest).contains(&i64::from(frame)),
            Some(Body::QualityReply(time))
                if self.last_report.is_none_or(|it| it.abs_diff(time) > 2000) =>
            {
                return Verdict::Stale;
            }
            Some(_) => true,
        };
        if is_possible { Verdict::Sound } else { Verdict::Impossible }
    }
}

/// Whether ggrs waits for the answer to `packet`, or measures the round trip by it.
pub fn is_timed(packet: &[u8]) -> bool {
    use Body::{QualityReply, QualityReport, SyncReply, SyncRequest};
    matches!(
        body_of(packet),
        Some(SyncRequest(_) | SyncReply(_) | QualityReport(..) | QualityReply(_))
    )
}

fn body_of(packet: &[u8]) -> Option<Body> {
    bincode::deserialize(packet).ok().map(|(_session, body): (u16, Body)| body)
}

/// The length of what the `bitfield-rle` crate would make of `bytes`, if it is whole and short.
fn expanded_length(mut bytes: &[u8]) -> Option<usize> {
    let mut length = 0;
    while !bytes.is_empty() {
        // Each run begins with a number, in seven bits a byte. Two bytes are enough for any here.
        let (header, rest) = match *bytes {
            [low @ ..128, ref rest @ ..] => (usize::from(low), rest),
            [low, high @ ..128, ref rest @ ..] => {
                (usize::from(low - 128) + 128 * usize::from(high), rest)
            }
            _ => return None,
        };
        let is_repeat = header % 2 == 1;
        length += if is_repeat { header / 4 } else { header / 2 };
        bytes = if is_repeat { rest } else { rest.get(header / 2..)? };
    }
    (length <= 4 * WINDOW * BYTES_A_FRAME).then_some(length)
}
