//! Files that are saved while they are played, or dropped on the window.

use std::fs::{self, File};
use std::io::Write;

use zip::write::{SimpleFileOptions, ZipWriter};

use super::ONE_MOTH;
use super::stage::{MOTHLOOM, Stage, USUAL_SCREEN, VideoPath, loudest};

on_both_video_paths!(
    a_level_file_is_followed_and_its_recording_is_shown_again,
    a_zip_a_level_and_a_replay_open_when_they_are_dropped,
);

fn a_level_file_is_followed_and_its_recording_is_shown_again(video: VideoPath) {
    let mut stage = Stage::empty(video, USUAL_SCREEN);
    fs::write(stage.file("mine.toml"), "name = \"Mine\"\n").unwrap();
    stage.start("play --level mine.toml --record mine.replay --mute", &[]);
    stage.until_logged("mine.toml");
    fs::write(stage.file("mine.toml"), ONE_MOTH).unwrap();
    stage.hold("Right", |picture| picture.shuttle().is_some_and(|x| x > 295));
    assert!(stage.close());
    assert_eq!(loudest(&stage.sound()), 0);
    assert!(!stage.file(".config/mothloom/settings.toml").exists(), "--mute is not to be saved");

    stage.start("replay mine.replay", &[]);
    stage.until("the same move", || stage.picture().shuttle().is_some_and(|x| x > 295));
}

fn a_zip_a_level_and_a_replay_open_when_they_are_dropped(video: VideoPath) {
    let stage = Stage::open(video, "");
    let mut zip = ZipWriter::new(File::create(stage.file("my pack é.zip")).unwrap());
    zip.start_file("levels/one.toml", SimpleFileOptions::default()).unwrap();
    zip.write_all(ONE_MOTH.as_bytes()).unwrap();
    zip.finish().unwrap();
    fs::write(stage.file("one.toml"), ONE_MOTH).unwrap();
    fs::write(stage.file("bad.zip"), "PK\x03\x04").unwrap();
    let mut record = stage.command(MOTHLOOM);
    record.args(["simulate", "--level", "dusk-1", "--record", "one.replay"]).output().unwrap();

    for (file, screen) in [
        ("my pack é.zip", "Map"),
        ("one.replay", "Watch"),
        ("one.toml", "Play"),
        ("bad.zip", "Pause"),
    ] {
        stage.desktop.drop_on(stage.window(), &stage.file(file));
        stage.until_logged(&format!("screen: {screen}"));
    }
    stage.until_logged("bad.zip: has been cut short");
}
