//! The window's size, on other screens and in the window manager's hands.

use super::PRACTICE;
use super::stage::{Stage, VideoPath};

on_both_video_paths!(
    an_odd_window_shows_the_whole_field_and_its_size_is_remembered,
    a_maximised_window_opens_maximised_and_remembers_its_size_before,
    the_window_fits_any_screen_at_whole_pixels_a_stitch,
    one_press_undoes_or_redoes_the_window_managers_full_screen,
);

const SETTINGS: &str = ".config/mothloom/settings.toml";

fn an_odd_window_shows_the_whole_field_and_its_size_is_remembered(video: VideoPath) {
    let mut stage = Stage::open(video, PRACTICE);
    stage.resize(1001, 703);
    stage.steer_to_both_selvedges();
    let [red, _, blue] = stage.picture().at(3, 3);
    assert!(blue > red && blue > 30, "the margin is not linen");

    // The size of the full screen is not the one to remember.
    for is_full in [true, false, true] {
        stage.xdotool("key F11");
        stage.until("the change", || (stage.place().size == (1440, 900)) == is_full);
    }
    assert!(stage.close());
    stage.start("", &[]);
    stage.xdotool("key F11");
    stage.until("the remembered size", || stage.place().size == (1001, 703));
    assert!(stage.close());
    stage.start("", &[]);
    assert_eq!(stage.place().size, (1001, 703));
}

fn a_maximised_window_opens_maximised_and_remembers_its_size_before(video: VideoPath) {
    let mut stage = Stage::open(video, PRACTICE);
    stage.desktop.set_states(stage.window(), ["MAXIMIZED_VERT", "MAXIMIZED_HORZ"], true);
    stage.until("a wide window", || stage.place().size.0 == 1440);
    stage.steer_to_both_selvedges();
    assert!(stage.close());
    stage.start("", &[]);
    stage.until("a wide window again", || stage.place().size.0 == 1440);
    stage.desktop.set_states(stage.window(), ["MAXIMIZED_VERT", "MAXIMIZED_HORZ"], false);
    stage.until("the size before", || stage.place().size == (1280, 720));
}

fn the_window_fits_any_screen_at_whole_pixels_a_stitch(video: VideoPath) {
    for (screen, size) in [
        ((1024, 600), (960, 540)),
        // Without its title bar, a larger one would fit on these two.
        ((1280, 720), (960, 540)),
        ((1366, 730), (960, 540)),
        ((1366, 768), (1280, 720)),
        ((3840, 2160), (2880, 1620)),
    ] {
        let mut stage = Stage::empty(video, screen);
        stage.start("", &[]);
        assert_eq!(stage.place().size, size, "on {screen:?}");
        assert!(stage.desktop.is_in_view(stage.window()), "{:?} on {screen:?}", stage.place());
        assert!(stage.close());
        for unasked in [".local/share/mothloom", SETTINGS] {
            assert!(!stage.file(unasked).exists(), "{unasked} on {screen:?}");
        }
    }
}

fn one_press_undoes_or_redoes_the_window_managers_full_screen(video: VideoPath) {
    let stage = Stage::open(video, PRACTICE);
    let until_full = |on: bool| {
        stage.until(&format!("full screen {on}"), || {
            stage.desktop.has_state(stage.window(), "FULLSCREEN") == on
                && stage.place().size == if on { (1440, 900) } else { (1280, 720) }
                && stage.text_of(SETTINGS).contains(&format!("\nfull_screen = {on}"))
        });
    };
    stage.desktop.set_states(stage.window(), ["FULLSCREEN"], true);
    until_full(true);
    stage.xdotool("key F11");
    until_full(false);
    stage.xdotool("key F11");
    until_full(true);
    stage.desktop.set_states(stage.window(), ["FULLSCREEN"], false);
    until_full(false);
    stage.xdotool("key F11");
    until_full(true);
}
