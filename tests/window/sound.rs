//! Sound devices and servers that are missing, come late, go, or stall.

use std::process::Stdio;

use super::PRACTICE;
use super::leaving::{assert_kept, score_something};
use super::server::{Running, signal};
use super::stage::{Stage, USUAL_SCREEN, VideoPath, loudest};

on_both_video_paths!(
    with_no_sound_device_or_one_that_fails_it_plays_on_with_one_warning,
    sound_comes_when_its_server_does_and_again_after_a_restart,
    a_stalled_server_keeps_nobody_from_playing_or_leaving,
);

/// A private PulseAudio server, which plays into nothing.
fn start_server(stage: &Stage) -> Running {
    let _ = std::fs::remove_file(stage.file("pulse.socket"));
    let socket = stage.file("pulse.socket").display().to_string();
    let mut server = stage.command("pulseaudio");
    server.env_remove("DISPLAY").args(["-n", "--exit-idle-time=-1", "--use-pid-file=no"]);
    server.args(["-L", "module-null-sink", "-L"]);
    server.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={socket}"));
    let server = server.stderr(Stdio::null()).spawn();
    let server = Running(server.expect("pulseaudio is needed; scripts/test installs it"));
    stage.until("a sound server", || stage.file("pulse.socket").exists());
    server
}

fn address(stage: &Stage) -> String {
    format!("unix:{}", stage.file("pulse.socket").display())
}

/// Throws until the server itself has heard something.
fn until_heard(stage: &Stage) {
    let mut record = stage.command("parec");
    record.args(["--server", &address(stage), "--device=null.monitor", "--latency-msec=50"]);
    let file = std::fs::File::create(stage.file("sound.raw")).unwrap();
    let _recording = Running(record.arg("--format=s16ne").stdout(file).spawn().unwrap());
    stage.hold("space", |_| loudest(&stage.sound()) > 1500);
}

fn with_no_sound_device_or_one_that_fails_it_plays_on_with_one_warning(video: VideoPath) {
    // SDL's disk driver counts as unplugged once it cannot write.
    for fault in [("SDL_AUDIODRIVER", "none"), ("SDL_DISKAUDIOFILE", "/dev/full")] {
        let mut stage = Stage::empty(video, USUAL_SCREEN);
        stage.start(PRACTICE, &[fault]);
        stage.until_logged("without sound");
        stage.steer_to_both_selvedges();
        assert!(stage.close());
        assert_eq!(stage.log().matches("without sound").count(), 1, "{}", stage.log());
    }
}

fn sound_comes_when_its_server_does_and_again_after_a_restart(video: VideoPath) {
    let mut stage = Stage::empty(video, USUAL_SCREEN);
    let address = address(&stage);
    stage.start(PRACTICE, &[("SDL_AUDIODRIVER", "pulseaudio"), ("PULSE_SERVER", &address)]);
    stage.until_logged("without sound");
    for _ in 0..2 {
        let server = start_server(&stage);
        until_heard(&stage);
        signal(&server.0, "-KILL");
    }
    assert!(stage.log().contains("through pulseaudio, 2048 frames"), "{}", stage.log());
}

fn a_stalled_server_keeps_nobody_from_playing_or_leaving(video: VideoPath) {
    // While the device is open, and while it is closed and will have to be opened again.
    for is_closed in [false, true] {
        let mut stage = Stage::empty(video, USUAL_SCREEN);
        let (server, address) = (start_server(&stage), address(&stage));
        score_something(
            &mut stage,
            &[("SDL_AUDIODRIVER", "pulseaudio"), ("PULSE_SERVER", &address)],
        );
        if is_closed {
            stage.pause();
            stage.until_logged("the sound device is closed");
        }
        signal(&server.0, "-STOP");
        stage.steer_to_both_selvedges();
        assert!(stage.close());
        assert_kept(&stage);
    }
}
