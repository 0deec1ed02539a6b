//! Starting, playing and pausing.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use super::PRACTICE;
use super::stage::{Stage, VideoPath, loudest};

on_both_video_paths!(
    enter_twice_plays_and_the_game_is_seen_and_heard,
    a_game_opens_playing_and_only_a_real_loss_of_focus_pauses,
    a_mouse_at_rest_chooses_nothing_and_a_click_does,
    the_mouse_plays_on_a_cloth_that_fills_an_odd_window,
    a_game_that_is_held_up_pauses,
    the_screen_saver_is_blocked_only_in_play,
);

fn enter_twice_plays_and_the_game_is_seen_and_heard(video: VideoPath) {
    let mut stage = Stage::open(video, "");
    stage.xdotool("key Return");
    stage.until_on("Modes");
    stage.xdotool("key Return");
    stage.until_logged("screen: Play");
    stage.steer_to_both_selvedges();

    // At the left selvedge, what the needle does is heard on the left.
    let before = stage.sound().len() / 2 * 2;
    stage.hold("space", |_| {
        stage.sound()[before..].as_chunks::<2048>().0.iter().any(|moment| {
            let side =
                |first: usize| moment[first..].iter().step_by(2).copied().collect::<Vec<_>>();
            loudest(&side(0)) > 1500 && loudest(&side(0)) / 3 > loudest(&side(1)) / 2
        })
    });
    assert!(loudest(&stage.sound()) < i16::MAX.unsigned_abs(), "the sound clips");

    stage.pause();
    stage.until_logged("the sound device is closed");
    let (picture, sound) = (stage.picture(), stage.sound());
    assert_eq!(picture.shuttle(), None, "a paused game is faded");
    assert_eq!(loudest(&sound[sound.len() - 2048..]), 0, "a paused game is silent");

    // SDL begins the file again when the device is opened again.
    fs::remove_file(stage.file("sound.raw")).unwrap();
    stage.hold("space", |_| loudest(&stage.sound()) > 1500);
    assert!(stage.close(), "{}", stage.log());
    assert!(stage.log().contains("through disk, 1024 frames"), "{}", stage.log());
}

fn a_game_opens_playing_and_only_a_real_loss_of_focus_pauses(video: VideoPath) {
    for flags in ["", "--fullscreen"] {
        let stage = Stage::open(video, &format!("{PRACTICE} {flags}"));
        stage.steer_to_both_selvedges();
        stage.xdotool("key F11");
        let is_full = || stage.desktop.has_state(stage.window(), "FULLSCREEN");
        stage.until("the change", || is_full() == flags.is_empty());
        stage.until("the whole window", || stage.desktop.is_in_view(stage.window()));
        stage.steer_to_both_selvedges();
        assert!(!stage.log().contains("the focus was lost"), "{}", stage.log());

        stage.desktop.switch_to_another_window();
        stage.until_logged("the focus was lost");
        stage.until_on("Pause");
    }
}

fn a_mouse_at_rest_chooses_nothing_and_a_click_does(video: VideoPath) {
    let stage = Stage::open(video, "");
    // One leap onto Options, which is all that a window hears when it opens under the mouse.
    let (x, y) = stage.place().corner;
    stage.xdotool(&format!("sleep 0.3 mousemove {} {} key Return", x + 640, y + 486));
    stage.until_on("Modes");
    stage.xdotool("key Escape");
    stage.until_on("Title");
    stage.xdotool("click 1");
    stage.until_on("Options");
}

fn the_mouse_plays_on_a_cloth_that_fills_an_odd_window(video: VideoPath) {
    let stage = Stage::open(video, PRACTICE);
    stage.resize(1270, 700);
    stage.until("the new size", || stage.picture().size == (1270, 700));
    let (left, top) = stage.place().corner;
    for stitch in [40, 290, 160] {
        // The cloth is 1244 pixels wide, and begins 13 from the left.
        let x = left + 13 + (2 * stitch + 1) * 1244 / 640;
        stage.xdotool(&format!(
            "mousemove {} {top} sleep 0.05 mousemove {x} {}",
            left + 600,
            top + 300
        ));
        let is_under = |at: usize| (at as i32 - stitch).abs() <= 3;
        stage
            .until(&format!("stitch {stitch}"), || stage.picture().shuttle().is_some_and(is_under));
    }
    stage.xdotool("click 2");
    stage.until_on("Pause");
}

fn a_game_that_is_held_up_pauses(video: VideoPath) {
    let stage = Stage::open(video, "play --level dusk-1");
    stage.steer_to_both_selvedges();
    stage.signal("-STOP");
    sleep(Duration::from_secs(2));
    stage.signal("-CONT");
    stage.until_on("Pause");
}

fn the_screen_saver_is_blocked_only_in_play(video: VideoPath) {
    let stage = Stage::open(video, PRACTICE);
    stage.desktop.start_screen_saver_after(1);
    stage.until("play with no screen saver", || {
        // A busy machine may have held it up.
        stage.xdotool(if stage.is_on("Pause") { "key p sleep 2.5" } else { "key x sleep 2.5" });
        !stage.desktop.is_screen_saver_on()
    });
    stage.pause();
    stage.until("the screen saver", || stage.desktop.is_screen_saver_on());
}
