//! What a sound device needs: no clipping, no clicks, no allocation, and rest when it can have it.

use super::*;
use crate::audio::limiter::CEILING;

/// A loud, low, steady note, against which any click stands out.
const HUM: &str = "voice drone volume 100\nA2 - - - - - | - - - - - -";
/// Cutting the hum off at a random moment leaves a corner about fifty times this.
const CLICK: f64 = 0.002;

fn humming() -> TestDevice {
    let mut device = TestDevice::with_tune(RATE, HUM);
    assert!(device.cue(beat(0, 60, 1)).listen(0.5).peak() > 0.15);
    device
}

/// Every effect at once and on one side, over the fullest music at the quickest tempo.
fn pile_up(device: &mut TestDevice, tick: u32) {
    device.cue(beat(tick, 24, 8));
    device.engine.play(&EFFECTS.map(|kind| Sound { kind, pan: -100 }));
}

#[test]
fn everything_at_once_does_not_clip() {
    let mut device = TestDevice::new(RATE);
    device.engine.set_tune(tune::named("boss", &[]).unwrap());
    let peaks = (0..60).map(|tick| {
        pile_up(&mut device, tick);
        device.listen(1.0 / 60.0).peak()
    });
    let peak = peaks.fold(0.0, f64::max);
    assert!(peak > 0.8 && peak <= f64::from(CEILING), "{peak}");
}

#[test]
fn neither_half_allocates_while_playing() {
    let mut device = TestDevice::new(RATE);
    device.engine.set_tune(tune::named("boss", &[]).unwrap());
    let mut buffer = [0; 1024];
    let allocations = allocation_counter::measure(|| {
        for tick in 0..30 {
            pile_up(&mut device, tick);
            device.mixer.fill(&mut buffer);
        }
        device.engine.fade_out();
        device.mixer.fill(&mut buffer);
    });
    assert!(buffer.iter().any(|&value| value != 0));
    assert_eq!((allocations.count_total, allocations.count_current), (0, 0));
}

#[test]
fn note_cache_of_any_capacity_leaves_samples_unchanged() {
    let record = |capacity| {
        let device = TestDevice::new(RATE);
        let mut device = TestDevice { mixer: device.mixer.with_cache(capacity), ..device };
        device.engine.set_tune(tune::named("boss", &[]).unwrap());
        let mut values = Vec::new();
        for (effect, number) in EFFECTS.into_iter().chain(EFFECTS).zip(0..) {
            device.cue(effect).cue(beat(number, 20 + number % 7, 8));
            values.extend(device.listen(0.13).values);
        }
        values
    };
    let expected = record(0);
    assert!(expected.iter().any(|&value| value > 10_000));
    for capacity in [500_000, usize::MAX] {
        assert!(record(capacity) == expected, "with a capacity of {capacity} frames");
    }
}

#[test]
fn the_size_of_the_buffer_does_not_change_the_sound() {
    let whole = TestDevice::new(RATE).cue(SoundKind::Cleared).listen(0.5);
    for size in [2, 254, 1024, 8192] {
        let mut device = TestDevice::new(RATE);
        let mut values = vec![0; whole.values.len()];
        device.cue(SoundKind::Cleared);
        values.chunks_mut(size).for_each(|buffer| device.mixer.fill(buffer));
        assert!(values == whole.values, "in buffers of {size}");
    }
}

#[test]
fn hushing_muting_and_turning_down_all_fade() {
    let silencers: [fn(&mut AudioEngine); 3] =
        [AudioEngine::fade_out, |it| it.set_muted(true), |it| it.set_volumes(0, 100)];
    for (index, silence) in silencers.into_iter().enumerate() {
        let mut device = humming();
        let before = device.listen(0.05);
        silence(&mut device.engine);
        assert!(before.then(device.listen(0.2)).sharpest_corner() < CLICK, "way {index}");
        assert_eq!(device.listen(0.1).peak(), 0.0, "way {index}");
    }
}

#[test]
fn unmuting_fades_back_in() {
    let mut device = humming();
    device.engine.set_muted(true);
    let muted = device.listen(0.3);
    device.engine.set_muted(false);
    let unmuted = device.listen(0.2);
    assert!(unmuted.peak() > 0.15);
    assert!(muted.then(unmuted).sharpest_corner() < CLICK);
}

#[test]
fn a_held_note_swells_goes_round_its_loop_and_ends_without_a_click() {
    let mut device = TestDevice::with_tune(RATE, HUM);
    assert!(device.cue(beat(0, 60, 1)).listen(4.6).sharpest_corner() < CLICK);
    assert_eq!(device.listen(0.1).peak(), 0.0);
}

#[test]
fn old_notes_give_way_to_new_ones_without_a_click() {
    let crowd = "voice drone volume 5\n. . . C2+D2+E2+F2 - -\n".repeat(8);
    let mut device = TestDevice::with_tune(RATE, &format!("{HUM}\n{crowd}"));
    let alone = device.cue(beat(0, 60, 1)).listen(1.0);
    let (joining, crowded) = (device.cue(beat(1, 60, 1)).listen(0.1), device.listen(0.5));
    assert!(crowded.strength(45.0) < alone.strength(45.0) / 10.0);
    assert!(alone.then(joining).sharpest_corner() < CLICK);
}

#[test]
fn the_limiter_turns_down_rather_than_flattening_the_wave() {
    let mut device = TestDevice::with_tune(RATE, &format!("{HUM}\n").repeat(16));
    let take = device.cue(beat(0, 60, 1)).listen(1.0);
    assert!(take.peak() > 0.85 && take.sharpest_corner() < CLICK);
}

#[test]
fn a_hush_forgets_the_notes_that_had_yet_to_start() {
    let mut device = TestDevice::with_tune(RATE, "voice harp\n. C4 C4 . . .");
    device.cue(beat(0, 40, 1)).listen(0.1);
    device.engine.fade_out();
    assert_eq!(device.listen(1.0).peak(), 0.0);
}

#[test]
fn the_device_may_rest_only_between_sounds() {
    let mut device = TestDevice::new(RATE);
    assert!(device.engine.is_silent());
    assert!(!device.cue(SoundKind::Snag).engine.is_silent());
    device.listen(0.02);
    device.listen(0.02);
    assert!(!device.engine.is_silent());
    device.listen(0.5);
    device.listen(0.02);
    assert!(device.engine.is_silent());
}

#[test]
fn a_muted_game_never_wakes_the_device() {
    let mut device = TestDevice::new(RATE);
    device.engine.set_muted(true);
    device.engine.set_tune(&in_c_major(HUM));
    device.engine.fade_out();
    assert!(device.cue(beat(0, 40, 1)).cue(SoundKind::Throw).engine.is_silent());
}

#[test]
fn a_cue_that_comes_before_the_samples_waits_for_them() {
    let mut engine = AudioEngine::default();
    let (mixer, synthesise) = engine.connect_unready(RATE);
    let mut device = TestDevice { engine, mixer, rate: RATE };
    assert_eq!(device.cue(SoundKind::Spear).listen(0.1).peak(), 0.0);
    assert!(!device.engine.is_silent());
    synthesise();
    assert!(device.listen(0.1).peak() > 0.04);
}

#[test]
fn a_device_that_comes_late_gets_the_tune_and_its_samples_from_another_thread() {
    let mut engine = AudioEngine::default();
    engine.set_tune(&in_c_major(HUM));
    engine.play(&[Sound { kind: SoundKind::Throw, pan: 0 }]);
    assert!(engine.is_silent());

    let mut device = TestDevice { mixer: engine.connect(RATE), engine, rate: RATE };
    device.cue(beat(0, 60, 1));
    let thread = std::thread::spawn(move || {
        let mut takes = std::iter::repeat_with(|| {
            std::thread::sleep(std::time::Duration::from_millis(10));
            device.listen(0.5)
        });
        takes.by_ref().take(6_000).find(|take| take.peak() > 0.0)
    });
    assert_eq!(thread.join().unwrap().unwrap().strongest_pitch(), 45);
}

#[test]
fn a_stalled_device_neither_holds_up_the_game_nor_misses_a_mute() {
    let mut device = humming();
    (0..1_000).for_each(|tick| pile_up(&mut device, tick));
    device.engine.set_muted(true);
    device.listen(0.3);
    assert_eq!(device.listen(0.1).peak(), 0.0);
}
