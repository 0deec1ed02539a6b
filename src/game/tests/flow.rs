//! From wave to wave and level to level, and what a seed decides.

use super::scenario::{NONE, RIGHT, Scenario, THROW, TUG, level, setup};
use crate::content::vocabulary::GOALS;
use crate::game::cues::SoundKind;
use crate::game::field::fine;
use crate::game::{Banner, Dice, Difficulty, Game, Input, Mode, Outcome, Setup, built_in};
use crate::patterns::geometry::Point;
use crate::patterns::journal::Action;

#[test]
fn the_next_wave_is_started_by_a_delayed_command() {
    let mut scenario = Scenario::from(&setup("", &["D", "P P"]));
    assert_eq!(scenario.throw_from(160, NONE).grid(), "P P");
    let delayed = scenario.doers(Action::ExecutedBy("DelayedManager"));
    assert_eq!(delayed, ["RemoveAliensCommand", "NextWaveCommand"]);
}

#[test]
fn the_last_wave_clears_the_level_with_a_bonus_for_each_life() {
    let summary = Scenario::of("D").throw_from(160, NONE).wait(100).game.summary();
    assert_eq!((summary.outcome, summary.score), (Outcome::Cleared, 10 + 3 * 250));
}

#[test]
fn the_sampler_goes_on_to_the_next_level_with_full_lives_and_the_same_score() {
    let levels = vec![level("", &["D"]), level("", &["P P"])];
    let mut scenario = Scenario::from(&Setup { mode: Mode::Sampler, levels, ..setup("", &["D"]) });
    scenario.bomb(160, 155).wait(60).throw_from(160, NONE).wait(300);
    let tally = scenario.world().tally;
    assert_eq!(
        (scenario.grid(), scenario.world().progress.levels_cleared(), tally.lives(), tally.score()),
        ("P P".into(), 1, 3, 510)
    );
}

#[test]
fn hints_go_one_at_a_time_as_the_player_does_what_they_ask() {
    let hints = "hint = [{text = 'Move', until = 'move'}, {text = 'Throw', until = 'throw'}]";
    let mut scenario = Scenario::with(hints, "D D");
    let hint =
        |scenario: &Scenario| scenario.world().progress.hints().next().map(|hint| hint.until);
    assert_eq!(hint(&scenario), Some("move"));
    assert_eq!(hint(scenario.hold(RIGHT, 1)), Some("throw"));
    assert_eq!(hint(scenario.hold(THROW, 1)), None);
}

#[test]
fn a_harder_difficulty_has_a_quicker_beat() {
    let beat = |difficulty| {
        Scenario::from(&Setup { difficulty, ..setup("", &["D"]) }).world().board.grid().item.beat
    };
    assert_eq!(
        [Difficulty::Gentle, Difficulty::Standard, Difficulty::Fierce].map(beat),
        [44, 40, 35]
    );
}

#[test]
fn a_seed_decides_the_game() {
    let checksum = |seed| {
        let mut game = Game::new(&Setup { seed, ..Setup::of_mode(built_in(), Mode::LongNight) });
        (0..600).for_each(|_| game.tick(Input::alone(THROW)));
        game.checksum()
    };
    assert_eq!(checksum(7), checksum(7));
    assert_ne!(checksum(7), checksum(8));
}

/// Every replay relies on these.
#[test]
fn the_dice_never_change() {
    let mut dice = Dice::new(1, 0);
    assert_eq!([(); 6].map(|()| dice.below(1000)), [811, 747, 100, 746, 184, 590]);
}

#[test]
fn the_tutor_stops_listening_once_it_has_nothing_left_to_teach() {
    let mut scenario = Scenario::of("D D");
    let listens = |scenario: &Scenario| {
        scenario.game.observers().subject.observers().any(|it| it.name() == "TutorObserver")
    };
    for goal in GOALS.into_iter().filter(|goal| *goal != "throw") {
        scenario.world_mut().progress.meet_goal(goal);
    }
    let before = scenario.hold(RIGHT, 1).game.clone();
    assert!(listens(&scenario) && !listens(scenario.hold(THROW, 1)));
    scenario.game.clone_from(&before);
    assert!(listens(&scenario));
}

#[test]
fn each_goal_is_met_by_doing_it_and_not_by_a_throw_that_misses() {
    type Play = fn(&mut Scenario) -> &mut Scenario;
    let goals: [(&str, Play); 5] = [
        ("spear", |it| it.throw_from(144, NONE)),
        ("cut", |it| it.throw_from(162, RIGHT)),
        ("tug", |it| it.hold(THROW, 5).hold(TUG, 1)),
        ("catch", |it| {
            it.world_mut().board.yarn_mut().drop_yarn(Point::new(fine(20), fine(155)), 'D');
            it.wait(10)
        }),
        ("mend", |it| {
            it.world_mut().tally.add_yarn(1);
            it.throw_from(160, NONE)
        }),
    ];
    for (goal, meet) in goals {
        let keys = format!("quilts = 1\nburnt = 100\nhint = [{{text = 'Go', until = '{goal}'}}]");
        let mut scenario = Scenario::with(&keys, "DD");
        assert!(scenario.throw_from(20, NONE).world().progress.hints().next().is_some(), "{goal}");
        assert!(meet(&mut scenario).world().progress.hints().next().is_none(), "{goal}");
    }
}

#[test]
fn a_goal_is_news_only_once() {
    let mut scenario = Scenario::of("D");
    let progress = &mut scenario.world_mut().progress;
    assert_eq!(["cut", "cut", "fly"].map(|goal| progress.meet_goal(goal)), [true, false, false]);
}

fn two_levels() -> Scenario {
    let levels = vec![level("", &["D", "D"]), level("", &["P"])];
    Scenario::from(&Setup { mode: Mode::Sampler, levels, ..setup("", &["D"]) })
}

#[test]
fn a_banner_is_up_for_a_while_at_each_level_wave_and_interlude() {
    let mut scenario = two_levels();
    let banner = |scenario: &Scenario| scenario.world().progress.banner();
    assert_eq!((banner(&scenario), banner(scenario.wait(80))), (Some(Banner::Level), None));
    assert_eq!(banner(scenario.take_every_alien()), Some(Banner::Wave));
    assert_eq!(banner(scenario.wait(80)), None);
    scenario.take_every_alien().wait_for(SoundKind::Cleared);
    assert_eq!(banner(&scenario), Some(Banner::Cleared));
    assert_eq!(banner(scenario.wait_for(SoundKind::WaveStarted)), Some(Banner::Level));
}

#[test]
fn a_cleared_level_is_told_by_its_own_time_and_score() {
    let mut scenario = two_levels();
    scenario.take_every_alien().take_every_alien().wait_for(SoundKind::WaveStarted);
    let began = scenario.game.ticks();
    scenario.bomb(160, 155).wait(100).throw_from(160, NONE).wait_for(SoundKind::Cleared);
    let progress = &scenario.world().progress;
    let cleared = progress.last_cleared().unwrap();
    assert_eq!((progress.began_at(), cleared.ticks), (began, scenario.game.ticks() - began));
    assert_eq!((cleared.score, cleared.bonus, cleared.lives), (515, 500, 2));
    assert_eq!(scenario.game.outcome(), Some(Outcome::Cleared));
}

#[test]
fn a_level_can_be_started_at_any_wave_that_it_has() {
    let two_waves = || setup("", &["D", "P"]);
    assert_eq!(Scenario::from(&two_waves().starting_at(1).unwrap()).grid(), "P");
    assert_eq!(two_waves().starting_at(2).unwrap_err(), "there is no cast 3; the last is 2");
    assert!(Setup { mode: Mode::Sampler, ..two_waves() }.starting_at(1).is_err());
}

#[test]
fn a_second_ship_makes_the_aliens_sink_faster() {
    let sunk = |players| {
        let scenario = Scenario::from(&Setup { players, ..setup("pay_out = 5", &["D"]) });
        scenario.world().board.grid().item.drop - fine(32)
    };
    assert_eq!([1, 2].map(sunk), [fine(10), fine(14)]);
}
