//! Keys and pad buttons under our own names.
//!
//! SDL's names for keys differ between systems, so a saved binding never uses them.

use std::fmt;

/// A key by its position: its USB HID usage id, which is also its SDL scancode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct KeyCode(pub u16);

/// Runs of keys with consecutive ids, named for what a US keyboard prints on them.
const KEY_NAMES: &[(u16, &str)] = &[
    (4, "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0"),
    (40, "Enter Escape Backspace Tab Space Minus Equals LeftBracket RightBracket Backslash"),
    (50, "Hash Semicolon Apostrophe Grave Comma Period Slash CapsLock"),
    (58, "F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 PrintScreen ScrollLock Pause"),
    (73, "Insert Home PageUp Delete End PageDown Right Left Down Up"),
    (83, "NumLock NumDivide NumMultiply NumMinus NumPlus NumEnter"),
    (89, "Num1 Num2 Num3 Num4 Num5 Num6 Num7 Num8 Num9 Num0 NumPeriod IsoBackslash Menu"),
    (224, "LeftCtrl LeftShift LeftAlt LeftMeta RightCtrl RightShift RightAlt RightMeta"),
];

/// Any key outside the table is this word and its id, so that every key can be bound.
const UNNAMED_KEY: &str = "key";

impl KeyCode {
    // The keys that work menus, whatever is bound.
    pub const R: Self = Self(21);
    pub const ENTER: Self = Self(40);
    pub const ESCAPE: Self = Self(41);
    pub const BACKSPACE: Self = Self(42);
    pub const SPACE: Self = Self(44);
    pub const RIGHT: Self = Self(79);
    pub const LEFT: Self = Self(80);
    pub const DOWN: Self = Self(81);
    pub const UP: Self = Self(82);
    pub const NUM_ENTER: Self = Self(88);

    pub const TAB: Self = Self(43);
    pub const LEFT_CTRL: Self = Self(224);
    pub const LEFT_ALT: Self = Self(226);
    pub const LEFT_META: Self = Self(227);
    pub const RIGHT_CTRL: Self = Self(228);
    pub const RIGHT_ALT: Self = Self(230);
    pub const RIGHT_META: Self = Self(231);

    pub(super) fn works_menus(self) -> bool {
        (Self::RIGHT..=Self::UP).contains(&self)
            || [Self::ENTER, Self::NUM_ENTER, Self::SPACE, Self::ESCAPE, Self::BACKSPACE]
                .contains(&self)
    }

    pub fn names() -> impl Iterator<Item = (Self, &'static str)> {
        KEY_NAMES.iter().flat_map(|(first, names)| (*first..).map(Self).zip(names.split(' ')))
    }

    /// The key of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        find(Self::names(), name)
            .or_else(|| name.to_lowercase().strip_prefix(UNNAMED_KEY)?.parse().ok().map(Self))
    }
}

impl fmt::Display for KeyCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::names().find(|(key, _)| key == self) {
            Some((_, name)) => f.write_str(name),
            None => write!(f, "{UNNAMED_KEY}{}", self.0),
        }
    }
}

/// A pad's button, numbered as SDL's controller API numbers them, and then the two triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PadButton(u8);

const PAD_NAMES: &str = "A B X Y Back Guide Start LeftStick RightStick LeftShoulder RightShoulder \
    Up Down Left Right Share Paddle1 Paddle2 Paddle3 Paddle4 Touchpad LeftTrigger RightTrigger";

impl PadButton {
    pub const A: Self = Self(0);
    pub const B: Self = Self(1);
    pub const UP: Self = Self(11);
    pub const DOWN: Self = Self(12);
    pub const LEFT: Self = Self(13);
    pub const RIGHT: Self = Self(14);
    pub const LEFT_TRIGGER: Self = Self(21);
    pub const RIGHT_TRIGGER: Self = Self(22);

    /// The button that SDL gives this number, if we know it.
    pub fn numbered(number: u8) -> Option<Self> {
        (number < Self::LEFT_TRIGGER.0).then_some(Self(number))
    }

    pub fn names() -> impl Iterator<Item = (Self, &'static str)> {
        (0..).map(Self).zip(PAD_NAMES.split(' '))
    }

    /// The button of this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        find(Self::names(), name)
    }
}

impl fmt::Display for PadButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(PAD_NAMES.split(' ').nth(self.0.into()).unwrap_or_default())
    }
}

fn find<T>(mut names: impl Iterator<Item = (T, &'static str)>, wanted: &str) -> Option<T> {
    names.find(|(_, name)| name.eq_ignore_ascii_case(wanted)).map(|(found, _)| found)
}

/// Anything that a player can press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
pub enum Control {
    #[strum(to_string = "{0}")]
    Key(KeyCode),
    #[strum(to_string = "{0}")]
    Pad(PadButton),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_key_and_button_is_found_again_by_its_name_in_any_case() {
        for key in (0..512).map(KeyCode) {
            assert_eq!(KeyCode::named(&key.to_string().to_uppercase()), Some(key));
        }
        for (button, _) in PadButton::names() {
            assert_eq!(PadButton::named(&button.to_string().to_lowercase()), Some(button));
        }
    }

    #[test]
    fn each_run_of_names_ends_on_the_id_that_sdl_gives_that_key() {
        let ids = [39, 49, 57, 72, 82, 88, 101, 231];
        let names = ["0", "Backslash", "CapsLock", "Pause", "Up", "NumEnter", "Menu", "RightMeta"];
        assert_eq!(ids.map(|id| KeyCode(id).to_string()), names);
        assert_eq!(PadButton::numbered(20), PadButton::named("Touchpad"));
        assert_eq!(PadButton::numbered(21), None);
    }
}
