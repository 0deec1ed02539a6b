//! The real program in a real window under a window manager, worked by real key presses.
#![cfg(all(feature = "sdl", target_os = "linux"))]

/// Makes two tests of each function: one for each way of getting pixels into the window.
macro_rules! on_both_video_paths {
    ($($test:ident),* $(,)?) => {
        mod surface {
            $(#[test] fn $test() { super::$test("surface") })*
        }

        mod gpu {
            $(#[test] fn $test() { super::$test("gpu") })*
        }
    };
}

mod desktop;
mod files;
mod friends;
mod keys;
mod leaving;
mod playing;
#[path = "../common/process.rs"]
mod process;
mod server;
mod sizes;
mod sound;
mod stage;

/// A game that never ends by itself.
const PRACTICE: &str = "play --level dusk-1 --practice";
/// A level that is won by standing still and throwing.
const ONE_MOTH: &str =
    "name = 'One'\nquilts = 0\nreach = 0\nattack_every = 600\n[[cast]]\nmoths = 'D'\n";

#[test]
fn with_no_display_it_says_so_and_points_to_simulate() {
    for arguments in [&[][..], &["play"]] {
        let folder = tempfile::tempdir().unwrap();
        let output = stage::alone(stage::MOTHLOOM, &folder).args(arguments).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(said.contains("no display") && said.contains("simulate"), "{said}");
        assert_eq!(output.status.code(), Some(1));
    }
}
