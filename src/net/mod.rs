//! Play between two machines: rollback with ggrs, over a WebSocket to a relay.
//!
//! Start with [`Room`], the only part that the screens and the command line talk to.
//! `design/network.md` has the whole picture.

// A place in a room, and what its players agree on.
mod room;

// One game between two players.
mod cue_ledger;
mod packet_check;
mod prediction;
mod rollback;
mod round;

// What one client sends to another.
mod feed;
mod peer_message;
mod proposal;

// The way to the relay.
mod address;
mod connection;
pub mod protocol;
pub mod room_code;
mod socket;

#[cfg(test)]
pub mod tests;

pub use address::{RoomAddress, USUAL_PORT};
pub use peer_message::Activity;
pub use proposal::Proposal;
pub use room::{Room, Wait};
pub use round::{Parting, Step};
pub use socket::{Message, Network, Socket, SocketEvent};

/// Only clients with the same one can share a room. `build.rs` takes the fingerprint.
pub const RELEASE: &str = concat!(env!("CARGO_PKG_VERSION"), "-", env!("CODE_FINGERPRINT"));
