//! What one client sends to another, through the relay.
//!
//! Each message says all that the sender has agreed to so far, and not what has just changed. So a
//! message that is lost with a dropped link needs no mending: the next one says the same.

use serde::{Deserialize, Serialize};

use super::feed::Part;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    /// In the menus, and not yet ready for a game.
    #[default]
    Choosing,
    /// For a game to begin.
    Ready,
    Playing,
    Paused,
    /// The results of a level.
    Reading,
    /// The window is minimised, or the tab is behind another.
    Hidden,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Status {
    /// The id of the sender's feed: the game that is being offered, fetched or played.
    pub game: u32,
    pub activity: Activity,
    /// How much of that feed the sender has.
    pub length: u32,
    /// Whether the sender wants to be sent what follows.
    pub wants_more: bool,
    /// Whether the sender has that game to themselves now.
    pub has_parted: bool,
    /// The tick at which they found the two games to differ, or 0.
    pub differs_at: u32,
    /// The tick at which a bot has been told to stop, or 0.
    pub stops_at: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct PeerMessage {
    pub status: Status,
    /// ggrs's own messages.
    pub packets: Vec<Vec<u8>>,
    /// It is empty if none was asked for.
    pub part: Part,
}

impl PeerMessage {
    pub fn encode(&self) -> Vec<u8> {
        bincode::serialize(self).expect("it holds only numbers")
    }

    pub fn decode(bytes: &[u8]) -> Option<Self> {
        bincode::deserialize(bytes).ok()
    }
}
