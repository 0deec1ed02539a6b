//! What to call a control in a prompt: the name that is printed on the player's own keyboard.

use crate::controls::{Control, ControlScheme, InputAction, KeyCode, PadButton};
use crate::storage::Settings;
use crate::storage::settings::TouchScheme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keys,
    Pad,
    Mouse,
    Touch,
}

#[derive(Debug, Default)]
pub struct KeyLabels {
    /// What the keyboard's layout types with each key that types anything.
    printed: Vec<(KeyCode, char)>,
    /// The one that was used last.
    pub device: Device,
}

impl KeyLabels {
    pub fn set_layout(&mut self, printed: impl IntoIterator<Item = (KeyCode, char)>) {
        self.printed = printed.into_iter().collect();
    }

    /// The capital letter, figure or sign on `key`.
    pub fn printed_on(&self, key: KeyCode) -> Option<char> {
        let ours = || key.to_string().parse().ok();
        self.printed.iter().find(|it| it.0 == key).map(|it| it.1).or_else(ours).map(capital)
    }

    /// What pressing `key` types: that, or a figure of the keypad.
    pub fn typed_by(&self, key: KeyCode) -> Option<char> {
        self.printed_on(key).or_else(|| key.to_string().strip_prefix("Num")?.parse().ok())
    }

    pub fn name(&self, control: Control) -> String {
        match control {
            Control::Key(KeyCode::LEFT) | Control::Pad(PadButton::LEFT) => "←".to_owned(),
            Control::Key(KeyCode::UP) | Control::Pad(PadButton::UP) => "↑".to_owned(),
            Control::Key(KeyCode::RIGHT) | Control::Pad(PadButton::RIGHT) => "→".to_owned(),
            Control::Key(KeyCode::DOWN) | Control::Pad(PadButton::DOWN) => "↓".to_owned(),
            Control::Key(KeyCode::ESCAPE) => "Esc".to_owned(),
            Control::Key(key) => self.printed_on(key).map_or_else(|| key.to_string(), String::from),
            Control::Pad(button) => button.to_string(),
        }
    }

    /// Whether the player is on a pad or a touch screen, and so has no keys to type with.
    pub fn has_a_and_b(&self) -> bool {
        matches!(self.device, Device::Pad | Device::Touch)
    }

    pub fn confirm(&self) -> &'static str {
        if self.has_a_and_b() { "A" } else { "Enter" }
    }

    pub fn back(&self) -> &'static str {
        if self.has_a_and_b() { "B" } else { "Esc" }
    }

    /// What to press for `action`, for each of the `players`.
    pub fn prompt(&self, action: InputAction, players: usize, settings: &Settings) -> String {
        match (self.device, action) {
            (Device::Touch, InputAction::Throw) => return "A".to_owned(),
            (Device::Touch, InputAction::Tug) => return "B".to_owned(),
            (Device::Mouse, InputAction::Throw) => return "Click".to_owned(),
            (Device::Mouse, InputAction::Tug) => return "Right click".to_owned(),
            _ => {}
        }
        let schemes = self.schemes(players).iter().chain([&ControlScheme::Shared]);
        let controls = schemes.filter_map(|&scheme| settings.bound(scheme, action).iter().next());
        controls.map(|control| self.name(control)).collect::<Vec<_>>().join("/")
    }

    /// What moves the ship left and right, for each of the `players`.
    pub fn steering(&self, players: usize, settings: &Settings) -> String {
        match (self.device, settings.touch) {
            (Device::Touch, TouchScheme::Slide) => return "Sliding".to_owned(),
            (Device::Touch, TouchScheme::Pads) => return "← →".to_owned(),
            (Device::Mouse, _) => return "The mouse".to_owned(),
            _ => {}
        }
        let pair = |&scheme: &ControlScheme| {
            let first = |direction| settings.bound(scheme, direction).iter().next();
            let name = |direction| first(direction).map_or_default(|control| self.name(control));
            [InputAction::Left, InputAction::Right].map(name).join(" ")
        };
        self.schemes(players).iter().map(pair).collect::<Vec<_>>().join(" / ")
    }

    fn schemes(&self, players: usize) -> &'static [ControlScheme] {
        match (self.device == Device::Pad, players) {
            (true, _) => &[ControlScheme::Pad],
            (false, 1) => &[ControlScheme::Solo],
            (false, _) => &[ControlScheme::Player1, ControlScheme::Player2],
        }
    }
}

/// A letter whose capital is two letters, as that of ß is, stays as it is.
fn capital(letter: char) -> char {
    letter.to_uppercase().to_string().parse().unwrap_or(letter)
}
