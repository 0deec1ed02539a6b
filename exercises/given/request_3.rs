//! What the rest of the game knows about keys and panels. You cannot change this file.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Left,
    Right,
    Space,
    Enter,
    Escape,
    Letter(char),
}

/// What the game does because of a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Moves the ship: -1 is left, and 1 is right.
    MoveShip(i32),
    Fire,
    SetVolume(u32),
    /// Shows the name that has been typed so far.
    ShowName(String),
    SaveName(String),
    /// The key is taken, but the game does nothing. No older panel sees the key.
    Nothing,
    /// Tells the player that the key has no meaning now.
    Beep,
}

/// A panel's answer to a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// The key means nothing to this panel.
    NoMeaning,
    /// The key means this action.
    Act(Action),
    /// The key means this action, and the panel is finished.
    ActAndClose(Action),
}

/// A part of the screen that can react to keys.
pub trait Panel {
    fn press(&mut self, key: Key) -> Reply;
}

pub const MAX_VOLUME: u32 = 10;
pub const MAX_NAME_LETTERS: usize = 3;
