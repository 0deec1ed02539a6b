//! What keepsakes change, alone and together.

use super::scenario::{NONE, RIGHT, Scenario, THROW, setup};
use crate::content::keepsake::Changes;
use crate::content::units::Percent;
use crate::game::rules::night::change_numbers;
use crate::game::{Setup, built_in, today};

fn holding(ids: &[&str], keys: &str, picture: &str) -> Scenario {
    let keepsakes = ids.iter().map(|&id| id.to_owned()).collect();
    let scenario = Scenario::from(&Setup { keepsakes, ..setup(keys, &[picture]) });
    assert_eq!(scenario.world().keepsakes.held().count(), ids.len());
    scenario
}

#[test]
fn there_are_18_or_more_and_each_gives_and_costs_and_enough_are_open_for_a_whole_night() {
    let rulebook = &built_in().rulebook;
    assert!(rulebook.keepsakes.len() >= 18);
    for keepsake in &rulebook.keepsakes {
        assert!(!keepsake.gives.is_empty() && !keepsake.costs.is_empty(), "{}", keepsake.id);
        assert_ne!(keepsake.changes, Changes::default(), "{}", keepsake.id);
    }
    let open = rulebook.keepsakes.iter().filter(|it| it.medals == 0).count();
    assert!(open as u32 > rulebook.tuning.night.watches);
    let mut given = (0..31).flat_map(|day| today::twist(20_260_101 + day).keepsakes);
    assert!(given.all(|id| rulebook.keepsakes.iter().any(|it| it.id == *id)));
}

#[test]
fn shears_and_a_whetstone_cut_three_wires_where_either_alone_cannot() {
    let left = |ids| {
        holding(ids, "depth = 80\nspacing = 20", "D D D . . B; wires = [1, 2, 3]")
            .throw_from(98, RIGHT)
            .left()
    };
    assert_eq!(left(&["pinking-shears"]), "DDDB");
    assert_eq!(left(&["whetstone"]), "DB");
    assert_eq!(left(&["pinking-shears", "whetstone"]), "B");
}

#[test]
fn a_slip_knot_keeps_the_chain_through_a_miss() {
    let chain = |ids| {
        holding(ids, "", "D . . D").throw_from(97, RIGHT).throw_from(20, NONE).world().tally.chain()
    };
    assert_eq!([chain(&[]), chain(&["slip-knot"])], [1, 2]);
}

#[test]
fn heavy_wool_knocks_off_what_hangs_under_a_cut_thread() {
    let wave = ";hang = [{ x = 100, moths = 'D' }, { x = 100, drop = 80, cord = 'wire', moths = 'E' }, { x = 250, moths = 'B' }]";
    let left = |ids| holding(ids, "", wave).wait(60).throw_from(85, RIGHT).wait(90).left();
    assert_eq!([left(&[]), left(&["heavy-wool"])], ["EB", "B"]);
}

#[test]
fn a_darning_egg_mends_a_patch_as_yarn_is_caught() {
    let mut scenario = holding(&["darning-egg"], "quilts = 1\nburnt = 100", "D . . . . . D");
    scenario.throw_from(49, RIGHT).stand_at(64).wait(150);
    assert_eq!((scenario.holes(), scenario.world().tally.yarn()), (20, 0));
}

#[test]
fn numbers_change_for_the_ship_the_missile_the_lives_and_the_score() {
    let run = |ids| holding(ids, "", "D").hold(RIGHT, 20).x();
    assert!(run(&["tiny-shuttle"]) < run(&[]) && run(&[]) < run(&["oiled-runner"]));
    let state = |ids| holding(ids, "", "D . D").hold(THROW, 1).wait(48).missile();
    assert_eq!([state(&[]), state(&["long-tail"])], ["Rewinding", "Snagged"]);
    assert_eq!(holding(&["spare-spool"], "", "D").world().tally.lives(), 4);
    let score = |ids| holding(ids, "", "D . . D").throw_from(97, RIGHT).world().tally.score();
    assert!(score(&["gold-thread"]) > score(&[]) && score(&[]) > score(&["spare-spool"]));
}

#[test]
fn a_pincushion_starts_the_level_with_a_thimble() {
    assert_eq!(holding(&["pincushion"], "", "D").bomb(160, 150).wait(30).world().tally.lives(), 3);
}

#[test]
fn however_changes_pile_up_the_missile_comes_home_and_a_life_is_left() {
    let (speed, throw_speed, snag) = (Percent(200), Percent(50), Percent(25));
    let changes = Changes { speed, throw_speed, snag, lives: -2, cuts: -1, ..Changes::default() };
    let mut scenario = Scenario::of("D . D");
    (0..32).for_each(|_| change_numbers(scenario.world_mut(), &changes));
    assert_eq!(scenario.throw_from(20, RIGHT).world().tally.lives(), 1);
}
