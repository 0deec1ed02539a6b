//! What the cues sound like.

use super::*;

#[test]
fn every_sound_can_be_heard_and_is_its_own() {
    let mut takes: Vec<Recording> = Vec::new();
    for kind in EFFECTS {
        takes.push(TestDevice::new(RATE).cue(kind).listen(0.5));
    }
    for sound in [MenuSound::Move, MenuSound::Confirm, MenuSound::Back, MenuSound::Refuse] {
        let mut device = TestDevice::new(RATE);
        device.engine.play_menu(sound);
        takes.push(device.listen(0.5));
    }
    for (index, take) in takes.iter().enumerate() {
        assert!(take.peak() > 0.04, "sound {index} is too quiet");
        assert!(!takes[..index].contains(take), "sound {index} is another's");
    }
}

#[test]
fn a_longer_thread_sounds_a_lower_note_of_the_key() {
    let pitches = [20, 50, 80, 110].map(|length| {
        let mut device = TestDevice::new(RATE);
        device.engine.set_tune(
            &tune::parse(&Source::new("test", "key F# major\nvoice harp\n. . . . . .")).unwrap(),
        );
        device.cue(cut(length, 1)).listen(0.2).strongest_pitch()
    });
    let black_keys = [1, 3, 6, 8, 10];
    assert!(pitches.is_sorted_by(|a, b| a > b), "{pitches:?}");
    assert!(pitches.iter().all(|pitch| black_keys.contains(&(pitch % 12))), "{pitches:?}");
}

#[test]
fn a_big_cut_is_a_chord() {
    let notes_heard = |aliens| {
        let take = TestDevice::new(RATE).cue(cut(50, aliens)).listen(0.4);
        let root = take.strength(72.0);
        (36..96).filter(|&pitch| take.strength(f64::from(pitch)) > root * 0.4).count()
    };
    assert_eq!(notes_heard(1), 1);
    assert!(notes_heard(5) >= 4);
}

#[test]
fn a_sound_is_heard_on_the_side_where_it_happens() {
    let right_over_left = |pan| {
        let mut device = TestDevice::new(RATE);
        device.engine.play(&[Sound { kind: SoundKind::Spear, pan }]);
        let take = device.listen(0.2);
        take.peak_in(1) / take.peak_in(0)
    };
    assert!(right_over_left(-100) < 0.25);
    assert!((right_over_left(0) - 1.0).abs() < 0.01);
    assert!(right_over_left(100) > 4.0);
    assert_eq!(right_over_left(i32::MAX), right_over_left(100));
}

#[test]
fn two_of_a_kind_in_one_tick_are_no_louder_than_one() {
    let mut device = TestDevice::new(RATE);
    device.engine.play(&[Sound { kind: SoundKind::Burn, pan: 0 }; 2]);
    assert!(device.listen(0.2) == TestDevice::new(RATE).cue(SoundKind::Burn).listen(0.2));
}

#[test]
fn cues_with_extreme_numbers_still_sound() {
    let huge = u32::MAX;
    for kind in
        [cut(i32::MIN, huge), cut(i32::MAX, 0), SoundKind::Yarn(huge), SoundKind::ChainRaised(0)]
    {
        assert!(TestDevice::new(RATE).cue(kind).listen(0.2).peak() > 0.04, "{kind:?}");
    }
}

#[test]
fn music_and_effects_each_have_their_own_volume() {
    let peak = |kind, music, effects| {
        let mut device = TestDevice::with_tune(RATE, "voice harp\nC4 - - - - -");
        device.engine.set_volumes(music, effects);
        device.cue(kind).listen(0.2).peak()
    };
    let (music, effect) = (beat(0, 40, 1), SoundKind::Spear);
    assert_eq!(peak(music, 0, 100), 0.0);
    assert_eq!(peak(effect, 100, 0), 0.0);
    assert!((peak(music, 50, 0) / peak(music, 100, 0) - 0.25).abs() < 0.01);
    assert!((peak(effect, 0, 50) / peak(effect, 0, 100) - 0.25).abs() < 0.01);
}
