//! Charms: how they fall, what they do and when they wear off.

use super::scenario::{NONE, RIGHT, Scenario, THROW};
use crate::game::board::{Grip, aliens};
use crate::game::charm::charms;
use crate::game::cues::SoundKind;
use crate::game::field::fine;
use crate::game::thread::Material;
use crate::patterns::geometry::Point;

#[test]
fn a_cut_of_four_shakes_a_charm_loose_and_holds_the_game_and_a_cut_of_three_does_not() {
    for (picture, is_big) in [("DD/DD/DD/DD", true), ("DD/DD/DD", false)] {
        let mut scenario = Scenario::with("charms = ['twin']", picture);
        scenario
            .stand_at(162)
            .hold(THROW, 1)
            .hold_until(RIGHT, |scenario| scenario.world().tally.cuts() > 0);
        assert_eq!(
            (scenario.world().charms.falling().is_some(), scenario.world().clock.is_held()),
            (is_big, is_big)
        );
    }
}

#[test]
fn a_charm_lasts_twelve_seconds() {
    let mut scenario = Scenario::of("D");
    assert!(scenario.wear("twin").wait(719).world().abilities().missiles() == 2);
    assert!(scenario.wait(1).world().abilities().missiles() == 1);
}

#[test]
fn a_thimble_takes_one_hit() {
    let mut scenario = Scenario::of("D");
    assert_eq!(scenario.wear("thimble").bomb(160, 155).wait(60).world().tally.lives(), 3);
    assert_eq!(scenario.bomb(160, 155).wait(60).world().tally.lives(), 2);
}

#[test]
fn twin_throws_a_second_missile() {
    assert_eq!(Scenario::of("D D").wear("twin").hold(THROW, 50).world().tally.throws(), 2);
}

#[test]
fn beeswax_spears_through() {
    assert_eq!(
        Scenario::of("DDD/DDD/DDD").wear("beeswax").throw_from(166, NONE).grid(),
        "DDD . DDD"
    );
}

#[test]
fn shears_cut_wire_and_one_more_thread() {
    let mut scenario = Scenario::with("spacing = 18\ndepth = 80", "DDDDD; wires = [1]");
    assert_eq!(scenario.wear("shears").throw_from(112, RIGHT).grid(), ". . . D D");
}

#[test]
fn under_lavender_the_aliens_neither_attack_nor_sink_nor_hatch() {
    let mut scenario = Scenario::with("attack_every = 2\npay_out = 5", "D C");
    let drop = scenario.wear("lavender").world().board.grid().item.drop;
    scenario.wait(700);
    assert_eq!((scenario.heard(SoundKind::Shiver), scenario.grid()), (0, "D C".into()));
    assert_eq!(scenario.world().board.grid().item.drop, drop);
}

#[test]
fn a_lodestone_draws_yarn_to_the_ship() {
    for (charm, caught) in [("lodestone", 1), ("twin", 0)] {
        let mut scenario = Scenario::of("D");
        let yarn = scenario.wear(charm).world_mut().board.yarn_mut();
        yarn.drop_yarn(Point::new(fine(40), fine(60)), 'D');
        assert_eq!(scenario.wait(120).world().tally.yarn(), caught);
    }
}

#[test]
fn a_falling_charm_is_worn_when_it_is_caught_and_lost_when_it_is_missed() {
    for (x, worn) in [(160, 1), (60, 0)] {
        let mut scenario = Scenario::with("charms = ['twin']", "D");
        let world = scenario.world_mut();
        world.charms.drop_one(Point::new(fine(x), fine(120)), 60, &mut world.dice);
        let charms = &scenario.wait(120).world().charms;
        assert_eq!((charms.worn().len(), charms.falling().is_some()), (worn, false));
    }
}

#[test]
fn no_charm_falls_while_one_is_worn_or_soon_after() {
    let mut scenario = Scenario::with("charms = ['twin']", "D");
    let drops = |scenario: &mut Scenario| {
        let world = scenario.world_mut();
        world.charms.drop_one(Point::new(fine(60), fine(20)), world.clock.now(), &mut world.dice);
        world.charms.falling().is_some()
    };
    let rest = scenario.world().tuning().rewards.charm_rest.0;
    assert!(!drops(scenario.wear("twin")));
    assert!(!drops(scenario.wait_for(SoundKind::CharmEnded).wait(rest - 1)));
    assert!(drops(scenario.wait(1)));
}

#[test]
fn charms_stack_and_each_wears_off_by_itself() {
    let mut scenario = Scenario::of("D");
    let abilities = |scenario: &Scenario| {
        let abilities = scenario.world().abilities();
        (abilities.most_cuts(), abilities.missiles(), abilities.aliens_are_awake())
    };
    scenario.wear("shears").wait(100).wear("lavender").wear("shears").wait(100).wear("twin");
    assert_eq!(abilities(&scenario), (4, 2, false));
    assert_eq!(abilities(scenario.wait(520)), (3, 2, false));
    assert_eq!(abilities(scenario.wait(100)), (2, 2, true));
    assert_eq!(abilities(scenario.wait(100)), (2, 1, true));
}

#[test]
fn a_hit_uses_up_the_thimble_and_leaves_the_charms_around_it() {
    let mut scenario = Scenario::of("D");
    let world =
        scenario.wear("shears").wear("thimble").wear("twin").bomb(160, 155).wait(20).world();
    let worn: Vec<_> = world.charms.worn().iter().map(|worn| worn.charm.get().label()).collect();
    assert_eq!((worn, world.tally.lives()), (vec!["shears", "twin"], 3));
}

#[test]
fn every_charm_is_labelled_as_files_name_it() {
    for name in charms().names() {
        assert_eq!(charms().make(name).unwrap().label(), name);
    }
}

#[test]
fn a_charm_keeps_the_work_of_the_charms_inside_it() {
    let inside_twin = |charm, picture| {
        let mut scenario = Scenario::of(picture);
        scenario.wear(charm).wear("twin");
        scenario
    };
    assert_eq!(inside_twin("beeswax", "DD/DD").throw_from(144, NONE).grid(), ". DD");
    assert_eq!(inside_twin("twin", "DD/DD").throw_from(144, NONE).grid(), "D DD");
    let scenario = inside_twin("twin", "D");
    let needed = [Material::Wire, Material::Cord { plies: 2 }]
        .map(|it| scenario.world().abilities().cuts_needed(it));
    assert_eq!(needed, [None, Some(2)]);
}

#[test]
fn a_lodestone_pulls_no_faster_than_its_speed_from_either_side() {
    let mut scenario = Scenario::of("D");
    let abilities = scenario.wear("lodestone").world().abilities();
    let (pull, fall) =
        (abilities.tuning.rewards.lodestone_speed, abilities.tuning.rewards.yarn_speed);
    let steps = [0, 4990, 9000].map(|x| abilities.yarn_step(Point::new(x, 0), Point::new(5000, 0)));
    assert_eq!(steps, [pull.step, 10, -pull.step].map(|x| Point::new(x, fall.step)));
}

#[test]
fn a_worn_charm_knows_the_tick_on_which_it_ends() {
    let mut scenario = Scenario::of("D");
    let until = scenario.wear("twin").world().charms.worn()[0].until;
    assert_eq!(scenario.wait_for(SoundKind::CharmEnded).game.ticks(), until);
}

#[test]
fn a_thimble_turns_a_diving_hawk_back() {
    let mut scenario = Scenario::with("attack_every = 8", "H");
    let world = scenario.wear("thimble").wait_for(SoundKind::Thimble).world();
    assert!(aliens(world.board.grid()).all(|hawk| hawk.item.grip == Grip::Climbing));
}

#[test]
fn a_thimble_uses_up_the_bomb_that_it_blocks() {
    let mut scenario = Scenario::of("D");
    let world = scenario.wear("thimble").bomb(160, 155).wait_for(SoundKind::Thimble).world();
    assert_eq!(world.board.bombs().iter().count(), 0);
}
