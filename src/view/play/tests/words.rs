use super::*;
use crate::view::Art;
use crate::view::play::hud::{CHAIN_X, TITLE, score};

#[test]
fn no_score_outgrows_its_place() {
    let art = Art::default();
    let nines = (1..=19).map(|digits| 10_u64.pow(digits) - 1);
    for points in nines.flat_map(|nines| [nines, nines + 1]).chain([u64::MAX]) {
        assert!(4 + art.measure(&score(points)) < CHAIN_X, "{points}");
    }
    assert_eq!([&*score(9_999_999), &*score(10_000_000)], ["9999999", "10000k"]);
    assert_eq!(&*score(u64::MAX), "18446P");
}

#[test]
fn a_hint_names_the_controls_and_leaves_other_braces_alone() {
    let prompts = Prompts { steer: "Q D".into(), throw: "{tug}".into(), tug: "Ö".into() };
    assert_eq!(&*prompts.fill("{move}, {throw} é {tug} {jump}{"), "Q D, {tug} é Ö {jump}{");
}

#[test]
fn a_hint_shows_until_its_lesson_is_done() {
    let mut show = Show::of_level("dusk-1");
    let line = Area::new(8, 147, 304, 9);
    let first = show.count(Colour::Cream, line);
    show.hold(RIGHT, 2);
    assert!(first > 100 && show.count(Colour::Cream, line) != first);
}

#[test]
fn the_longest_name_leaves_the_chain_and_the_yarn_clear() {
    let mut setup = Setup::clone(&Show::of_wave("D", "").world().setup);
    Arc::make_mut(&mut setup.levels[0]).name = "W".repeat(40);
    let tuning = &mut Arc::make_mut(&mut setup.rulebook).tuning;
    (tuning.rewards.longest_chain, tuning.ship.max_yarn) = (99, 9);
    let mut show = Show::new(&setup);
    (0..99).for_each(|_| show.game.world_mut().tally.raise_chain());
    assert!(show.count(Colour::Gold, TITLE) > 200);
    for gap in [Area::new(TITLE.x - 3, 0, 3, 11), Area::new(TITLE.right(), 0, 4, 11)] {
        assert_eq!(show.count(Colour::Bare, gap), (gap.width * gap.height) as usize);
    }
}

#[test]
fn the_chain_and_the_moths_of_one_cut_differ_in_words_and_in_shape() {
    let mut show = Show::of_wave("L L D\nL L D", "spacing = 40\ndepth = 70\nattack_every = 99");
    let links = |show: &Show| show.count(Colour::Teal, Area::new(CHAIN_X, 11, 40, 3));
    let one_link = links(&show);
    show.until(RIGHT, |world| stitch(world.ships[0].nose()).x > 172);
    show.hold(THROW, 1);
    show.until(RIGHT, |world| world.tally.chain() == 2);
    show.look("multipliers");
    assert!(show.reads("chain ×2") && show.reads("2 at once"));
    assert!(one_link > 0 && links(&show) == 2 * one_link);
}

#[test]
fn every_level_and_puzzle_has_room_for_its_whole_name_and_idea() {
    for level in built_in().levels.iter().chain(&built_in().puzzles) {
        let mut show = Show::new(&Setup::of_level(built_in(), Arc::clone(level)));
        show.hold(Buttons::NONE, 60);
        show.look(&format!("opening-{}", level.id));
        show.game.world_mut().progress.show(None);
        assert!(show.reads(&level.name), "{}", level.id);
        assert!(show.view.art.wrap(&level.idea, 300).count() <= 2, "{}", level.id);
    }
}
