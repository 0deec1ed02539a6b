//! Change request 3: one key does two things
//!
//! A player writes:
//!
//! > When I turn the volume down with Left, my ship moves too. When I press Escape, every panel
//! > closes at once.
//!
//! The team decides:
//!
//! > A key does one thing. If it has a meaning for several open panels, the newest of them gets
//! > it, and the older ones must not even see it. The player can still fire while the volume panel
//! > is open, because Space means nothing to that panel. A key with no meaning for any open panel
//! > gives `Action::Beep`. A panel that is finished goes away, and all the others stay.
//! >
//! > Other teams will add panels. Which keys those want may change from one moment to the next, and
//! > `Screen` must not need to change for them.
//!
//! 1. Choose the pattern that fits best, and name it in `PATTERN`. `Pattern` has a variant for each
//!    lesson, written like `Pattern::FactoryMethod`.
//! 2. Say why in the comment above it, and name one pattern that you decided against. That comment
//!    is for a person to read: the marker does not judge it.
//! 3. Build it: write `Screen`, and types of your own for the three panels. Each panel's rules are
//!    in the comment above its function. A key that those do not mention has no meaning.
//!
//! Keep the name and type of `PATTERN`, the name `Screen`, and the name and signature of every
//! `pub fn`. `Panel` and the other types are in `exercises/given/request_3.rs`.

use super::Pattern;
use super::given::{Action, Key, MAX_NAME_LETTERS, MAX_VOLUME, Panel, Reply};

// I chose this because ...
pub const PATTERN: Pattern = Pattern::NotChosen;

/// The open panels. Give it any fields that you need.
pub struct Screen;

impl Screen {
    /// A screen with no panels.
    pub fn new() -> Self {
        todo!("write `Screen::new`")
    }

    pub fn open(&mut self, panel: Box<dyn Panel>) {
        todo!("write `Screen::open`")
    }

    /// The one thing that the game should do for `key`.
    pub fn press(&mut self, key: Key) -> Action {
        todo!("write `Screen::press`")
    }
}

/// Left and Right give `MoveShip`, and Space gives `Fire`. It never closes.
pub fn ship_controls() -> Box<dyn Panel> {
    todo!("write `ship_controls`")
}

/// Left lowers the volume by 1 and Right raises it by 1, within 0 to `MAX_VOLUME`. Both give
/// `SetVolume`, even at a limit. Escape closes the panel with `Nothing`.
pub fn volume_panel(volume: u32) -> Box<dyn Panel> {
    todo!("write `volume_panel`")
}

/// The name starts empty. A letter is added to it if it has fewer than `MAX_NAME_LETTERS`, and
/// gives `ShowName` in either case. Enter closes the panel with `SaveName`, but has no meaning
/// while the name is empty. Escape closes the panel with `Nothing`.
pub fn name_panel() -> Box<dyn Panel> {
    todo!("write `name_panel`")
}
