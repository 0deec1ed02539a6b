//! What the player hears and sees, which no replay checks.

use super::scenario::{LEFT, NONE, RIGHT, Scenario, THROW, setup};
use crate::content::chart;
use crate::content::units::Percent;
use crate::game::Setup;
use crate::game::board::aliens;
use crate::game::charm::charms;
use crate::game::cues::{Effect, EffectKind, SoundKind};
use crate::game::event::GameEvent;
use crate::game::fall::falls;
use crate::game::field::{self, MIDDLE, fine};
use crate::game::ids::{MissileId, PatchId};
use crate::game::output::Output;
use crate::game::ship::missile_states::missile_states;
use crate::patterns::geometry::Point;

#[test]
fn each_event_is_heard_and_seen_where_it_happens() {
    use {EffectKind as E, GameEvent::*, SoundKind as S};
    let mut scenario = Scenario::from(&Setup { players: 2, ..setup("quilts = 1", &["E"]) });
    let (at, missile) = (Point::new(field::RIGHT, fine(64)), MissileId { player: 0, number: 0 });
    scenario.bomb(20, 20).world_mut().board.yarn_mut().drop_yarn(at, 'D');
    let (board, patch) = (&scenario.world().board, PatchId::default());
    let (bomb, yarn) =
        (board.bombs().iter().next().unwrap().0, board.yarn().iter().next().unwrap().0);
    let alien = aliens(board.grid()).next().unwrap().item.id;
    let radius = scenario.world().tuning().missile.knot_radius.fine;
    let lost = |player| Some(E::LifeLost { player });
    for (event, sound, effect) in [
        (Thrown { at }, S::Throw, None),
        (Snagged { missile, at, tugged: false }, S::Snag, None),
        (
            Speared { missile, alien, at, points: 7 },
            S::Spear,
            Some(E::Score { points: 7, aliens: 1 }),
        ),
        (Wounded { missile, alien, at }, S::Wound, Some(E::Wound)),
        (Frayed { missile, column: 0, at }, S::Cut { length: 50, aliens: 0 }, Some(E::Wound)),
        (HitWire { column: 0, at }, S::Glance, Some(E::Glance)),
        (Glanced { missile, at }, S::Glance, Some(E::Glance)),
        (BombShot { missile, bomb, at }, S::Snuff, Some(E::Snuff)),
        (Mended { missile, patch, at }, S::Mend, Some(E::Mend)),
        (Burnt { bomb, patch, at }, S::Burn, Some(E::Burn)),
        (Knotted { missiles: [missile; 2], at }, S::Knot, Some(E::Knot { radius })),
        (CaughtYarn { yarn, held: 2, at }, S::Yarn(2), Some(E::Yarn)),
        (CaughtCharm { at }, S::Charm, Some(E::Charm)),
        (HitBlocked { charm: "Thimble", bomb: None, at }, S::Thimble, Some(E::Thimble)),
        (ShipHit { player: 1, at }, S::LifeLost, lost(Some(1))),
        (ReachedBottom { column: 0, costs: true, at }, S::LifeLost, lost(None)),
    ] {
        let mut game = scenario.game.clone();
        game.world_mut().output.raise(event);
        game.tick(Default::default());
        let output = &game.world().output;
        assert!(output.sounds().iter().any(|it| (it.kind, it.pan) == (sound, 100)), "{event:?}");
        let is_seen = |kind| output.effects().contains(&Effect { kind, at });
        assert!(effect.is_none_or(is_seen), "{event:?}");
    }
}

#[test]
fn a_spear_that_wins_nothing_shows_no_score() {
    let mut scenario = Scenario::of("D/D");
    scenario.change_aliens(|alien| alien.points = 0).throw_from(160, NONE);
    assert!(scenario.effects.contains(&EffectKind::Unravel('D')));
    assert!(!scenario.effects.iter().any(|it| matches!(it, EffectKind::Score { .. })));
}

#[test]
fn each_cut_of_a_throw_sounds_its_own_thread_and_only_the_one_that_makes_it_big_shows_that() {
    let mut scenario = Scenario::of("DDD/DDD/DDD");
    scenario.throw_from(116, RIGHT);
    let cut = |aliens| SoundKind::Cut { length: 72 - 14, aliens };
    assert_eq!([cut(3), cut(1), SoundKind::ChainRaised(2)].map(|it| scenario.heard(it)), [1; 3]);
    assert_eq!(scenario.seen(EffectKind::BigCut), 1);
    assert_eq!(scenario.seen(EffectKind::Score { points: 160 - 90, aliens: 4 }), 1);
    let is_first = |it: &EffectKind| matches!(it, EffectKind::Cut { tip } if tip.x == fine(128));
    assert!(scenario.effects.iter().any(is_first));
}

#[test]
fn a_miss_is_heard_only_if_there_was_a_chain_to_break() {
    let mut scenario = Scenario::of("D");
    assert_eq!(scenario.throw_from(40, NONE).heard(SoundKind::ChainBroken), 0);
    scenario.world_mut().tally.raise_chain();
    assert_eq!(scenario.throw_from(40, NONE).heard(SoundKind::ChainBroken), 1);
}

#[test]
fn caught_yarn_sounds_how_much_is_held() {
    let mut scenario = Scenario::of("D");
    for _ in 0..7 {
        scenario.world_mut().board.yarn_mut().drop_yarn(Point::new(MIDDLE, fine(155)), 'D');
        scenario.wait(10);
    }
    assert_eq!([0, 1, 5, 6, 7].map(|held| scenario.heard(SoundKind::Yarn(held))), [0, 1, 1, 2, 0]);
}

#[test]
fn a_sound_is_panned_from_wall_to_wall_and_no_further() {
    let mut output = Output::new();
    for x in [0, field::LEFT, MIDDLE, MIDDLE.midpoint(field::RIGHT), field::RIGHT, fine(400)] {
        output.sound(SoundKind::Throw, x);
    }
    let pans: Vec<_> = output.sounds().iter().map(|sound| sound.pan).collect();
    assert_eq!(pans, [-100, -100, 0, 50, 100, 100]);
}

#[test]
fn a_flood_of_cues_is_cut_short_without_allocating_and_a_copy_has_the_same() {
    let mut output = Output::new();
    let allocations = allocation_counter::measure(|| {
        for x in 0..1000 {
            output.sound(SoundKind::Throw, x);
            output.effect(EffectKind::Burn, Point::new(x, 0));
        }
    });
    assert_eq!((allocations.count_total, output.effects()[9].at.x), (0, 9));
    let copy = output.clone();
    assert_eq!((copy.sounds(), copy.effects()), (output.sounds(), output.effects()));
}

#[test]
fn beats_are_numbered_and_flap_the_wings_of_aliens_that_are_awake() {
    let mut scenario = Scenario::of("D");
    let pose = |scenario: &Scenario| scenario.world().board.grid().item.pose;
    assert_eq!((pose(&scenario), pose(scenario.wait(40))), (2, 3));
    assert_eq!(pose(scenario.wear("lavender").wait(40)), 3);
    let beats = [1, 2, 3].map(|number| SoundKind::Beat { number, ticks: 40, chain: 1 });
    assert_eq!(beats.map(|beat| scenario.heard(beat)), [0, 1, 1]);
}

#[test]
fn a_thread_remembers_when_a_missile_last_struck_it() {
    for (picture, x, buttons) in [
        ("DD; wires = [1]", 158, LEFT),
        ("DD; twines = [1]", 158, LEFT),
        ("DD", 158, LEFT),
        ("ED", 144, NONE),
    ] {
        let mut scenario = Scenario::of(picture);
        let grid = scenario.throw_from(x, buttons).world().board.grid();
        let struck = [0, 1].map(|number| grid.column(number).unwrap().item.struck_at);
        assert!(struck[0] > Some(60) && struck[1].is_none(), "{picture}: {struck:?}");
    }
}

#[test]
fn a_spun_alien_is_seen_to_arrive_where_it_will_hang() {
    let mut scenario = Scenario::of("D D/L D");
    let output = &scenario.throw_from(162, RIGHT).wait_for(SoundKind::Spin).world().output;
    let at = Point::new(fine(176), fine(46));
    assert!(output.effects().contains(&Effect { kind: EffectKind::Arrive, at }));
}

#[test]
fn a_tether_sags_while_the_missile_is_snagged_and_is_tight_on_the_way_home() {
    let mut scenario = Scenario::of("D D");
    let mut look_when = |state: &str, ticks| {
        scenario.hold_until(THROW, |scenario| scenario.missile() == state).wait(ticks);
        let missile = &scenario.world().ships[0].missiles[0];
        let look = missile.state().look(&missile.flight);
        (look.sag, look.shows_way_home, look.points_home)
    };
    assert_eq!(look_when("Flying", 0), (Percent(40), false, false));
    assert_eq!(look_when("Snagged", 0), (Percent(40), true, false));
    assert_eq!(look_when("Snagged", 12), (Percent(80), true, false));
    assert_eq!(look_when("Rewinding", 0), (Percent(0), false, true));
}

#[test]
fn a_missile_that_is_at_home_can_do_nothing_but_be_thrown() {
    let home = missile_states().find(|state| state.is_home()).unwrap();
    assert!(!home.can_snag() && !home.can_spear() && !home.can_cut());
}

#[test]
fn a_feather_looks_unlike_other_bombs_and_every_bomb_has_a_chart() {
    let sprite = |name| falls().make(name).unwrap().sprite();
    assert_ne!(sprite("feather"), sprite("straight"));
    for name in falls().names() {
        assert!(has_chart(sprite(name)), "{name}");
    }
}

#[test]
fn what_a_charm_draws_over_the_ship_has_a_chart() {
    let sprite = |name| charms().make(name).unwrap().ship_sprite();
    assert!(sprite("thimble").is_some());
    for name in charms().names() {
        assert!(sprite(name).is_none_or(has_chart), "{name}");
    }
}

fn has_chart(name: &str) -> bool {
    chart::built_in().iter().any(|chart| chart.name == name)
}
