//! From what a player does to what it means.
//!
//! The platform reports [`InputEvent`]s. [`InputState`] remembers what is held, and turns that
//! into the buttons of a game's tick or the [`Intent`]s of a menu.

mod intent;
mod labels;
mod state;
mod steering;

pub use intent::Intent;
pub use labels::{Device, KeyLabels};
pub use state::InputState;
pub use steering::mouse_player;

pub use crate::controls::Direction;
use crate::controls::{Control, Controls, InputAction, KeyCode, PadButton};
use crate::patterns::geometry::Point;
use crate::storage::Settings;

const SHORTCUTS: [InputAction; 3] =
    [InputAction::Mute, InputAction::FullScreen, InputAction::Picture];

/// Something that happened at the keyboard, a pad, the mouse, a touch screen or the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEvent {
    Pressed(RawInput),
    Released(RawInput),
    /// A key was pressed while these, of Ctrl, Alt and Super, were held.
    Chord(Controls, KeyCode),
    /// How far the stick of the pad in `port` leans, from -100 (left or up) to 100.
    StickMoved {
        port: usize,
        axis: Axis,
        percent: i32,
    },
    /// The mouse is over this stitch.
    MouseMoved(Point),
    /// The left button went down, or a finger tapped. The button's release is a [`Self::Released`].
    Clicked(Point),
    /// A finger came down, anywhere.
    Touched,
    /// The finger that steers this player's ship moved, by so many of the rules' fine units.
    Slid {
        player: usize,
        by: i32,
    },
    /// It was lifted.
    SlideEnded(usize),
    /// Mute, the Underside or the like was asked for without its key.
    Shortcut(InputAction),
    /// The wheel turned, away from the player if positive.
    Scrolled(i32),
    /// The pad in this port was pulled out.
    PadLost(usize),
    /// The window lost the keyboard, so it will not hear of keys being let go.
    FocusLost,
    /// The process stood still for a while.
    Stalled,
    /// The window was closed.
    Closed,
}

impl InputEvent {
    /// `key` was pressed while `modifiers` were held.
    pub fn of_key(key: KeyCode, modifiers: Controls) -> Self {
        if modifiers.is_empty() {
            Self::Pressed(RawInput::Key(key))
        } else {
            Self::Chord(modifiers, key)
        }
    }
}

/// Anything that is either down or up. Pads are told apart by their port, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RawInput {
    Key(KeyCode),
    Button(usize, PadButton),
    /// A stick that is leaning out of its dead zone.
    Stick(usize, Direction),
    Mouse(MouseButton),
    /// One of a player's buttons on a touch screen.
    Touch(usize, TouchButton),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseButton {
    Left,
    Middle,
    Right,
}

/// They work as a pad's do, before any is rebound.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum TouchButton {
    Left,
    Right,
    Up,
    Down,
    A,
    B,
    Pause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Horizontal,
    Vertical,
}

impl RawInput {
    /// What this is called in the settings. Only keys and pads' buttons can be rebound.
    pub fn control(self) -> Option<Control> {
        match self {
            Self::Key(key) => Some(Control::Key(key)),
            Self::Button(_, button) => Some(Control::Pad(button)),
            Self::Stick(..) | Self::Mouse(_) | Self::Touch(..) => None,
        }
    }

    /// What it is bound to, in any scheme.
    pub fn actions(self, settings: &Settings) -> impl Iterator<Item = InputAction> + use<> {
        let bound = self.control().map(|it| settings.actions(it)).into_iter().flatten();
        bound.map(|(_, action)| action).chain(self.fixed_action())
    }

    /// What it does in a game, if it cannot be rebound.
    fn fixed_action(self) -> Option<InputAction> {
        use RawInput::{Mouse, Stick, Touch};
        Some(match self {
            Stick(_, Direction::Left) | Touch(_, TouchButton::Left) => InputAction::Left,
            Stick(_, Direction::Right) | Touch(_, TouchButton::Right) => InputAction::Right,
            Mouse(MouseButton::Left) | Touch(_, TouchButton::A) => InputAction::Throw,
            Mouse(MouseButton::Right) | Touch(_, TouchButton::B) => InputAction::Tug,
            Mouse(MouseButton::Middle) | Touch(_, TouchButton::Pause) => InputAction::Pause,
            _ => return None,
        })
    }

    fn device(self) -> Device {
        match self {
            Self::Key(_) => Device::Keys,
            Self::Button(..) | Self::Stick(..) => Device::Pad,
            Self::Mouse(_) => Device::Mouse,
            Self::Touch(..) => Device::Touch,
        }
    }

    /// Whether it is one of the keys that work on every screen.
    pub fn is_shortcut(self, settings: &Settings) -> bool {
        self.actions(settings).any(|action| SHORTCUTS.contains(&action))
    }

    pub fn port(self) -> Option<usize> {
        match self {
            Self::Key(_) | Self::Mouse(_) | Self::Touch(..) => None,
            Self::Button(port, _) | Self::Stick(port, _) => Some(port),
        }
    }
}
