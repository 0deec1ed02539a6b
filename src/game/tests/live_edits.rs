//! Swapping strategies in a running game, and taking it back.

use super::scenario::{NONE, Scenario, setup};
use crate::game::World;
use crate::game::board::{Alien, aliens};
use crate::game::field::fine;
use crate::game::live_edit::{self, LiveEdit};
use crate::game::sway::sways;
use crate::patterns::command::History;
use crate::patterns::geometry::Point;

fn all(world: &World) -> Vec<&Alien> {
    aliens(world.board.grid()).map(|alien| &alien.item).collect()
}

fn sway(scenario: &Scenario) -> &'static str {
    scenario.world().board.grid().item.sway.get().name()
}

#[test]
fn swapping_goes_round_all_that_the_factory_makes() {
    let mut scenario = Scenario::of("D");
    let names = || sways().names().map(|name| sways().make(name).unwrap().name()).collect();
    let registered: Vec<_> = names();
    for name in registered.iter().cycle().take(registered.len() + 1) {
        assert_eq!(sway(&scenario), *name);
        live_edit::swap_sway(scenario.world()).unwrap().execute(scenario.world_mut());
    }
}

#[test]
fn every_sort_of_edit_changes_the_game_and_undo_and_redo_give_back_each_state_exactly() {
    let edits: [fn(&World) -> Option<LiveEdit>; 6] = [
        live_edit::swap_sway,
        live_edit::swap_falling_charm,
        |world| live_edit::swap_boss_attack(world, 0),
        |world| live_edit::swap_behaviour(&all(world), 0),
        |world| live_edit::swap_alien_fall(&all(world)),
        |world| live_edit::swap_bomb_fall(world, world.board.bombs().iter().next()?.0),
    ];
    let mut scenario = Scenario::from(&setup("boss = 'eclipse'\ncharms = ['twin']", &["DPE"; 3]));
    let world = scenario.bomb(20, 20).world_mut();
    world.charms.drop_one(Point::new(fine(60), fine(20)), 60, &mut world.dice);
    let (mut history, mut states) = (History::default(), vec![scenario.game.full_checksum()]);
    for edit in edits {
        history.execute(edit(scenario.world()).unwrap(), scenario.world_mut());
        assert!(!states.contains(&scenario.game.full_checksum()));
        states.push(scenario.game.full_checksum());
    }
    for state in states.iter().rev().skip(1) {
        history.undo(scenario.world_mut());
        assert_eq!(scenario.game.full_checksum(), *state);
    }
    for state in &states[1..] {
        history.redo(scenario.world_mut());
        assert_eq!(scenario.game.full_checksum(), *state);
    }
}

#[test]
fn one_aliens_swap_leaves_the_rest_of_its_kind_alone() {
    let mut scenario = Scenario::of("DDD");
    let edit = live_edit::swap_alien_fall(&all(scenario.world())[1..2]).unwrap();
    edit.execute(scenario.world_mut());
    let falls = all(scenario.world()).into_iter().map(|alien| alien.species.fall.get().name());
    assert!(falls.map(|name| name == "StraightFall").eq([true, false, true]));
}

#[test]
fn undoing_an_edit_of_an_earlier_wave_leaves_this_wave_alone() {
    let mut scenario = Scenario::from(&setup("", &["D", "D; sway = 'gust'"]));
    let edit = live_edit::swap_sway(scenario.world()).unwrap();
    edit.execute(scenario.world_mut());
    edit.undo(scenario.throw_from(160, NONE).world_mut());
    assert_eq!(sway(&scenario), "GustSway");
}
