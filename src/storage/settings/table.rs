//! The one table that declares every setting.
//!
//! The [`Settings`] struct, its defaults, the options screen, `settings.toml` and the manual all
//! follow from it. To add a setting, add a row.

use strum::VariantNames;

use super::{Difficulty, Floss, Setting, SettingKind, SettingValue, TouchScheme, VideoPath};
use crate::controls::ControlScheme::{self, *};
use crate::controls::Controls;
use crate::controls::InputAction::*;

/// Turns each `key: Type = default, kind, label, help;` into a field and a [`Setting`].
macro_rules! settings {
    ($($group:literal {
        $($key:ident: $type:ty = $default:expr, $kind:ident $(($($detail:expr),*))?,
            $label:literal, $help:literal;)*
    })*) => {
        /// Everything that a player can choose. A field's name is its key in `settings.toml`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[doc = $help] pub $key: $type,)*)*
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($($key: $default,)*)* }
            }
        }

        /// Every setting, in the order of the options screen.
        pub static SETTINGS: &[Setting] = &[$($(Setting {
            key: stringify!($key),
            group: $group,
            label: $label,
            help: $help,
            kind: SettingKind::$kind $(($($detail),*))?,
            get: |settings| SettingValue::$kind(settings.$key.into()),
            set: |settings, value| if let SettingValue::$kind(value) = value {
                settings.$key = value.try_into().unwrap_or(settings.$key);
            },
        },)*)*];
    };
}

fn keys(names: &str) -> Controls {
    controls(Shared, names)
}

fn controls(scheme: ControlScheme, names: &str) -> Controls {
    let control = |name| scheme.control_named(name).expect("the table names real controls");
    names.split(' ').map(control).collect()
}

settings! {
    "Sound" {
        music_volume: u8 = 70, Percent(0, 100), "Music", "How loud the tunes are.";
        effects_volume: u8 = 80, Percent(0, 100), "Effects", "How loud everything else is.";
        mute: bool = false, Toggle, "Mute", "Silences the game and keeps the volumes.";
    }
    "Picture" {
        full_screen: bool = false, Toggle, "Full screen", "Fills the display.";
        high_contrast: bool = false, Toggle, "High contrast", "Bright, plain, square stitches.";
        flashes: bool = true, Toggle, "Flashes", "Turn off if flashing troubles you.";
        shake: bool = true, Toggle, "Shake", "Turn off to keep the cloth still.";
        floss: Floss = Floss::Rose, Choice(Floss::VARIANTS),
            "Floss", "The colour of your tether. Medals unlock more.";
        video: VideoPath = VideoPath::Auto, Choice(VideoPath::VARIANTS),
            "Video path", "How to draw, from the next start.";
    }
    "Play" {
        difficulty: Difficulty = Difficulty::Standard, Choice(Difficulty::VARIANTS),
            "Difficulty", "The difficulty of the next game.";
        game_speed: u8 = 100, Percent(50, 100),
            "Game speed", "More time to react. Such scores are marked.";
        auto_throw: bool = false, Toggle, "Auto throw", "Throws whenever the needle is home.";
        dead_zone: u8 = 30, Percent(5, 90),
            "Dead zone", "How far a stick leans before it counts.";
        touch: TouchScheme = TouchScheme::Slide, Choice(TouchScheme::VARIANTS),
            "Touch", "Steer by sliding a thumb, or by two pads.";
    }
    "Keys alone" {
        solo_left: Controls = keys("Left A"), Binding(Solo, Left), "Left", "Moves left.";
        solo_right: Controls = keys("Right D"), Binding(Solo, Right), "Right", "Moves right.";
        solo_throw: Controls = keys("Space Up W"), Binding(Solo, Throw), "Throw", "Throws the needle.";
        solo_tug: Controls = keys("Down S"), Binding(Solo, Tug), "Tug", "Snags the needle.";
    }
    "Player 1" {
        player1_left: Controls = keys("A"), Binding(Player1, Left), "Left", "Moves left.";
        player1_right: Controls = keys("D"), Binding(Player1, Right), "Right", "Moves right.";
        player1_throw: Controls = keys("W"), Binding(Player1, Throw), "Throw", "Throws the needle.";
        player1_tug: Controls = keys("S"), Binding(Player1, Tug), "Tug", "Snags the needle.";
    }
    "Player 2" {
        player2_left: Controls = keys("Left"), Binding(Player2, Left), "Left", "Moves left.";
        player2_right: Controls = keys("Right"), Binding(Player2, Right), "Right", "Moves right.";
        player2_throw: Controls = keys("Up"), Binding(Player2, Throw), "Throw", "Throws the needle.";
        player2_tug: Controls = keys("Down"), Binding(Player2, Tug), "Tug", "Snags the needle.";
    }
    "Other keys" {
        key_pause: Controls = keys("Escape P"), Binding(Shared, Pause), "Pause", "Pauses the game.";
        key_mute: Controls = keys("M"), Binding(Shared, Mute), "Mute", "Turns the sound off or on.";
        key_full_screen: Controls = keys("F11"), Binding(Shared, FullScreen),
            "Full screen", "Alt+Enter does this too.";
        key_picture: Controls = keys("F12"), Binding(Shared, Picture), "Picture", "Saves a picture.";
        key_underside: Controls = keys("F1"), Binding(Shared, Underside),
            "Underside", "Turns the cloth over.";
    }
    "Pad" {
        pad_left: Controls = controls(Pad, "Left"), Binding(Pad, Left), "Left", "Moves left, as the stick does.";
        pad_right: Controls = controls(Pad, "Right"), Binding(Pad, Right),
            "Right", "Moves right, as the stick does.";
        pad_throw: Controls = controls(Pad, "A"), Binding(Pad, Throw), "Throw", "Throws the needle.";
        pad_tug: Controls = controls(Pad, "B"), Binding(Pad, Tug), "Tug", "Snags the needle.";
        pad_pause: Controls = controls(Pad, "Start"), Binding(Pad, Pause), "Pause", "Pauses the game.";
    }
}
