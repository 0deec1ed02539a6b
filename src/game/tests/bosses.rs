//! The bosses, and what they share.

use super::scenario::{LEFT, NONE, RIGHT, Scenario, setup};
use crate::game::Outcome;
use crate::game::board::{Fate, Grip, Piece, aliens, columns, for_each_alien, for_each_column};
use crate::game::bosses::attacks;
use crate::game::bosses::phase::BOSS_PHASES;
use crate::game::cues::SoundKind;
use crate::game::field::fine;
use crate::game::rules::removal::RemoveAliensCommand;
use crate::patterns::iterator::forward;

fn fight(keys: &str, picture: &str) -> Scenario {
    let mut scenario = Scenario::from(&setup(keys, &[picture; 3]));
    scenario.wait(60);
    scenario
}

impl Scenario {
    fn is_open(&self) -> bool {
        self.world().board.grid().boss().is_some_and(|boss| boss.item.context.is_open)
    }

    /// Takes every alien but the boss, and cuts all its ties but a wire.
    fn strip_the_guard(&mut self) -> &mut Self {
        let world = self.world_mut();
        for_each_column(world.board.grid_mut(), |column| {
            column.item.is_cut = column.children.is_empty()
        });
        for_each_alien(world.board.grid_mut(), |alien| {
            alien.item.fate = (alien.item.grip != Grip::Rig).then_some(Fate::Cut)
        });
        world.schedule.at_end_of_tick(RemoveAliensCommand);
        self.wait_for(SoundKind::BossOpen)
    }

    fn throw_at_the_boss(&mut self) -> &mut Self {
        let x = self.world().board.grid().boss_body().unwrap().centre().x / fine(1);
        self.throw_from(x, NONE)
    }

    fn ties(&self) -> usize {
        let all = columns(self.world().board.grid());
        all.filter(|column| column.item.is_tie() && column.thread().is_some()).count()
    }
}

const DOWAGER: &str = "boss = 'dowager'\nboss_hit_points = 2\nboss_spin_every = 10";
const ESCORT: &str = "D........";

#[test]
fn a_missile_glances_off_a_guarded_boss() {
    let mut scenario = fight(DOWAGER, ESCORT);
    scenario.throw_at_the_boss();
    assert_eq!(
        (
            scenario.heard(SoundKind::Glance),
            scenario.world().board.grid().boss_body().unwrap().item.hit_points
        ),
        (1, 2)
    );
}

#[test]
fn the_dowager_hangs_by_five_threads_and_spins_a_cut_one_again() {
    let mut scenario = fight(DOWAGER, ESCORT);
    assert_eq!(scenario.ties(), 5);
    assert_eq!(scenario.throw_from(98, RIGHT).ties(), 3);
    assert_eq!(scenario.wait_for(SoundKind::Spin).wait(1).ties(), 4);
}

#[test]
fn with_all_her_threads_cut_the_dowager_drops_within_reach_for_a_while() {
    let mut scenario = fight(DOWAGER, ESCORT);
    scenario.throw_from(98, RIGHT).throw_from(222, LEFT).throw_from(135, RIGHT);
    assert!(scenario.is_open(), "{} ties are left", scenario.ties());
    assert_eq!(scenario.wait(20).throw_at_the_boss().heard(SoundKind::Wound), 1);
    assert_eq!((scenario.wait(300).is_open(), scenario.ties()), (false, 5));
}

#[test]
fn the_tangle_is_four_threads_deep() {
    let scenario = fight("boss = 'tangle'\ndepth = 14", "DDDDDDDD");
    let threads = forward(scenario.world().board.grid() as &dyn Piece)
        .filter(|step| step.node.name() == "AlienColumn");
    let mut at_depth = [0; 4];
    threads.for_each(|step| at_depth[step.depth - 1] += 1);
    assert_eq!(at_depth, [1, 2, 4, 8]);
}

#[test]
fn a_high_cut_drops_a_whole_limb_of_the_tangle_and_the_rest_tilts() {
    let mut scenario = fight("boss = 'tangle'\ndepth = 14", "DDDDDDDD");
    let heights = |scenario: &Scenario| {
        aliens(scenario.world().board.grid()).map(|alien| alien.rest_y()).collect::<Vec<_>>()
    };
    let before = heights(&scenario);
    assert_eq!(before[0], before[7]);
    scenario.throw_from(28, RIGHT).wait(100);
    let after = heights(&scenario);
    assert_eq!(after.len(), before.len() - 2);
    assert!(after[5] > after[0] + fine(5), "the heavy side sinks: {after:?}");
}

#[test]
fn the_eclipse_is_dark_until_its_aliens_are_gone_and_then_spins_worthless_ones() {
    let mut scenario = fight("boss = 'eclipse'", "DD");
    assert!(scenario.world().board.grid().is_dark());
    assert!(!scenario.strip_the_guard().world().board.grid().is_dark());
    scenario.stand_at(20).wait(400);
    assert_eq!(
        (scenario.grid(), scenario.world().board.grid().is_dark()),
        ("DD DD 3".into(), true)
    );
    let score = scenario.world().tally.score();
    assert_eq!(scenario.throw_from(144, NONE).grid(), "D DD 3");
    assert_eq!(scenario.world().tally.score(), score);
}

#[test]
fn every_boss_has_three_phases_and_then_the_level_is_cleared() {
    for boss in ["dowager", "tangle", "eclipse"] {
        let mut scenario = fight(&format!("boss = '{boss}'\nboss_hit_points = 1"), ESCORT);
        for _ in 0..3 {
            scenario.world_mut().clock.make_safe_for(100_000);
            scenario.strip_the_guard().wait(90).throw_at_the_boss().wait(200);
        }
        assert_eq!(scenario.states("BossPhase"), ["Roused", "Desperate"], "{boss}");
        assert_eq!(scenario.game.outcome(), Some(Outcome::Cleared), "{boss}");
    }
}

#[test]
fn every_attack_shows_all_its_lanes_for_most_of_a_second_before_anything_falls() {
    for attack in attacks().names() {
        let mut scenario = fight(&format!("boss = 'eclipse'\nboss_attacks = ['{attack}']"), "D");
        scenario.wait_for(SoundKind::BossWarning).wait(45);
        let fuses: Vec<u32> =
            scenario.world().board.bombs().iter().map(|(_, bomb)| bomb.item.fuse).collect();
        assert!(fuses.len() >= 3 && fuses.iter().all(|fuse| *fuse > 0), "{attack}: {fuses:?}");
    }
}

#[test]
fn a_fight_that_starts_at_a_later_wave_starts_in_that_phase() {
    let last = setup(DOWAGER, &[ESCORT; 3]).starting_at(2).unwrap();
    let scenario = Scenario::from(&last);
    let boss = &scenario.world().board.grid().boss().unwrap().item;
    assert_eq!(boss.phase.current().name(), BOSS_PHASES[2].name());
}

#[test]
fn only_the_eclipse_darkens_the_field_and_not_before_it_is_let_down() {
    assert!(!fight(DOWAGER, ESCORT).world().board.grid().is_dark());
    let mut scenario = fight("boss = 'eclipse'", "D");
    assert!(!scenario.take_every_alien().world().board.grid().is_dark());
    assert!(scenario.wait(80).world().board.grid().is_dark());
    assert!(!scenario.take_every_alien().take_every_alien().world().board.grid().is_dark());
}

#[test]
fn the_tangle_stays_open_for_good() {
    let mut scenario = fight("boss = 'tangle'\ndepth = 14", "DDDD");
    scenario.strip_the_guard().stand_at(20).world_mut().clock.make_safe_for(1000);
    assert!(scenario.wait(400).is_open());
    assert_eq!(scenario.heard(SoundKind::BossOpen), 1);
}

#[test]
fn a_boss_that_falls_takes_its_escort_with_it() {
    let mut scenario = fight(DOWAGER, ESCORT);
    scenario.change_aliens(|it| it.fate = (it.grip == Grip::Rig).then_some(Fate::Speared));
    scenario.world_mut().schedule.at_end_of_tick(RemoveAliensCommand);
    let world = scenario.wait(2).world();
    assert_eq!((world.board.yarn().iter().count(), world.progress.wave_number()), (1, 1));
}
