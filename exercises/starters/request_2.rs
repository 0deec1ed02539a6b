//! Change request 2: the high scores make the game slow
//!
//! A tester writes:
//!
//! > The game connects to the score server when it starts, and crashes if there is no network. The
//! > menu then asks the server for the same score on every frame. And guests can send scores.
//! >
//! > - Connect only when a call needs the server. Keep that connection for later calls.
//! > - Remember each level's answer to `best`. Ask again only when it is `FRESH_SECONDS` old, or
//! >   after a successful `submit` for that level.
//! > - A guest's `submit` fails with `NotAllowed`, and does not need the server.
//! > - Pass each error on to the screen, and do not try again within that call. An error is never
//! >   remembered, and fresh answers stay in use after it.
//! > - After `Offline`, the next call that needs the server makes a new connection.
//! >
//! > Neither the screens nor the server's code can change.
//!
//! 1. Choose the pattern that fits best, and name it in `PATTERN`. `Pattern` has a variant for each
//!    lesson, written like `Pattern::FactoryMethod`.
//! 2. Say why in the comment above it, and name one pattern that you decided against. That comment
//!    is for a person to read: the marker does not judge it.
//! 3. Build it, with types of your own behind `open_scores`.
//!
//! Keep the name and type of `PATTERN`, and the name and signature of `open_scores`. The traits are
//! in `exercises/given/request_2.rs`.

use super::Pattern;
use super::given::{Error, FRESH_SECONDS, Machine, Player, Scores};

// I chose this because ...
pub const PATTERN: Pattern = Pattern::NotChosen;

/// The game calls this once, when it starts, and lends the result to every screen.
pub fn open_scores(machine: Box<dyn Machine>, player: Player) -> Box<dyn Scores> {
    machine.connect().expect("there is no network")
}
