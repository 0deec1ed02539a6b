//! The bots, tested by how they play. `design/balance.md` has the figures over many seeds.

use std::sync::Arc;

use super::{Bot, BotTeam, make, stand_in};
use crate::content::feat::FeatKind::{Garlands, Mobiles, PinCuts, Pulleys, TugCuts};
use crate::content::rulebook::RulebookSources;
use crate::content::{Level, Rulebook, Source};
use crate::game::board::aliens;
use crate::game::cues::EffectKind;
use crate::game::{Game, Input, Mode, Outcome, Setup, Summary, built_in, registry};

fn setup(level: &str, seed: u64) -> Setup {
    Setup { seed, ..Setup::of_level(built_in(), built_in().level(level).unwrap().clone()) }
}

fn play(bot: &str, setup: &Setup) -> Summary {
    finished(bot, setup).summary()
}

fn finished(bot: &str, setup: &Setup) -> Game {
    let (mut game, mut team) = (Game::new(setup), BotTeam::new(bot, setup).unwrap());
    while game.outcome().is_none() && game.ticks() < 200_000 {
        game.tick(team.press(game.world()));
    }
    game
}

#[test]
fn idle_loses_every_level_and_the_master_clears_every_level() {
    for level in &built_in().levels {
        let setup = setup(&level.id, 1);
        let outcomes = ["idle", "master"].map(|bot| play(bot, &setup).outcome);
        assert_eq!(outcomes, [Outcome::Lost, Outcome::Cleared], "{}", level.id);
    }
}

#[test]
fn a_better_bot_is_quicker() {
    let ticks = |bot| (1..=5).map(|seed| play(bot, &setup("dusk-2", seed)).ticks).sum::<u32>();
    assert!(ticks("master") < ticks("steady") && ticks("steady") < ticks("novice"));
}

#[test]
fn cutting_is_half_as_fast_again_as_spearing_and_scores_double() {
    let cutting = play("master", &setup("midnight-1", 1));
    let spearing = play("master", &Setup { forbid_cuts: true, ..setup("midnight-1", 1) });
    assert_eq!((spearing.outcome, spearing.cuts), (Outcome::Cleared, 0));
    assert!(2 * spearing.ticks >= 3 * cutting.ticks && cutting.score >= 2 * spearing.score);
}

#[test]
fn two_bots_clear_a_level_sooner_than_one() {
    let alone = play("steady", &setup("dusk-5", 1));
    let together = play("steady", &Setup { players: 2, ..setup("dusk-5", 1) });
    assert!(together.outcome == Outcome::Cleared && together.ticks < alone.ticks);
}

#[test]
fn the_master_chooses_keepsakes_by_its_buttons_and_ends_the_night_at_dawn() {
    let night = Setup { seed: 1, helped: true, ..Setup::of_mode(built_in(), Mode::LongNight) };
    let game = finished("master", &night);
    assert_eq!(
        (game.outcome(), game.world().keepsakes.held().count()),
        (Some(Outcome::Cleared), 11)
    );
    let endless = finished("master", &Setup { practice: true, ..night });
    assert!(endless.outcome().is_none() && endless.world().progress.levels_cleared() > 12);
}

#[test]
fn the_master_wins_every_medal_of_every_level_within_ten_games() {
    for level in &built_in().levels {
        let mut missing = [true; 3];
        for seed in 1..=10 {
            let game = finished("master", &setup(&level.id, seed));
            let won = game.world().progress.last_cleared().map(|it| it.medals).unwrap_or_default();
            missing =
                [missing[0] && !won.whole, missing[1] && !won.thrifty, missing[2] && !won.own];
            if missing == [false; 3] {
                break;
            }
        }
        assert_eq!(missing, [false; 3], "{}: whole, thrifty and its own", level.id);
    }
}

#[test]
fn every_skilled_bot_spears_the_narrowest_moth_on_a_wire() {
    for width in [3, 4, 5, 7] {
        let mut sources = RulebookSources::built_in();
        sources.kinds.push(Source::new(
            "k",
            &format!("[[kind]]\nletter = 'N'\nname = 'Plume'\nwidth = {width}"),
        ));
        let rulebook = Arc::new(Rulebook::read(sources, registry::vocabulary()).unwrap());
        let text = "name = 'N'\npay_out = 0.1\n[[cast]]\nwires = [1, 2]\nmoths = 'N N'";
        let level = Arc::new(Level::parse("n", &Source::new("n", text), &rulebook).unwrap());
        let setup = Setup { rulebook, ..Setup::of_level(built_in(), level) };
        for bot in ["novice", "steady", "master"] {
            assert_eq!(play(bot, &setup).outcome, Outcome::Cleared, "{bot}, {width} wide");
        }
    }
}

#[test]
fn the_master_tugs_hooks_pins_and_takes_devices_whole_in_the_sampler() {
    let games: Vec<Game> =
        built_in().levels.iter().map(|it| finished("master", &setup(&it.id, 1))).collect();
    for kind in [TugCuts, PinCuts, Mobiles, Pulleys, Garlands] {
        let done: u32 = games.iter().map(|game| game.world().progress.feats().count(kind)).sum();
        assert!(done >= 5, "{kind:?}: {done}");
    }
}

#[test]
fn the_steady_bot_fails_at_least_16_puzzles() {
    let is_failed =
        |puzzle: &&Arc<Level>| play("steady", &setup(&puzzle.id, 1)).outcome != Outcome::Cleared;
    assert!(built_in().puzzles.iter().filter(is_failed).count() >= 16);
}

#[test]
fn a_bot_does_nothing_about_an_alien_until_it_has_had_time_to_react() {
    for (name, reaction) in [("novice", 24), ("steady", 15), ("master", 9)] {
        let (mut game, mut bot) = (Game::new(&setup("dusk-1", 1)), make(name, 1, 0).unwrap());
        let mut seen_for = 0;
        while bot.press(game.world()) == Default::default() {
            game.tick(Input::default());
            let top = crate::game::field::FIELD_TOP;
            seen_for +=
                u32::from(aliens(game.world().board.grid()).any(|alien| alien.rect.max.y >= top));
        }
        assert!(seen_for >= reaction, "{name} moved after {seen_for} ticks");
    }
}

#[test]
fn an_unknown_bot_is_refused_with_the_names_that_would_do() {
    let error = make("wizard", 1, 0).err().unwrap().to_string();
    assert!(
        error.contains("\"wizard\"") && error.contains("idle, novice, steady, master"),
        "{error}"
    );
}

/// How often the second ship is hit in the whole Sampler, level by level, while `steady` plays.
fn hits_on(second: impl Fn(u64) -> Box<dyn Bot>) -> usize {
    let mut hits = 0;
    for (level, seed) in built_in().levels.iter().zip(1..) {
        let setup = Setup { players: 2, practice: true, ..setup(&level.id, seed) };
        let (mut game, mut bots) =
            (Game::new(&setup), [make("steady", seed, 0).unwrap(), second(seed)]);
        while game.outcome().is_none() && game.ticks() < 6000 {
            let input = Input(bots.each_mut().map(|bot| bot.press(game.world())));
            assert!(!input.0[1].throw && !input.0[1].tug);
            game.tick(input);
            let kinds = game.world().output.effects().iter().map(|effect| effect.kind);
            hits +=
                kinds.filter(|it| matches!(it, EffectKind::LifeLost { player: Some(1) })).count();
        }
    }
    hits
}

#[test]
fn the_stand_in_never_throws_and_is_hit_far_less_than_an_idle_shuttle() {
    let idle = hits_on(|seed| make("idle", seed, 1).unwrap());
    let minded = hits_on(|seed| stand_in(seed, 1));
    assert!(10 * minded < idle, "{minded} hits against {idle}");
}
