//! The Long Night of rules 1, which replays from then still play.

use std::sync::Arc;

use super::scenario::{NONE, Scenario, level};
use crate::content::rulebook::RulebookSources;
use crate::content::units::Ticks;
use crate::content::{Level, Rulebook, Source, Theme};
use crate::game::{Mode, Setup, built_in, registry};

/// A night by the first released tuning.
fn first_night() -> Setup {
    let tuning = Source::new("t", include_str!("../../../tests/samples/tuning-1.toml"));
    let sources = RulebookSources { tuning, ..RulebookSources::built_in() };
    let rulebook = Arc::new(Rulebook::read(sources, registry::vocabulary()).unwrap());
    Setup { rulebook, ..Setup::of_mode(built_in(), Mode::LongNight) }
}

fn watch(seed: u64, number: u32) -> Arc<Level> {
    Setup { seed, ..first_night() }.level_after(number - 1).unwrap()
}

fn visitors() -> Vec<Arc<Level>> {
    Setup::of_mode(built_in(), Mode::LongNight).levels
}

#[test]
fn the_bosses_visit_in_turn_and_attack_a_quarter_faster_each_time_round() {
    let night = |levels, number: u32| {
        let setup = Setup { levels, ..first_night() };
        setup.level_after(number - 1).unwrap()
    };
    for (boss, number) in visitors().iter().cycle().zip((6..=60).step_by(6)) {
        assert_eq!((watch(0, number).boss, watch(0, number - 1).boss), (boss.boss, None));
    }
    let pair = vec![level("boss = 'eclipse'\nattack_every = 10", &["D"; 3]); 2];
    let waits = [6, 12, 18, 30].map(|number| {
        let settings = &night(pair.clone(), number).waves[2].settings;
        (settings.attack_every.0, settings.boss_attack_every.0)
    });
    assert_eq!(waits, [(600, 3600), (600, 3600), (480, 2880), (400, 2400)]);
    assert_eq!(night(pair, 12).id, "watch-12");
    assert_eq!(night(Vec::new(), 6).boss, None);
}

#[test]
fn each_round_of_six_watches_has_the_next_theme() {
    for (round, theme) in (0..8).zip(Theme::ALL.into_iter().cycle()) {
        assert_eq!([1, 5].map(|it| watch(0, 6 * round + it).theme), [theme; 2]);
    }
}

#[test]
fn a_night_hardens_from_watch_to_watch() {
    let [first, later, last] = [1, 11, 101].map(|it| watch(0, it).waves[0].settings.clone());
    for (before, after) in [(&first, &later), (&later, &last)] {
        assert!(after.attack_every < before.attack_every && after.beat < before.beat);
        assert!(after.descent.fine > before.descent.fine && after.aim.0 > before.aim.0);
        assert!(after.bomb_speed.step > before.bomb_speed.step);
    }
    assert!(watch(0, 100_001).waves[0].settings.attack_every > Ticks(0));
}

#[test]
fn a_wave_is_the_same_from_both_sides_and_has_wire_and_twine_only_in_later_watches() {
    let waves = |number| (0..20).flat_map(move |seed| watch(seed, number).waves.clone());
    let has = |number| {
        (
            waves(number).any(|it| !it.wires.is_empty()),
            waves(number).any(|it| !it.twines.is_empty()),
        )
    };
    assert_eq!([2, 3, 5, 7].map(has), [(false, false), (true, false), (true, false), (true, true)]);
    for wave in waves(7) {
        assert!(wave.columns.iter().eq(wave.columns.iter().rev()));
        assert!(wave.twines.iter().all(|twine| !wave.wires.contains(twine)));
        for pair in [&wave.wires, &wave.twines].into_iter().filter(|pair| !pair.is_empty()) {
            assert_eq!(pair[0] + pair[1], wave.columns.len() as u32 + 1);
        }
    }
}

#[test]
fn a_night_gives_back_no_life_after_a_watch_without_a_boss() {
    let mut scenario = Scenario::from(&first_night());
    scenario.world_mut().clock.make_safe_for(10_000);
    scenario.world_mut().tally.add_lives(-1);
    scenario.take_every_alien().wait(100).take_every_alien();
    scenario.hold_until(NONE, |scenario| scenario.world().progress.level().id == "watch-2");
    assert_eq!(scenario.world().tally.lives(), 2);
}
