//! A Long Night: its watches, the offers between them, and the dawn.

use super::scenario::{NONE, Scenario, THROW};
use crate::content::hanging::{Hanging, flatten};
use crate::game::board::{aliens, columns};
use crate::game::field::{LEFTMOST, RIGHTMOST, SHIELD_TOP};
use crate::game::{Choice, Mode, Offer, Outcome, Setup, built_in, night};

fn night_of(seed: u64) -> Setup {
    Setup { seed, ..Setup::of_mode(built_in(), Mode::LongNight) }
}

/// Clears waves until there is an offer, and waits until it can be taken.
fn next_offer(scenario: &mut Scenario) -> Vec<Choice> {
    while scenario.world().offer().is_none() {
        scenario.world_mut().clock.make_safe_for(1000);
        scenario.take_every_alien().wait(20);
    }
    scenario.wait(Offer::GRACE).world().offer().unwrap().choices().to_vec()
}

fn take(scenario: &mut Scenario, place: usize) {
    let x = scenario.world().offer().unwrap().x_of(place) / 240;
    scenario.stand_at(x).hold(THROW, 1).wait(40);
}

fn held(scenario: &Scenario) -> Vec<Choice> {
    scenario.world().keepsakes.held().map(Choice::Keepsake).collect()
}

#[test]
fn a_throw_takes_the_keepsake_above_the_ship_and_costs_neither_a_throw_nor_the_chain() {
    for place in 0..3 {
        let mut scenario = Scenario::from(&night_of(1));
        let choices = next_offer(&mut scenario);
        scenario.world_mut().tally.raise_chain();
        take(&mut scenario, place);
        let (tally, level) = (scenario.world().tally, scenario.world().progress.level());
        assert_eq!((held(&scenario), &*level.id), (vec![choices[place]], "watch-2"));
        assert_eq!((tally.throws(), tally.chain()), (0, 2));
    }
}

#[test]
fn a_held_button_chooses_nothing_and_the_time_runs_out_on_the_middle_one() {
    let mut scenario = Scenario::from(&night_of(1));
    while scenario.world().offer().is_none() {
        scenario.take_every_alien().hold(THROW, 200);
    }
    let choices = scenario.hold(THROW, 3000).world().offer().unwrap().choices().to_vec();
    scenario.hold_until(NONE, |it| !held(it).is_empty());
    assert_eq!(held(&scenario), [choices[1]]);
}

#[test]
fn dawn_comes_after_the_last_watch_and_the_night_can_end_there_or_go_on() {
    let mut scenario = Scenario::from(&Setup { medals: 0, ..night_of(2) });
    for _ in 1..built_in().rulebook.tuning.night.watches {
        let choices = next_offer(&mut scenario);
        let is_new_and_open = |choice: &Choice| {
            let Choice::Keepsake(index) = *choice else { return false };
            !held(&scenario).contains(choice) && built_in().rulebook.keepsakes[index].medals == 0
        };
        assert!(choices.len() == 3 && choices.iter().all(is_new_and_open));
        take(&mut scenario, 0);
    }
    assert_eq!(next_offer(&mut scenario), [Choice::End, Choice::PlayOn]);
    let dawn = scenario.game.clone();
    take(&mut scenario, 0);
    assert_eq!(scenario.game.outcome(), Some(Outcome::Cleared));

    scenario.game = dawn;
    take(&mut scenario, 1);
    while held(&scenario).len() < 16 {
        next_offer(&mut scenario);
        take(&mut scenario, 0);
    }
    // With every keepsake taken, one watch follows another.
    while scenario.world().progress.levels_cleared() < 20 {
        assert!(scenario.take_every_alien().wait(20).world().offer().is_none());
    }
}

#[test]
fn every_fourth_watch_is_a_bosss_and_the_others_harden() {
    let watch = |number: u32| night_of(0).level_after(number - 1).unwrap();
    let bosses = [3, 4, 8, 12, 16].map(|it| watch(it).boss);
    assert_eq!(bosses, [None, Some("dowager"), Some("tangle"), Some("eclipse"), Some("dowager")]);
    let [first, later, last] = [1, 11, 101].map(|it| watch(it).waves[0].settings.clone());
    for (before, after) in [(&first, &later), (&later, &last)] {
        assert!(after.attack_every < before.attack_every && after.beat < before.beat);
        assert!(after.descent > before.descent && after.bomb_speed > before.bomb_speed);
    }
    assert!(watch(100_001).waves[0].settings.attack_every.0 > 0);
}

#[test]
fn every_generated_wave_fits_its_spares_and_starts_in_reach_above_the_shields() {
    let mut devices = std::collections::BTreeSet::new();
    for seed in 0..22 {
        let today = Setup { seed: 20_260_101 + seed, ..Setup::of_mode(built_in(), Mode::Today) };
        for level in [night_of(seed).level_after(10).unwrap(), today.level_after(0).unwrap()] {
            for wave in &level.waves {
                devices.extend(wave.devices());
                let threads: usize =
                    flatten(&wave.hangings).into_iter().map(|it| Hanging::threads(it).max(1)).sum();
                assert!(
                    wave.letters().count() <= night::MAX_ALIENS && threads < night::MAX_COLUMNS
                );
            }
            let scenario = &mut Scenario::from(&Setup {
                practice: true,
                ..Setup::of_level(built_in(), level)
            });
            let grid = scenario.wait(60).world().board.grid();
            assert!(aliens(grid).all(|it| it.rest_y() < SHIELD_TOP), "seed {seed}");
            assert!(
                columns(grid)
                    .all(|it| (LEFTMOST..=RIGHTMOST).contains(&it.item.thread.line.anchor.x)),
                "seed {seed}"
            );
        }
    }
    assert_eq!(
        Vec::from_iter(devices),
        ["garland", "hoop", "mobile", "pin", "pulley", "slide", "twine", "wire"]
    );
}
