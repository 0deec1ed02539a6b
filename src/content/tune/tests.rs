mod built_in;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::content::problem::is_control;
use crate::content::{Problems, Source};

const SAMPLE: &str = include_str!("../../../tests/samples/format-1.tune");

fn read(text: &str) -> Result<Tune, Problems> {
    parse(&Source::new("pack/tunes/Reel.tune", text))
}

fn harp(bars: &str) -> String {
    format!("key C major\nvoice harp\n{bars}")
}

/// The pitch, start and length of each note in `bars`.
fn notes(bars: &str) -> Vec<(i32, u32, u32)> {
    let tune = read(&harp(bars)).unwrap();
    tune.tracks[0].notes.iter().map(|note| (note.pitch, note.start, note.length)).collect()
}

fn key(words: &str) -> MusicalKey {
    read(&format!("key {words}\nvoice harp\n. . . . . .")).unwrap().key
}

#[test]
fn a_tune_is_named_after_its_file() {
    assert_eq!(read(SAMPLE).unwrap().name, "reel");
}

#[test]
fn the_manuals_example_is_the_sample_of_format_1() {
    assert!(include_str!("../../../design/tunes.md").contains(SAMPLE));
    let tracks = read(SAMPLE).unwrap().tracks;
    let options = |track: &Track| (track.instrument, track.chain, track.volume, track.pan);
    assert_eq!(options(&tracks[1]), (Instrument::Bass, 1, 70, 0));
    assert_eq!(options(&tracks[2]), (Instrument::Clack, 2, 25, 30));
}

#[test]
fn notes_have_sharps_flats_and_octaves() {
    let pitches: Vec<i32> = notes("C4 F#4 Bb3 b3 C1 C7").iter().map(|note| note.0).collect();
    assert_eq!(pitches, [60, 66, 58, 59, 24, 96]);
}

#[test]
fn a_hold_lengthens_a_whole_chord_across_a_bar_line() {
    assert_eq!(notes(". . . . C4+E4 - | - . . . . ."), [(60, 8, 6), (64, 8, 6)]);
}

#[test]
fn a_hold_after_a_rest_is_more_rest() {
    assert_eq!(notes("- C4 . - - -"), [(60, 2, 2)]);
}

#[test]
fn a_comma_splits_a_quaver_in_two() {
    assert_eq!(notes("C4 -,D4 E4,F4 . . ."), [(60, 0, 3), (62, 3, 1), (64, 4, 1), (65, 5, 1)]);
}

#[test]
fn a_beat_is_half_a_bar_and_a_voice_goes_round() {
    let tune = read(&harp("C4 . D4 E4 . .")).unwrap();
    let beat = |number| -> Vec<_> {
        tune.tracks[0].notes_in_beat(number).map(|note| (note.pitch, note.start)).collect()
    };
    assert_eq!(beat(0), [(60, 0), (62, 4)]);
    assert_eq!(beat(1), [(64, 0)]);
    assert_eq!(beat(2), beat(0));
    assert_eq!(beat(u32::MAX), beat(1));
}

#[test]
fn a_key_gives_its_scale_in_every_octave() {
    assert_eq!(
        [-7, -1, 0, 2, 5, 7].map(|degree| key("D dorian").pitch(degree)),
        [50, 60, 62, 65, 71, 74]
    );
}

#[test]
fn the_five_note_scale_has_no_semitone_in_any_mode() {
    for mode in ["major", "minor", "dorian", "phrygian", "lydian", "mixolydian"] {
        let key = key(&format!("F# {mode}"));
        let pitch = |step| key.pitch(key.pentatonic(step));
        assert!((-6..6).all(|step| (2..=3).contains(&(pitch(step + 1) - pitch(step)))), "{mode}");
    }
}

#[test]
fn a_file_as_people_save_it_reads_like_the_clean_one() {
    let untidy = SAMPLE.to_uppercase().replace(' ', " \t").replace('\n', "  # so\r\n\r\n\t");
    let utf16: Vec<u8> =
        format!("\u{feff}{untidy}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(parse(&Source::decode("reel.TUNE", &utf16).unwrap()), read(SAMPLE));
}

#[test]
fn each_fault_is_told_with_its_line_and_what_would_be_right() {
    let lines = [
        ("C4 - - - - -", "put a line such as \"voice harp\" first"),
        ("key D dorain", "did you mean dorian?"),
        ("key H minor", "write A to G"),
        ("vioce harp", "did you mean voice?"),
        ("voice hrap", "did you mean harp?"),
        ("C4 D4 E4", "has 3 quavers; write 6"),
        ("voice harp chain 9", "chain is a whole number from 1 to 8, not \"9\""),
        ("C4 H4 . . . .", "\"H4\" is not a note"),
        ("C8 . . . . .", "from C1 to C7"),
        ("voice harp volum 9", "did you mean volume?"),
        ("C4,D4,E4 . . . . .", "two semiquavers"),
        ("C4+D4+E4+F4+G4 . . . . .", "limit of 4 notes"),
        ("voice harp pan", "from -100 to 100"),
        ("voice bass", "has no bars"),
    ];
    let told = read(&lines.map(|(text, _)| text).join("\n")).unwrap_err();
    for ((_, advice), line) in lines.iter().zip(1..) {
        let mut on_line = told.0.iter().filter(|problem| problem.line == Some(line));
        assert!(on_line.any(|problem| problem.cause.contains(advice)), "{advice}\n{told}");
    }
    assert!(told.to_string().contains("Reel.tune:3: a tune has only one key"));
}

#[test]
fn an_empty_file_is_told_what_it_lacks() {
    let told = read("").unwrap_err().to_string();
    assert!(told.contains("has no key") && told.contains("has no voice"), "{told}");
}

#[test]
fn a_newer_format_is_refused_without_reading_on() {
    assert_eq!(
        read("format 2\nsomething new").unwrap_err().to_string(),
        "pack/tunes/Reel.tune:1: this release reads tunes of format 1, not \"2\""
    );
}

#[test]
fn each_limit_can_be_reached_but_not_passed() {
    let bars = |count| read(&harp(&"C4 . . . . .\n".repeat(count)));
    assert!(bars(256).is_ok());
    assert!(bars(257).unwrap_err().to_string().contains("limit of 256 bars"));

    let tracks = |count| read(&format!("{}key C major", "voice harp\n. . . . . .\n".repeat(count)));
    assert!(tracks(16).is_ok());
    assert!(tracks(17).unwrap_err().to_string().contains("limit of 16 voices"));

    assert_eq!(read(&"nonsense\n".repeat(10_000)).unwrap_err().0.len(), 101);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(68), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_tune_is_playable_or_plainly_refused(
        edits in prop::collection::vec((0..SAMPLE.len(), "[-A-G#b0-9+,.| \n\u{1b}é♭]{0,2}"), 0..4),
    ) {
        let mut pieces: Vec<String> = SAMPLE.chars().map(String::from).collect();
        for (index, piece) in edits {
            pieces[index] = piece;
        }
        match read(&pieces.concat()) {
            Ok(tune) => for track in tune.tracks {
                let beats = 0..track.steps / STEPS_PER_BEAT;
                let played = beats.flat_map(|beat| track.notes_in_beat(beat)).count();
                prop_assert_eq!(played, track.notes.len());
            },
            Err(told) => prop_assert!(told.0.iter().all(|one| !one.to_string().contains(is_control))),
        }
    }
}
