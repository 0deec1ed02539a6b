//! Recording, playing back, and refusing what is not a whole replay.

use std::sync::Arc;

use miniz_oxide::inflate::decompress_to_vec;

use super::*;
use crate::content::rulebook::RulebookSources;
use crate::content::{Level, Rulebook, Source};
use crate::game::{Dice, Difficulty, Mode, RULES_VERSION, built_in};

/// A game of random buttons, each held for a while.
pub fn recorded(setup: &Setup, ticks: u32) -> Replay {
    let (mut game, mut recorder) = (Game::new(setup), ReplayRecorder::default());
    let (mut dice, mut input) = (Dice::new(setup.seed, 9), Input::default());
    for tick in 0..ticks {
        if tick % 12 == 0 {
            input = Input::from_byte(dice.below(256) as u8);
        }
        recorder.tick(&mut game, input);
    }
    recorder.replay(&game)
}

pub fn unseal(bytes: &[u8]) -> Vec<u8> {
    decompress_to_vec(&bytes[28..bytes.len() - 8]).unwrap()
}

pub fn reseal(ticks: u32, body: &[u8]) -> Vec<u8> {
    file::seal([1, RULES_VERSION, ticks], body)
}

pub fn first_level() -> Setup {
    Setup { seed: 7, practice: true, ..Setup::of_level(built_in(), built_in().levels[0].clone()) }
}

fn reopened(replay: &Replay) -> Replay {
    Replay::decode("r", &replay.encode()).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    Replay::decode("r", bytes).unwrap_err().to_string()
}

/// The file of `replay`, with a change to its header.
fn forged(replay: &Replay, from: &str, to: &str) -> Vec<u8> {
    let body = unseal(&replay.encode());
    let (header, ticks) = body.split_at(body.len() - 2 * replay.inputs.len());
    let header = str::from_utf8(header).unwrap();
    assert!(header.contains(from), "{from}");
    reseal(replay.ticks(), &[header.replacen(from, to, 1).as_bytes(), ticks].concat())
}

#[test]
fn every_part_of_a_setup_comes_back_and_plays_the_same_game() {
    for mode in [Mode::Level, Mode::Sampler, Mode::LongNight, Mode::Today] {
        let odd = mode.is_endless();
        let setup = Setup {
            seed: u64::MAX,
            difficulty: Difficulty::Fierce,
            players: 2,
            practice: odd,
            forbid_cuts: !odd,
            ..Setup::of_mode(built_in(), mode)
        };
        let first = Replay { opens_at: 5, slowed: true, ..recorded(&setup, 900) };
        let second = reopened(&first);
        let facts = |Replay { setup: it, opens_at, slowed, .. }: &Replay| {
            (it.mode, it.difficulty, it.players, it.practice, it.forbid_cuts, *opens_at, *slowed)
        };
        assert_eq!(facts(&second), facts(&first));
        assert_eq!(second.verify(), Ok(first.summary));
    }
}

#[test]
fn it_plays_by_the_numbers_and_level_that_it_carries_and_not_by_the_built_in_ones() {
    let mut sources = RulebookSources::built_in();
    sources.kinds[0].text = sources.kinds[0].text.replace("\npoints = ", "\npoints = 1");
    sources.tuning.text = sources.tuning.text.replacen("\nspools = ", "\nspools = 9 #", 1);
    let rulebook = Rulebook::read(sources, built_in().rulebook.vocabulary.clone()).unwrap();
    let source =
        Source::new("/home/ada/dusk-1.toml", "name = 'Mine'\n[[cast]]\nmoths = 'DDDDDDDDD'");
    let levels = vec![Arc::new(Level::parse("dusk-1", &source, &rulebook).unwrap())];
    let replay = recorded(&Setup { rulebook: Arc::new(rulebook), levels, ..first_level() }, 900);
    assert!(replay.summary.lives > 3 && replay.summary.score > 100, "{:?}", replay.summary);
    assert_eq!(reopened(&replay).verify(), Ok(replay.summary.clone()));
    assert!(!String::from_utf8_lossy(&unseal(&replay.encode())).contains("/ada"));
}

#[test]
fn a_replay_that_is_taken_over_is_recorded_on_from_there() {
    let mut playback = Playback::new(recorded(&first_level(), 600));
    let mut game = playback.start();
    (0..450).for_each(|_| assert!(playback.step(&mut game)));
    let mut recorder = ReplayRecorder::resuming(playback.replay(), 450);
    (0..20).for_each(|_| recorder.tick(&mut game, Input::from_byte(2)));
    assert_eq!(recorder.replay(&game).verify(), Ok(game.summary()));
}

#[test]
fn a_recorder_that_is_rewound_keeps_what_was_played_instead() {
    let (mut game, mut recorder) = (Game::new(&first_level()), ReplayRecorder::default());
    (0..50).for_each(|_| recorder.tick(&mut game, Input::from_byte(1)));
    let mut abandoned = game.clone();
    (0..150).for_each(|_| recorder.tick(&mut abandoned, Input::from_byte(1)));
    recorder.forget_after(50);
    (0..20).for_each(|_| recorder.tick(&mut game, Input::from_byte(2)));
    let replay = recorder.replay(&game);
    assert_eq!(replay.inputs, [vec![1; 50], vec![2; 20]].concat());
    assert_eq!(replay.verify(), Ok(game.summary()));
}

#[test]
fn ticks_after_the_end_are_not_kept_and_no_ticks_at_all_are_a_replay() {
    let lost = recorded(&Setup { practice: false, ..first_level() }, 200_000);
    assert!(lost.ticks() < 200_000);
    for replay in [lost, recorded(&first_level(), 0)] {
        assert_eq!(reopened(&replay).verify(), Ok(replay.summary));
    }
}

#[test]
fn a_game_that_goes_astray_is_stopped_and_its_tick_named() {
    let (mut game, mut recorder) = (Game::new(&first_level()), ReplayRecorder::default());
    (0..300).for_each(|_| recorder.tick(&mut game, Input::default()));
    let sound = recorder.replay(&game);
    let lateness = (100..200).map(|tick| {
        let mut replay = sound.clone();
        replay.inputs[tick as usize - 1] = 1;
        replay.verify().unwrap_err().tick - tick
    });
    let late: Vec<u32> = lateness.filter(|&late| late > 0).collect();
    assert!(late.len() <= 3 && late.iter().all(|&late| late == 1), "{late:?}");

    let mut replay = Replay { rules: 0, ..sound };
    replay.marks[124] ^= 1;
    let mut playback = Playback::new(reopened(&replay));
    let mut game = playback.start();
    while playback.step(&mut game) {}
    assert_eq!(game.ticks(), 125);
    let said = playback.mismatch().unwrap().to_string();
    assert!(said.contains("at tick 125 (0:02); it was played by rules 0"), "{said}");
}

#[test]
fn older_rules_are_no_bar_to_a_game_that_comes_out_the_same() {
    let replay = Replay { rules: 0, ..recorded(&first_level(), 100) };
    assert_eq!(reopened(&replay).verify(), Ok(replay.summary));
}

#[test]
fn a_result_that_was_improved_by_hand_does_not_verify() {
    let bytes = forged(&recorded(&first_level(), 20), "\"score\":0", "\"score\":99999");
    assert_eq!(Replay::decode("r", &bytes).unwrap().verify().unwrap_err().tick, 20);
}

#[test]
fn a_cut_or_a_change_anywhere_is_refused() {
    let bytes = recorded(&first_level(), 100).encode();
    for at in 1..bytes.len() {
        assert!(refusal(&bytes[..at]).contains("cut short or altered"), "{at}");
    }
    for at in 0..bytes.len() {
        let mut altered = bytes.clone();
        altered[at] ^= 1 << (at % 8);
        assert!(Replay::decode("r", &altered).is_err(), "{at}");
    }
    assert!(refusal(&[&bytes[..], b"\n"].concat()).contains("cut short or altered"));
    assert!(refusal(b"").contains("not a Mothloom replay"));
}

#[test]
fn what_a_newer_release_wrote_is_refused_by_name() {
    assert!(refusal(&file::seal([2, 1, 0], b"")).contains("format 2, from a newer Mothloom"));
    assert!(refusal(&file::seal([1, 99, 0], b"")).contains("rules 99, from a newer Mothloom"));
}

#[test]
fn a_day_is_the_limit_however_it_is_packed() {
    let day = |ticks: u32| {
        let (inputs, marks) = (vec![0; ticks as usize], vec![0; ticks as usize]);
        let mut replay = Replay { inputs, marks, ..recorded(&first_level(), 0) };
        replay.summary.ticks = ticks;
        replay.encode()
    };
    assert_eq!(Replay::decode("r", &day(5_184_000)).unwrap().ticks(), 5_184_000);
    assert_eq!(refusal(&day(5_184_001)), "r: is over the limit of 24 hours of replay");
    assert!(refusal(&reseal(1, &vec![0; 16 << 20])).contains("unpacks to more than the limit"));
}

#[test]
fn a_heading_that_no_game_could_have_written_is_refused() {
    let replay = recorded(&first_level(), 10);
    for (from, to) in [
        ("\"players\":1", "\"players\":3"),
        ("\"ticks\":10", "\"ticks\":11"),
        ("\"opens_at\":0", "\"opens_at\":11"),
        ("\"level\":\"", "\"level\":\"\\u001b"),
        ("\"levels\":[{\"name\":\"", "\"levels\":[{\"name\":\"\\u009b"),
        ("[[cast]]", &" ".repeat(2 << 20)),
        ("\"levels\":[", "\"levels\":[],\"other\":["),
    ] {
        assert!(refusal(&forged(&replay, from, to)).contains("altered"), "{to}");
    }
    let said = refusal(&forged(&replay, "[[cast]]", "[[cast]]\\nsway = 'riple'"));
    assert!(
        said.starts_with("r: carries a bad file: dusk-1:") && said.contains("ripple?"),
        "{said}"
    );
}

#[test]
fn a_minute_of_one_level_takes_under_ten_kilobytes() {
    assert!(recorded(&first_level(), 3600).encode().len() < 10_000);
}
