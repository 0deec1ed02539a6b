//! The pages whose patterns write no journal, against the objects that they read.

use super::*;
use crate::content::tune::Instrument;
use crate::content::{Source, chart};
use crate::game::registry::vocabulary;
use crate::patterns::proxy::Service;
use crate::underside::pages::{factory, iterator, singleton};
use crate::view::{HEIGHT, WIDTH};

impl Bench {
    fn open(&mut self, name: &str) {
        self.action(InspectorAction::Page(page_names().iter().position(|&it| it == name).unwrap()));
    }

    fn picture(&mut self) -> Canvas {
        let mut canvas = Canvas::default();
        self.with(|underside, inspected| underside.draw(inspected, &mut canvas));
        canvas
    }
}

#[test]
fn the_factory_page_lists_every_name_that_a_file_or_a_flag_may_use() {
    let bench = Bench::new("dusk-1", 1);
    let listed = factory::registries(bench.game.world())
        .map(|registry| registry.products.iter().map(|product| product.0).collect::<Vec<_>>());
    let crate::content::Vocabulary {
        sways,
        falls,
        behaviours,
        charms,
        lasting_charms,
        bosses,
        attacks,
    } = vocabulary();
    let known = [sways, behaviours, falls, bosses, attacks, charms, lasting_charms, bots::names()];
    assert_eq!(listed, known);
}

#[test]
fn the_names_in_use_are_those_that_the_levels_file_gives() {
    let mut bench = Bench::new("dawn-6", 1);
    bench.play(10);
    let in_use = |function| {
        let all = factory::registries(bench.game.world());
        let registry = all.iter().find(|it| it.function == function).unwrap();
        let is_used = |product| registry.slots.iter().any(|slot| slot.0 == product);
        registry.products.iter().filter(|it| is_used(it.1)).copied().collect::<Vec<_>>()
    };
    assert_eq!(in_use("rigs"), [("eclipse", "EclipseRig")]);
    assert_eq!(in_use("attacks"), [("dart", "DartAttack"), ("rain", "RainAttack")]);
    assert_eq!(in_use("charms"), []);
}

#[test]
fn a_game_survives_every_name_that_the_factory_page_swaps_in() {
    let (mut bench, mut replaced) = (Bench::new("dusk-6", 1), 0);
    bench.open("factory");
    for turn in 0..128 {
        bench.play(11);
        bench.action(InspectorAction::Choose(turn % 8));
        if let Some(edit) = bench.with(|underside, inspected| underside.offered_edit(inspected)) {
            let before = bench.game.full_checksum();
            edit.execute(bench.game.world_mut());
            assert_ne!(bench.game.full_checksum(), before);
            replaced += 1;
        }
    }
    assert!(replaced > 40, "{replaced}");
}

#[test]
fn a_keepsakes_charm_is_on_the_factory_page_and_has_a_row_on_the_strategy_page() {
    let all = &built_in().rulebook.keepsakes;
    let [with_charm, without] =
        [true, false].map(|has| all.iter().find(|it| it.charm.is_some() == has).unwrap());
    let counts = |keepsakes: &[&str]| {
        let level = Arc::clone(built_in().level("dusk-1").unwrap());
        let keepsakes = keepsakes.iter().map(|&id| id.to_owned()).collect();
        let mut bench = Bench::of(&Setup { keepsakes, ..Setup::of_level(built_in(), level) });
        bench.open("strategy");
        let rows = bench.with(|underside, inspected| underside.lay_out(inspected).rows);
        (rows, factory::registries(bench.game.world())[6].slots.len())
    };
    let (rows, slots) = counts(&[&without.id]);
    assert_eq!((slots, counts(&[&without.id, &with_charm.id])), (0, (rows + 1, 1)));
}

#[test]
fn each_walk_on_the_iterator_page_yields_what_its_row_says() {
    let mut bench = Bench::new("dusk-1", 1);
    bench.bots.clear();
    bench.play(120);
    let walks = iterator::walks(bench.game.world());
    let walk = |call: &str| &walks.iter().find(|it| it.call.starts_with(call)).unwrap().yielded;
    let boxes = |call| walk(call).iter().map(|piece| piece.bounds()).collect::<Vec<_>>();
    assert!(boxes("forward").into_iter().eq(boxes("reverse").into_iter().rev()));
    for (call, name) in [("aliens", "Alien"), ("columns", "AlienColumn")] {
        let of_type = walk("forward").iter().filter(|piece| piece.name() == name);
        assert_eq!(of_type.map(|piece| piece.bounds()).collect::<Vec<_>>(), boxes(call));
    }
    // There are six threads of three moths, and the walk goes backwards.
    let lowest: Vec<_> = boxes("aliens").into_iter().rev().step_by(3).collect();
    assert_eq!((lowest.len(), boxes("with_lowest")), (6, lowest));
    assert!(!walk("patches").is_empty() && walk("pins").is_empty());
}

#[test]
fn the_iterator_page_numbers_the_game_by_the_chosen_walk() {
    let mut bench = Bench::new("dusk-1", 1);
    bench.play(120);
    bench.open("iterator");
    let mut game_in_row = |row| {
        bench.action(InspectorAction::Choose(row));
        let (picture, Area { x, y, .. }) = (bench.picture(), Layout::WIDE.game);
        let mut game = Canvas::default();
        game.paste(&picture, Point::new(-x, -y));
        game
    };
    let [forward, reverse, pins] = [0, 1, 5].map(&mut game_in_row);
    assert!(forward != reverse && forward != pins && reverse != pins);
}

#[test]
fn a_proxy_turns_away_just_the_moths_that_are_off_the_picture() {
    let (mut bench, mut counts) = (Bench::new("midnight-6", 1), [0; 2]);
    for _ in 0..120 {
        bench.play(1);
        for request in bench.view.sprite_requests(bench.game.world()) {
            let mut canvas = Canvas::new(WIDTH, HEIGHT);
            bench.view.art.draw(&mut canvas, &request.sprite, request.placement);
            let has_drawn = canvas != Canvas::new(WIDTH, HEIGHT);
            // A sprite's box may be on the picture by a row in which it has no stitch.
            let is_at_edge = request.placement.centre().y < 0;
            assert!(request.is_passed_on == has_drawn || request.is_passed_on && is_at_edge);
            counts[usize::from(request.is_passed_on)] += 1;
        }
    }
    assert!(counts[0] > 0 && counts[1] > 0, "{counts:?}");
}

#[test]
fn the_proxy_page_follows_the_samples_from_no_device_to_made() {
    let mut bench = Bench::new("dusk-1", 1);
    bench.open("proxy");
    let without_device = bench.picture();
    assert!(bench.audio.samples().is_none());
    let (_mixer, synthesise) = bench.audio.connect_unready(48_000);
    let has_reply = |bench: &Bench| bench.audio.samples().unwrap().ask(Instrument::Bell).is_some();
    let unmade = bench.picture();
    assert!(!has_reply(&bench) && unmade != without_device);
    synthesise();
    assert!(has_reply(&bench) && bench.picture() != unmade);

    let notes = |bench: &Bench| -> u64 {
        <Instrument as strum::IntoEnumIterator>::iter().map(|it| bench.audio.notes_sent(it)).sum()
    };
    assert_eq!(notes(&bench), 0);
    bench.play(200);
    assert!(notes(&bench) > 0);
}

#[test]
fn the_singleton_page_tells_a_game_that_shares_from_one_with_a_packs_own_copy() {
    let shares = |setup: &Setup| {
        Bench::of(setup).with(|_, inspected| {
            let rulebook = singleton::rulebook(built_in(), inspected.game.world());
            let sprites = singleton::sprites(Art::built_in_if_made().unwrap(), inspected);
            [rulebook, sprites].map(|sharing| sharing.users[0].1 == sharing.address)
        })
    };
    let setup = Setup::of_level(built_in(), Arc::clone(&built_in().levels[0]));
    assert_eq!(shares(&setup), [true, true]);
    let mut rulebook = (*setup.rulebook).clone();
    rulebook.charts = chart::parse(&Source::new("pack.txt", "chart dustling\nr")).unwrap();
    assert_eq!(shares(&Setup { rulebook: Arc::new(rulebook), ..setup }), [false, false]);
}
