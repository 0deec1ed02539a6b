//! The game's own tunes last.

use super::read;
use crate::content::assets;
use crate::content::tune::notation::STEPS_PER_BAR;
use crate::content::tune::{Instrument, STEPS_PER_BEAT, Track, Tune, named};

/// Nothing is heard again sooner than this.
const LASTS_MILLISECONDS: u32 = 90_000;
/// The shortest passage that counts as a repeat.
const PASSAGE_BARS: u32 = 8;

/// The fewest milliseconds that a bar of the named tune takes.
fn shortest_bar(name: &str) -> u32 {
    let beat = match name {
        "title" | "ending" => 52 * 1000 / 60,
        "puzzle" => 40 * 1000 / 60,
        _ => 360,
    };
    beat * (STEPS_PER_BAR / STEPS_PER_BEAT)
}

/// The pitch, start and length of every note in the passage from `bar`, whichever voice plays it.
fn passage(tracks: &[&Track], bar: u32) -> Vec<(i32, u32, u32)> {
    let beats_per_bar = STEPS_PER_BAR / STEPS_PER_BEAT;
    let mut heard = Vec::new();
    for beat in 0..PASSAGE_BARS * beats_per_bar {
        for track in tracks {
            for note in track.notes_in_beat(bar * beats_per_bar + beat) {
                heard.push((note.pitch, beat * STEPS_PER_BEAT + note.start, note.length));
            }
        }
    }
    heard.sort_unstable();
    heard
}

/// Two bars, counted from 1, at which the same passage begins. One may run on round the end.
fn first_repeat(tracks: &[&Track]) -> Option<(usize, usize)> {
    let bars = tracks[0].steps / STEPS_PER_BAR;
    let passages: Vec<_> = (0..bars).map(|bar| passage(tracks, bar)).collect();
    passages.iter().enumerate().find_map(|(later, notes)| {
        let earlier = passages[..later].iter().position(|other| other == notes)?;
        Some((earlier + 1, later + 1))
    })
}

#[test]
fn each_cloth_has_two_tunes_and_each_boss_has_one() {
    let mut names: Vec<&str> = built_in().iter().map(|tune| tune.name.as_str()).collect();
    names.sort_unstable();
    assert_eq!(
        names.join(" "),
        "boss dawn dawn-2 dowager dusk dusk-2 eclipse ending midnight midnight-2 puzzle tangle title"
    );
}

#[test]
fn every_tune_lasts_ninety_seconds_at_its_fastest_and_its_voices_stay_in_step() {
    for Tune { name, tracks, .. } in built_in() {
        let bars = tracks[0].steps / STEPS_PER_BAR;
        assert!(bars * shortest_bar(name) >= LASTS_MILLISECONDS, "{name} has {bars} bars");
        assert!(tracks.iter().all(|track| tracks[0].steps % track.steps == 0), "{name}");
    }
}

#[test]
fn no_eight_bars_are_heard_twice_at_any_chain() {
    for Tune { name, tracks, .. } in built_in() {
        for chain in 1..=8 {
            let playing: Vec<&Track> = tracks.iter().filter(|track| track.chain <= chain).collect();
            assert_eq!(first_repeat(&playing), None, "{name} at a chain of {chain}");
        }
    }
}

/// A changing accompaniment must not hide a melody that goes round.
#[test]
fn no_eight_bars_of_a_melody_come_twice() {
    for Tune { name, tracks, .. } in built_in() {
        let melody: Vec<&Track> =
            tracks.iter().take_while(|track| track.instrument != Instrument::Bass).collect();
        assert_eq!(first_repeat(&melody), None, "{name}");
    }
}

#[test]
fn a_repeat_of_eight_bars_is_found_and_one_of_seven_is_not() {
    let repeat_in = |letters: &str| {
        let bars: Vec<String> = letters.chars().map(|note| format!("{note}4 . . . . .")).collect();
        let tune = read(&format!("key C major\nvoice harp\n{}", bars.join("|"))).unwrap();
        first_repeat(&[&tune.tracks[0]])
    };
    assert_eq!(repeat_in("CDEFGFEDACDEFGFEDB"), Some((1, 10)));
    assert_eq!(repeat_in("CDEFGFEACDEFGFEB"), None);
}

#[test]
fn every_link_of_the_chain_adds_a_voice_to_a_tune_for_play() {
    for tune in built_in().iter().filter(|tune| !["title", "ending"].contains(&&*tune.name)) {
        let joins_at = |chain| tune.tracks.iter().any(|track| track.chain == chain);
        assert!((1..=8).all(joins_at), "{}", tune.name);
    }
}

fn built_in() -> Vec<&'static Tune> {
    assets::names_in("tunes").map(|name| named(name, &[]).unwrap()).collect()
}
