//! How a wave ends: its last few aliens come to one thread, and a boss hangs by one.

use std::sync::Arc;

use super::scenario::{LEFT, NONE, RIGHT, Scenario, setup};
use crate::content::rulebook::RulebookSources;
use crate::content::{Level, Rulebook, Source};
use crate::game::board::Grip;
use crate::game::{Setup, built_in, registry};

#[test]
fn the_last_few_aliens_come_to_one_thread_that_one_cut_takes() {
    let mut scenario =
        Scenario::with("stragglers = 3\nspacing = 80", "D P E B; wires = [1, 2, 3, 4]");
    assert_eq!(scenario.throw_from(40, NONE).wait(150).grid(), ". . . . PEB");
    assert_eq!(scenario.place_of('P').x, 66);
    assert_eq!(scenario.throw_from(40, RIGHT).left(), "");
}

#[test]
fn they_stay_where_they_are_while_there_are_more_or_unless_the_level_asks() {
    assert_eq!(
        Scenario::with("stragglers = 2", "D P E B").throw_from(112, NONE).grid(),
        ". P E B ."
    );
    assert_eq!(Scenario::of("D P E B").throw_from(112, NONE).grid(), ". P E B");
}

fn body_x(scenario: &Scenario) -> i32 {
    scenario.world().board.grid().boss_body().unwrap().centre().x / 240
}

/// Takes a boss's guard away, and spears it until it has no hit points.
fn wear_down(scenario: &mut Scenario) {
    scenario.world_mut().clock.make_safe_for(100_000);
    scenario.world_mut().board.grid_mut().change_ties(|tie| tie.is_cut = true);
    scenario.change_aliens(|it| {
        it.fate = (it.grip != Grip::Rig).then_some(crate::game::board::Fate::Speared)
    });
    scenario.world_mut().schedule.at_end_of_tick(crate::game::rules::removal::RemoveAliensCommand);
    scenario.wait(90);
    for _ in 0..4 {
        let x = body_x(scenario);
        scenario.throw_from(x, NONE);
    }
}

#[test]
fn a_boss_that_needs_a_cut_outlasts_every_spear_and_falls_to_the_cut() {
    for boss in ["dowager", "tangle", "eclipse"] {
        let keys = format!(
            "boss = '{boss}'\nboss_needs_cut = true\nboss_hit_points = 2\nboss_open_for = 9"
        );
        let mut scenario = Scenario::from(&setup(&keys, &["D D"; 3]));
        wear_down(&mut scenario);
        let world = scenario.wait(900).world();
        assert!(world.board.grid().boss().unwrap().item.context.is_spent, "{boss}");
        assert_eq!((world.progress.wave_number(), world.board.grid().is_dark()), (0, false));
        let (score, x) = (world.tally.score(), body_x(&scenario));
        scenario.throw_from(x + 42, LEFT).wait(2);
        assert_eq!(scenario.world().progress.wave_number(), 1, "{boss}");
        assert!(scenario.world().tally.score() >= score + 1000);
    }
}

fn with_own_boss(cast: &str) -> Scenario {
    let mut sources = RulebookSources::built_in();
    let kind = "[[kind]]\nletter = 'Q'\nname = 'Hawk'\nbody_of = 'custom'\nwidth = 40";
    sources.kinds.push(Source::new("kinds.toml", kind));
    let rulebook = Arc::new(Rulebook::read(sources, registry::vocabulary()).unwrap());
    let top = "name = 'Own'\nboss = 'custom'\nboss_height = 70\nboss_glide = 0\nboss_dark = true\n\
               attack_every = 600\nboss_attack_every = 60\nboss_spin_every = 60\nreach = 0\n";
    let text = top.to_owned() + &format!("[[cast]]\nhang = [{cast}]\n").repeat(3);
    let level = Arc::new(Level::parse("own", &Source::new("own.toml", &text), &rulebook).unwrap());
    let mut scenario = Scenario::from(&Setup { rulebook, ..Setup::of_level(built_in(), level) });
    scenario.world_mut().clock.make_safe_for(100_000);
    scenario.wait(90);
    scenario
}

#[test]
fn a_packs_own_boss_is_guarded_by_its_ties_or_else_by_its_aliens() {
    let is_open = |it: &Scenario| it.world().board.grid().boss().unwrap().item.context.is_open;
    let mut tied = with_own_boss("{ x = 160, device = 'tie' }, { x = 20, moths = 'D' }");
    assert_eq!(
        (tied.place_of('Q').y, is_open(&tied), tied.world().board.grid().is_dark()),
        (84, false, true)
    );
    assert!(is_open(tied.throw_from(130, RIGHT)) && tied.left() == "DQ");
    assert!(!is_open(tied.wait(320)), "it spins its ties again");

    let mut untied = with_own_boss("{ x = 60, moths = 'D' }");
    assert!(!is_open(&untied) && is_open(untied.throw_from(45, RIGHT)));
    assert_eq!(untied.wait(320).left(), "DDQ");
}
