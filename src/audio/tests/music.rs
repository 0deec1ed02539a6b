//! The beat plays the tune.

use super::*;

const CLACKS: &str = "voice clack\nC4 C4 C4 C4 C4 C4";

/// Each gap may be out by the frame or two that a clack takes to rise above silence.
fn assert_evenly_spaced(onsets: &[usize], count: usize, gap: usize) {
    assert_eq!(onsets.len(), count, "{onsets:?}");
    assert!(onsets.windows(2).all(|pair| (pair[1] - pair[0]).abs_diff(gap) <= 2), "{onsets:?}");
}

#[test]
fn a_note_has_the_same_pitch_at_every_rate() {
    for rate in [8_000, 22_050, 44_100, 48_000, 96_000] {
        let take =
            TestDevice::with_tune(rate, "voice harp\nA4 - - . . .").cue(beat(0, 40, 1)).listen(0.5);
        let [flat, tuned, sharp] = [68.95, 69.0, 69.05].map(|pitch| take.strength(pitch));
        assert_eq!(take.strongest_pitch(), 69, "at {rate}");
        assert!(tuned > flat && tuned > sharp, "at {rate}");
    }
}

#[test]
fn every_pitched_instrument_is_in_tune() {
    for instrument in ["dulcimer", "harp", "pluck", "bass", "bell", "drone", "reed"] {
        let mut device = TestDevice::with_tune(RATE, &format!("voice {instrument}\nE4 - - . . ."));
        assert_eq!(device.cue(beat(0, 40, 1)).listen(0.3).strongest_pitch(), 64, "{instrument}");
    }
}

#[test]
fn a_beats_three_quavers_divide_it_evenly_at_any_tempo() {
    for (ticks, gap) in [(45, 12_000), (24, 6_400)] {
        let take = TestDevice::with_tune(RATE, CLACKS).cue(beat(0, ticks, 1)).listen(1.0);
        assert_evenly_spaced(&take.onsets(), 3, gap);
    }
}

#[test]
fn a_slowed_game_spreads_its_quavers_over_the_longer_beat() {
    let mut device = TestDevice::with_tune(RATE, CLACKS);
    device.engine.set_speed(50);
    assert_evenly_spaced(&device.cue(beat(0, 24, 1)).listen(1.0).onsets(), 3, 12_800);
}

#[test]
fn a_beat_that_comes_a_little_early_keeps_the_rhythm() {
    let mut device = TestDevice::with_tune(RATE, CLACKS);
    let first = device.cue(beat(0, 24, 1)).listen(0.38);
    let both = first.then(device.cue(beat(1, 24, 1)).listen(0.6));
    assert_evenly_spaced(&both.onsets(), 6, 6_400);
}

#[test]
fn the_beats_number_picks_the_place_in_the_tune() {
    let mut device = TestDevice::with_tune(RATE, "voice pluck\nC5 . . E5 . . | G5 . . A5 . .");
    assert_eq!(device.cue(beat(6, 40, 1)).listen(0.3).strongest_pitch(), 79);
}

#[test]
fn a_voice_joins_when_the_chain_reaches_it() {
    let voices = "voice harp\nC4 - - - - -\nvoice harp chain 3\nA4 - - - - -";
    let second_voice = |chain| {
        let take = TestDevice::with_tune(RATE, voices).cue(beat(0, 40, chain)).listen(0.3);
        take.strength(69.0) / take.strength(60.0)
    };
    assert!(second_voice(2) < 0.05);
    assert!(second_voice(3) > 0.5 && second_voice(8) > 0.5);
}

#[test]
fn only_a_different_tune_stops_the_music() {
    const HELD: &str = "voice drone\nC4 - - - - -";
    let mut device = TestDevice::with_tune(RATE, HELD);
    device.cue(beat(0, 60, 1)).listen(0.4);
    let mut after_setting = |voices| {
        device.engine.set_tune(&in_c_major(voices));
        device.listen(0.1);
        device.listen(0.1).peak()
    };
    assert!(after_setting(HELD) > 0.05);
    assert_eq!(after_setting(CLACKS), 0.0);
}

#[test]
fn the_recorder_writes_what_the_mixer_plays_and_then_fades() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("take.wav");
    let voices = "voice harp pan 50\nC4 E4 G4 . . .";
    let mut wav_recorder = WavRecorder::new(std::fs::File::create(&path).unwrap()).unwrap();
    wav_recorder.set_tune(&in_c_major(voices));
    wav_recorder.tick(&[Sound { kind: beat(0, 40, 1), pan: 0 }]).unwrap();
    (1..30).for_each(|_| wav_recorder.tick(&[]).unwrap());
    wav_recorder.finish().unwrap();

    let wav = hound::WavReader::open(&path).unwrap();
    assert_eq!((wav.spec().channels, wav.spec().sample_rate), (2, RATE));
    let recorded: Vec<i16> = wav.into_samples().map(Result::unwrap).collect();
    let heard = TestDevice::with_tune(RATE, voices).cue(beat(0, 40, 1)).listen(0.5);
    assert!(heard.peak() > 0.05 && recorded.starts_with(&heard.values));
    assert!(recorded.ends_with(&[0; 100]));
}

#[test]
fn a_file_that_cannot_be_written_is_an_error() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let read_only = std::fs::File::open(&file).unwrap();
    assert!(WavRecorder::new(read_only).and_then(WavRecorder::finish).is_err());
}
