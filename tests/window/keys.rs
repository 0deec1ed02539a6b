//! Other keyboard layouts, and chords.

use std::fs;

use super::PRACTICE;
use super::stage::{Stage, USUAL_SCREEN, VideoPath};

on_both_video_paths!(
    escape_pauses_from_wherever_the_layout_has_put_it,
    a_chord_is_not_its_bare_key,
    initials_are_typed_in_the_layouts_capitals_and_on_the_keypad,
);

/// Keys by the X server's own numbers, which no layout changes.
const CAPS_LOCK: u8 = 66;
const RIGHT_OF_P: u8 = 34;
const RIGHT_OF_L: u8 = 47;
const KEYPAD_7: u8 = 79;

fn with_layout(video: VideoPath, layout: &str) -> Stage {
    let stage = Stage::empty(video, USUAL_SCREEN);
    // The first key that is sent brings a keyboard with a layout of its own.
    stage.xdotool("key Shift_L");
    let set = stage.command("setxkbmap").args(layout.split(' ')).status();
    assert!(set.expect("setxkbmap is needed; scripts/test installs it").success());
    stage
}

fn escape_pauses_from_wherever_the_layout_has_put_it(video: VideoPath) {
    let mut stage = with_layout(video, "-option caps:swapescape");
    stage.start(PRACTICE, &[]);
    stage.steer_to_both_selvedges();
    stage.xdotool(&format!("key {CAPS_LOCK}"));
    stage.until_on("Pause");
    stage.xdotool(&format!("key {CAPS_LOCK}"));
    stage.until_on("Play");
}

fn a_chord_is_not_its_bare_key(video: VideoPath) {
    let stage = Stage::open(video, "");
    stage.xdotool("key super+m ctrl+m ctrl+Return alt+KP_Enter");
    let settings = || stage.text_of(".config/mothloom/settings.toml");
    stage.until("full screen", || settings().contains("\nfull_screen = true"));
    assert!(settings().contains("\nmute = false") && !stage.log().contains("screen: Modes"));
    stage.xdotool("key m");
    stage.until("silence", || settings().contains("\nmute = true"));
}

fn initials_are_typed_in_the_layouts_capitals_and_on_the_keypad(video: VideoPath) {
    let mut stage = with_layout(video, "de");
    fs::create_dir(stage.file("pack")).unwrap();
    fs::write(stage.file("pack/one.toml"), super::ONE_MOTH).unwrap();
    stage.start("play --pack pack", &[]);
    stage.hold("space", |_| stage.log().contains("screen: Ending"));
    stage.until("the score", || {
        stage.is_on("GameOver") || {
            stage.xdotool("key Return sleep 2");
            false
        }
    });
    // The screen is deaf for its first half second.
    stage.xdotool(&format!("sleep 2 key {RIGHT_OF_P} {RIGHT_OF_L} {KEYPAD_7} Escape"));
    stage.until_on("Scores");
    let progress = stage.text_of(".local/share/mothloom/progress.jsonl");
    assert!(progress.contains("\"initials\":\"ÜÖ7\""), "{progress}");
}
