//! A game is a value: it can be copied, restored, compared and sent to another thread.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::invariants::setups;
use super::scenario::{Scenario, THROW};
use crate::content::units::{Percent, Ticks};
use crate::game::board::{Fate, aliens, for_each_alien};
use crate::game::checksum::checksum;
use crate::game::event::GameEvent;
use crate::game::rules::alien_attack::AlienAttackCommand;
use crate::game::rules::boss_fight;
use crate::game::rules::removal::RemoveAliensCommand;
use crate::game::schedule::{Storable, TimerName};
use crate::game::ship::missile_states::missile_states;
use crate::game::{Dice, Game, Input, Keyframes, Mode, Setup, World, built_in};

/// Both ships run to and fro, throwing.
fn play(game: &mut Game, ticks: u32) {
    for _ in 0..ticks {
        game.tick(Input::from_byte(if (game.ticks() / 97).is_multiple_of(2) {
            0x56
        } else {
            0x65
        }));
    }
}

/// Takes every alien, so that the next wave or level comes soon.
fn clear_the_wave(game: &mut Game) {
    let world = game.world_mut();
    for_each_alien(world.board.grid_mut(), |alien| alien.item.fate = Some(Fate::Cut));
    world.schedule.at_end_of_tick(RemoveAliensCommand);
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_copy_taken_at_any_tick_plays_on_identically(
        setup in setups(),
        holds in prop::collection::vec((any::<u8>(), 1..40_u32), 60),
    ) {
        let (mut game, mut restored) = (Game::new(&setup), Game::new(&setup));
        for (buttons, ticks) in holds {
            let mut cloned = game.clone();
            // It has been somewhere else, and nothing of that may show.
            play(&mut restored, ticks);
            restored.clone_from(&game);
            for _ in 0..ticks {
                for game in [&mut game, &mut cloned, &mut restored] {
                    game.tick(Input::from_byte(buttons & 0x77));
                }
            }
            for copy in [&cloned, &restored] {
                prop_assert_eq!(copy.full_checksum(), game.full_checksum());
                prop_assert_eq!(copy.summary(), game.summary());
                prop_assert_eq!(copy.world().output.sounds(), game.world().output.sounds());
            }
        }
    }
}

#[test]
fn restoring_any_moment_of_a_game_into_any_other_allocates_nothing_and_nor_does_playing_on() {
    for mode in [Mode::Sampler, Mode::LongNight] {
        let setup = Setup { players: 2, practice: true, ..Setup::of_mode(built_in(), mode) };
        let (mut game, mut snapshots) = (Game::new(&setup), Vec::new());
        while game.world().progress.levels_cleared() < 18 {
            play(&mut game, 130);
            if aliens(game.world().board.grid()).next().is_some() {
                snapshots.push(game.clone());
            }
            clear_the_wave(&mut game);
        }
        assert!(snapshots.len() > 30, "{}", snapshots.len());
        for mut target in [Game::new(&setup), snapshots[5].clone()] {
            let allocations = allocation_counter::measure(|| {
                for snapshot in snapshots.iter().chain(snapshots.iter().rev().step_by(5)) {
                    target.clone_from(snapshot);
                    assert_eq!(target.full_checksum(), snapshot.full_checksum());
                    play(&mut target, 20);
                }
            });
            assert_eq!(allocations.count_total, 0, "{mode:?}");
        }
    }
}

#[test]
fn the_full_checksum_sees_what_a_replays_checksum_leaves_out() {
    let changes: [fn(&mut Scenario); 9] = [
        |it| it.world_mut().output.raise(GameEvent::StartedMoving),
        |it| it.world_mut().board.grid_mut().item.pose += 1,
        |it| boss_fight::next_phase(it.world_mut()),
        |it| {
            let World { ships, output, .. } = it.world_mut();
            let manager = &mut ships.managers_mut()[0];
            let mut elsewhere = manager.ship.clone();
            manager.state.handle(&mut elsewhere, &mut output.journal, |it, _| it.meet_left_wall());
        },
        |it| it.world_mut().schedule.cancel(TimerName::Beat),
        |it| _ = it.wear("twin"),
        |it| it.world_mut().clock.make_safe_for(9),
        |it| it.world_mut().board.grid_mut().change_boss(|boss| boss.item.context.glided += 1),
        |it| {
            let World { ships, output, .. } = it.world_mut();
            let missile = &mut ships.managers_mut()[0].missiles[0];
            missile.snag(missile.flight.at, &mut output.journal);
        },
    ];
    let setup = super::scenario::setup("boss = 'eclipse'", &["D"; 3]);
    for (number, change) in changes.into_iter().enumerate() {
        let mut scenario = Scenario::from(&setup);
        let before = scenario.hold(THROW, 3).game.clone();
        change(&mut scenario);
        assert_eq!(scenario.game.checksum(), before.checksum(), "change {number}");
        assert_ne!(scenario.game.full_checksum(), before.full_checksum(), "change {number}");
    }
}

#[test]
fn the_full_checksum_tells_apart_dice_kinds_states_and_the_arguments_of_commands() {
    assert_ne!(checksum(&Dice::new(1, 0)), checksum(&Dice::new(1, 1)));
    let scenario = Scenario::of("D");
    let [a, b] = ["D", "P"].map(|key| checksum(&scenario.world().board.species().get(key)));
    assert_ne!(a, b);
    assert!(missile_states().all(|state| checksum(&state) != checksum(&state.next())));
    let attack = |aim| checksum(&AlienAttackCommand { every: Ticks(1), aim: Percent(aim) }.store());
    assert_ne!(attack(1), attack(2));
}

#[test]
fn the_full_checksum_does_not_depend_on_the_width_of_usize() {
    assert_eq!(checksum(&7_usize), checksum(&7_u64));
    assert_eq!(checksum(&Some(7_u8)), checksum(&(1_u64, 7_u8)));
    assert_ne!(checksum(&7_usize), checksum(&8_usize));
}

#[test]
fn a_game_plays_on_in_another_thread() {
    let mut game = Game::new(&Setup::of_mode(built_in(), Mode::Sampler));
    let mut sent = game.clone();
    let elsewhere = std::thread::spawn(move || {
        play(&mut sent, 300);
        sent.full_checksum()
    });
    play(&mut game, 300);
    assert_eq!(elsewhere.join().unwrap(), game.full_checksum());
}

/// A game that never ends, and whose ticks are cheap.
fn with_keyframes(ticks: u32) -> (Game, Keyframes) {
    let mut game = Game::new(&Setup { practice: true, ..super::scenario::setup("", &["D"]) });
    let mut keyframes = Keyframes::new(game.clone());
    for _ in 0..ticks {
        game.tick(Input::default());
        keyframes.note(&game);
    }
    (game, keyframes)
}

#[test]
fn a_keyframe_is_used_only_when_it_is_nearer_than_the_game() {
    let (mut game, mut keyframes) = with_keyframes(1000);
    let mut approach = |keyframes: &Keyframes, tick| {
        keyframes.approach(&mut game, tick);
        game.ticks()
    };
    let reached = [5000, 1000, 999, 767, 0, 600].map(|tick| approach(&keyframes, tick));
    assert_eq!(reached, [1000, 1000, 768, 512, 0, 512]);
    keyframes.forget_after(256);
    assert_eq!([300, 900].map(|tick| approach(&keyframes, tick)), [256, 256]);
}

#[test]
fn a_long_game_keeps_fewer_keyframes_further_apart() {
    let (mut game, keyframes) = with_keyframes(70_000);
    keyframes.approach(&mut game, 69_631);
    assert_eq!(game.ticks(), 69_632 - 512);
}

#[test]
fn keyframes_are_not_thinned_until_there_are_too_many() {
    let (mut game, keyframes) = with_keyframes(127 * 256);
    keyframes.approach(&mut game, 300);
    assert_eq!(game.ticks(), 256);
}
