//! Today's Cloth.

use super::scenario::{NONE, Scenario};
use crate::game::board::patches;
use crate::game::{Mode, Outcome, Setup, built_in, today};

fn day(seed: u64) -> Setup {
    Setup { seed, ..Setup::of_mode(built_in(), Mode::Today) }
}

fn with_twist(name: &str) -> Scenario {
    Scenario::from(&day((20_260_101..).find(|&seed| today::twist(seed).name == name).unwrap()))
}

#[test]
fn it_is_won_after_three_minutes_and_marks_each_wave() {
    let mut scenario = Scenario::from(&day(20_261_225));
    scenario.take_every_alien().bomb(160, 150).wait(30).take_every_alien().take_every_alien();
    assert!(scenario.world().progress.wave_marks().eq([true, false, true]));
    scenario.world_mut().clock.make_safe_for(20_000);
    scenario.hold_until(NONE, |it| it.game.outcome().is_some());
    assert_eq!(
        (scenario.game.outcome(), scenario.game.ticks()),
        (Some(Outcome::Cleared), 3 * 60 * 60)
    );
    assert_eq!(scenario.world().ticks_left(), Some(0));
}

#[test]
fn no_two_days_running_have_the_same_twist() {
    let days = jiff::civil::date(2026, 1, 1).series(jiff::Span::new().days(1)).take(1500);
    let seed = |day: jiff::civil::Date| {
        day.year() as u64 * 10_000 + day.month() as u64 * 100 + day.day() as u64
    };
    let names: Vec<&str> = days.map(|day| today::twist(seed(day)).name).collect();
    assert!(names.array_windows().all(|[previous, next]| previous != next));
}

#[test]
fn a_twist_changes_the_hangings_the_shields_or_the_keepsakes() {
    let bunting = with_twist("Bunting");
    assert!(
        bunting
            .world()
            .progress
            .level()
            .waves
            .iter()
            .all(|it| it.devices().any(|it| it == "garland"))
    );
    assert_eq!(patches(with_twist("Bare Boards").world().board.shields()).count(), 0);
    assert_eq!(with_twist("Double Time").world().abilities().missiles(), 2);
}
