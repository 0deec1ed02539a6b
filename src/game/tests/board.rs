//! The trees and pools: how they are laid out, and what leaves them.

use super::scenario::{NONE, RIGHT, Scenario, setup};
use crate::game::board::{aliens, patches};
use crate::game::cues::SoundKind;
use crate::game::field::{FIELD_BOTTOM, MIDDLE, fine};
use crate::game::{Game, Input};
use crate::patterns::composite::Component;
use crate::patterns::flyweight::Flyweight;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Action;
use crate::patterns::object_pool::ObjectPool;
use crate::patterns::visitor::Answer;

#[test]
fn the_pieces_are_listed_from_back_to_front() {
    let mut scenario = Scenario::with("charms = ['twin']", "D");
    let (world, at) = (scenario.bomb(20, 20).world_mut(), Point::new(fine(60), fine(20)));
    world.board.yarn_mut().drop_yarn(at, 'D');
    world.charms.drop_one(at, 60, &mut world.dice);
    let names: Vec<_> = world.pieces().map(|piece| piece.name()).collect();
    assert!(names.ends_with(&["AlienGrid", "Yarn", "FallingCharm", "Bomb"]), "{names:?}");
}

#[test]
fn a_picture_that_is_too_long_or_too_wide_is_squeezed_to_fit() {
    let mut scenario = Scenario::with("spacing = 120\ndepth = 80", "DDDD/DDDD/DDDD/DDDD/DDDD");
    let grid = scenario.wait(20).world().board.grid();
    assert_eq!(grid.item.row_gap, fine(7));
    let last = aliens(grid).last().unwrap().centre();
    assert_eq!((last.x / fine(1), last.y / fine(1)), (304, 122));
}

#[test]
fn the_aliens_of_a_new_wave_wait_out_of_sight() {
    let mut scenario = Scenario::from(&setup("", &["D", "D/D"]));
    let grid = scenario.take_every_alien().wait(60).world().board.grid();
    assert!(aliens(grid).all(|alien| alien.rect.max.y < fine(14)));
    assert!(grid.column(0).unwrap().thread().is_none());
}

#[test]
fn the_patches_of_a_shield_neither_overlap_nor_leave_gaps() {
    let scenario = Scenario::with("quilts = 1", "D");
    let rects: Vec<_> = patches(scenario.world().board.shields()).map(|it| it.rect).collect();
    assert_eq!(rects[0].max + Point::new(1, 1), rects[8].min);
}

#[test]
fn shields_drift_only_if_the_level_says_so() {
    for (drift, moves) in [(0, 0), (9, 10)] {
        let mut scenario = Scenario::with(&format!("quilts = 1\nquilt_drift = {drift}"), "D");
        let x = |scenario: &Scenario| scenario.world().board.shields().bounds().unwrap().min.x;
        let before = x(&scenario);
        assert_eq!((x(scenario.wait(10)) - before).abs(), moves * 40);
        assert_eq!(scenario.doers(Action::Moved), vec!["ShieldGroup"; moves as usize]);
    }
}

#[test]
fn a_missile_mends_the_nearest_hole_and_of_those_the_lowest() {
    let scenario = Scenario::with("quilts = 1\nburnt = 100", "D");
    let hole = |x| scenario.world().board.shields().hole_near(0, fine(x)).unwrap().item.id.patch;
    assert_eq!([100, 160, 200].map(hole), [14, 17, 20]);
}

#[test]
fn two_bombs_on_one_patch_burn_two_patches() {
    let mut scenario = Scenario::with("quilts = 1", "D");
    assert_eq!(scenario.bomb(160, 120).bomb(160, 120).wait(30).holes(), 2);
}

#[test]
fn what_falls_is_gone_once_it_is_past_the_bottom_and_no_sooner() {
    for (past, left) in [(0, 1), (1, 0)] {
        let mut scenario = Scenario::with("charms = ['twin']", "D");
        let world = scenario.bomb(20, 170 + past).world_mut();
        let step = world.tuning().rewards.yarn_speed.step;
        let at = Point::new(fine(20), FIELD_BOTTOM - step + past);
        world.board.yarn_mut().drop_yarn(at, 'D');
        world.charms.drop_one(at, 60, &mut world.dice);
        let world = scenario.wait(1).world();
        let charms = world.charms.falling().iter().len();
        assert_eq!([world.board.bombs().active(), world.board.yarn().active(), charms], [left; 3]);
    }
}

#[test]
fn a_bomb_that_leaves_by_a_side_is_gone() {
    let mut scenario = Scenario::of("D");
    scenario.bomb(-1, 20).bomb(320, 20).bomb(0, 20);
    assert_eq!(scenario.wait(1).world().board.bombs().active(), 1);
}

#[test]
fn the_journal_tells_what_the_pools_lend_and_take_back_and_what_leaves_the_tree() {
    let mut scenario = Scenario::of("DD/DD");
    scenario.bomb(20, 160).throw_from(162, RIGHT).wait(200);
    let doers = |action| scenario.doers(action).join(" ");
    assert!(
        doers(Action::Acquired(1)).contains("Bomb") && doers(Action::Released(1)).contains("Bomb")
    );
    assert!(doers(Action::Acquired(2)).contains("Yarn"));
    assert_eq!(doers(Action::Pruned(2)), "AlienGrid");
}

#[test]
fn a_visitor_looks_only_into_the_groups_within_its_reach() {
    let mut scenario = Scenario::of("D D");
    let met = |scenario: &Scenario, piece: &str| {
        let is_visit = |action| matches!(action, Action::Visited(name, ..) if name == piece);
        scenario
            .journal
            .iter()
            .any(|entry| entry.name == "SpearVisitor" && is_visit(entry.action()))
    };
    scenario.throw_from(20, NONE);
    assert!(met(&scenario, "AlienGrid") && !met(&scenario, "AlienColumn"));
    let mut answers = scenario.throw_from(144, NONE).journal.iter().map(|entry| entry.action());
    assert!(answers.any(|action| matches!(action, Action::Visited("Alien", _, Answer::Hit))));
}

#[test]
fn a_kind_weighs_as_much_as_its_fields_and_their_text() {
    let scenario = Scenario::of("D");
    let hawk = scenario.world().board.species().get("H").unwrap();
    assert_eq!(hawk.weight() - size_of_val(hawk), "Hawk".len() + hawk.kind.sprite.len());
}

#[test]
fn a_wave_that_hatches_to_twice_its_size_allocates_nothing() {
    for boss in ["", "boss = 'tangle'", "boss = 'dowager'"] {
        let mut game = Game::new(&setup(boss, &["CCCCC/CCCCC/CCCCC"; 3]));
        let hatching =
            allocation_counter::measure(|| (0..700).for_each(|_| game.tick(Input::default())));
        let plumes = aliens(game.world().board.grid()).filter(|it| it.item.letter() == 'P');
        assert_eq!((plumes.count(), hatching.count_total), (30, 0), "{boss}");
    }
}

#[test]
fn a_wave_grows_only_so_far_and_each_alien_that_is_taken_makes_room_for_another() {
    let mut scenario = Scenario::of("D");
    let fill = |scenario: &mut Scenario| {
        let world = scenario.world_mut();
        (0..9).filter_map(|_| world.board.spin(0, 'D', &mut world.output)).count()
    };
    assert_eq!(fill(&mut scenario), 2);
    assert_eq!(fill(scenario.wait(30).throw_from(160, NONE)), 1);
}

#[test]
fn a_cocoon_in_a_full_column_hatches_into_one() {
    let mut scenario = Scenario::of(&format!("C{}", "/D".repeat(11)));
    assert_eq!(scenario.wait_for(SoundKind::Hatch).grid(), format!("P{}", "D".repeat(11)));
}

#[test]
fn a_hatching_cocoon_pushes_down_only_the_aliens_below_it() {
    let mut scenario = Scenario::of("D/C/D");
    let grid = scenario.wait_for(SoundKind::Hatch).wait(20).world().board.grid();
    let positions: Vec<_> = aliens(grid).map(|alien| alien.centre()).collect();
    assert!(
        positions
            .array_windows()
            .all(|&[upper, lower]| lower == Point::new(MIDDLE, upper.y + fine(13)))
    );
}
