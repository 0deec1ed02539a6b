//! What the rest of the game knows about awards. You cannot change this file.

/// The name of an award.
pub type Award = &'static str;

/// Something that has happened in a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A missile has hit an alien.
    Hit,
    /// A missile has missed.
    Miss,
    /// The player has lost a ship.
    ShipLost,
    /// The wave has no aliens left. This follows the `Hit` on its last alien.
    WaveCleared,
    /// The player has won an award for the first time.
    AwardWon(Award),
}

/// Something that wants to know what happens in a game.
pub trait Listener {
    /// Hears an event. Returns an award if this event earns it, even if the player has it already.
    fn notify(&mut self, event: Event) -> Option<Award>;
}
