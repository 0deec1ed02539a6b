//! However the game is ended, its score and its replay are kept.

use std::fs;

use super::server::signal;
use super::stage::{MOTHLOOM, Stage, USUAL_SCREEN, VideoPath};
use super::{ONE_MOTH, PRACTICE};

on_both_video_paths!(
    closing_the_terminal_keeps_the_score_and_the_replay,
    losing_the_display_keeps_the_score_and_the_replay,
    under_nohup_it_outlives_its_terminal,
    a_game_that_a_signal_ended_is_resumed_from_the_title,
    the_line_of_todays_cloth_can_be_pasted,
);

/// Starts a game of two levels, and wins the first. Its score is saved only when it is left.
pub fn score_something(stage: &mut Stage, environment: &[(&str, &str)]) {
    fs::create_dir(stage.file("pack")).unwrap();
    fs::write(stage.file("pack/1.toml"), ONE_MOTH).unwrap();
    fs::write(stage.file("pack/2.toml"), ONE_MOTH.replace("'D'", "'D.D'")).unwrap();
    stage.start("play --pack pack --data-dir saves", environment);
    stage.hold("space", |_| stage.log().contains("screen: LevelCleared"));
    assert!(!stage.text_of("saves/progress.jsonl").contains("{\"score\":["));
}

#[track_caller]
pub fn assert_kept(stage: &Stage) {
    let progress = stage.text_of("saves/progress.jsonl");
    assert_eq!(progress.matches("{\"score\":[").count(), 1, "{progress}{}", stage.log());
    let mut verify = stage.command(MOTHLOOM);
    let verified = verify.args(["replay", "--verify", "saves/replays/last.replay"]).output();
    assert!(verified.unwrap().status.success());
}

fn closing_the_terminal_keeps_the_score_and_the_replay(video: VideoPath) {
    let mut stage = Stage::empty(video, USUAL_SCREEN);
    score_something(&mut stage, &[]);
    stage.signal("-HUP");
    assert!(stage.until_ended().success());
    assert_kept(&stage);
}

fn losing_the_display_keeps_the_score_and_the_replay(video: VideoPath) {
    for is_paused in [false, true] {
        let mut stage = Stage::empty(video, USUAL_SCREEN);
        score_something(&mut stage, &[]);
        if is_paused {
            stage.pause();
        }
        signal(&stage.desktop.server.process.0, "-TERM");
        stage.until_ended();
        assert_kept(&stage);
    }
}

fn under_nohup_it_outlives_its_terminal(video: VideoPath) {
    let mut stage = Stage::empty(video, USUAL_SCREEN);
    let mut game = stage.command("nohup");
    game.arg(MOTHLOOM).args(PRACTICE.split(' '));
    stage.start_by(game, &[]);
    stage.until_logged("playing sound");
    stage.signal("-HUP");
    stage.steer_to_both_selvedges();
    assert!(stage.close());
}

fn a_game_that_a_signal_ended_is_resumed_from_the_title(video: VideoPath) {
    let mut stage = Stage::empty(video, USUAL_SCREEN);
    score_something(&mut stage, &[]);
    stage.signal("-TERM");
    stage.until_ended();
    assert!(stage.text_of("saves/progress.jsonl").contains("unfinished"));

    stage.start("--data-dir saves", &[]);
    stage.xdotool("key Return");
    stage.until_on("Pause");
    stage.xdotool("key Up Return");
    stage.until_on("GameOver");
    assert!(stage.close());
    assert_kept(&stage);
    assert!(!stage.text_of("saves/progress.jsonl").contains("unfinished"));
}

fn the_line_of_todays_cloth_can_be_pasted(video: VideoPath) {
    let stage = Stage::open(video, "play --mode today");
    stage
        .xdotool("keydown space keydown Left sleep 1 keyup Left keydown Right sleep 2 keyup Right");
    stage.xdotool("keydown Left sleep 2 keyup Left sleep 2 keyup space");
    stage.pause();
    stage.xdotool("key Up Return");
    stage.until_on("GameOver");
    stage.xdotool("sleep 2 key Return");
    stage.until_on("Today");
    stage.xdotool("key Down Return");
    stage.until("the line", || stage.desktop.clipboard().starts_with("Mothloom 20"));
}
