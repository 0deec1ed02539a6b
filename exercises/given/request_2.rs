//! What the rest of the game knows about high scores. You cannot change this file.

/// Why a call failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Error {
    /// The server cannot be reached. A connection that gives this error never works again.
    Offline,
    /// The server cannot answer this call. The connection is still good.
    Busy,
    /// This player may not send scores.
    NotAllowed,
}

/// The high scores. Every screen of the game uses them through this trait.
pub trait Scores {
    /// The best score on a level, or `None` if nobody has played it.
    fn best(&mut self, level: u32) -> Result<Option<u32>, Error>;

    /// Sends a score. The server decides whether it is the new best.
    fn submit(&mut self, level: u32, score: u32) -> Result<(), Error>;
}

/// What the machine offers.
pub trait Machine {
    /// Opens a new connection to the score server. This is slow, and so is every call on it.
    fn connect(&self) -> Result<Box<dyn Scores>, Error>;

    /// The time in seconds. It never goes back.
    fn now(&self) -> u64;
}

/// Who is playing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Player {
    Member,
    Guest,
}

/// An answer may be used again while it is less than this many seconds old.
pub const FRESH_SECONDS: u64 = 60;
