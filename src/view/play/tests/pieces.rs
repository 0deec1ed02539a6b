use super::*;
use crate::content::Catalogue;
use crate::content::chart;
use crate::game::board::Grip;
use crate::view::play::way_home::cuts_on_the_way;

fn first_alien(world: &World) -> &Leaf<Alien> {
    aliens(world.board.grid()).next().unwrap()
}

#[test]
fn colour_twine_and_wire_differ_in_shape() {
    let mut show = Show::of_wave("D D D", "twines = [2]\nwires = [3]");
    show.visuals.high_contrast = true;
    let canvas = show.canvas();
    let shapes: Vec<Vec<bool>> = aliens(show.world().board.grid())
        .map(|alien| places(Area::new(stitch(alien.centre()).x - 3, 16, 7, 12)))
        .map(|places| places.map(|at| canvas.get(at.x, at.y) != Colour::Bare).collect())
        .collect();
    assert!(shapes[0] != shapes[1] && shapes[1] != shapes[2] && shapes[0] != shapes[2]);
    assert_eq!(shapes[0].iter().filter(|&&drawn| drawn).count(), 12);
}

#[test]
fn an_alien_is_edged_in_orange_for_all_of_its_shiver() {
    let mut show = Show::of_wave("D", "");
    let orange =
        |show: &Show| show.count(Colour::Orange, around(first_alien(show.world()).centre(), 12));
    assert_eq!(orange(&show), 0);
    show.until(Buttons::NONE, |world| first_alien(world).item.strikes_at.is_some());
    while first_alien(show.world()).item.strikes_at.is_some() {
        assert!(orange(&show) > 30);
        show.hold(Buttons::NONE, 1);
    }
}

#[test]
fn a_diving_hawk_is_orange() {
    let mut show = Show::of_wave("H", "");
    show.until(Buttons::NONE, |world| matches!(first_alien(world).item.grip, Grip::Diving(_)));
    assert!(show.count(Colour::Orange, around(first_alien(show.world()).centre(), 9)) > 30);
}

#[test]
fn a_cocoon_shows_more_of_its_ring_as_it_ripens() {
    let mut show = Show::of_wave("C", "");
    let [early, late] = [2, 12].map(|beats| {
        show.until(Buttons::NONE, |world| first_alien(world).item.waited == beats);
        show.count(Colour::Eye, around(first_alien(show.world()).centre(), 8))
    });
    assert!(0 < early && 3 * early < late, "{early} then {late}");
}

#[test]
fn a_wounded_ermine_loses_its_cream() {
    let mut show = Show::of_wave("E", "");
    let wing = |show: &Show| {
        let wing = Area { width: 6, ..around(first_alien(show.world()).centre(), 8) };
        show.count(Colour::Cream, wing)
    };
    assert!(wing(&show) > 5);
    show.until(THROW, |world| first_alien(world).item.hit_points == 1);
    show.view.jump_to(show.game.world());
    show.hold(Buttons::NONE, 40);
    assert_eq!(wing(&show), 0);
}

#[test]
fn aliens_that_are_not_yet_let_down_stay_behind_the_top_bar() {
    let mut show = Show::of_level("dusk-2");
    for _ in 0..30 {
        show.hold(Buttons::NONE, 1);
        assert_eq!(show.count(Colour::Violet, Area::new(0, 0, 320, 14)), 0);
    }
    assert!(show.count(Colour::Violet, Area::new(0, 14, 320, 60)) > 0);
}

#[test]
fn the_mark_on_the_way_home_is_where_the_cut_comes_and_yarn_keeps_its_aliens_colour() {
    let mut show = Show::of_wave("L L\nL L", "spacing = 20\ndepth = 70");
    show.hold(Buttons::NONE, 20);
    show.hold(THROW, 1);
    show.until(RIGHT, |world| world.ships[0].missiles[0].state().name() == "MissileStateSnagged");
    let (world, manager) = (show.world(), &show.world().ships[0]);
    let marks = cuts_on_the_way(world, &manager.missiles[0].flight, manager.nose());
    assert_eq!(marks.len(), 1);
    assert!(show.count(Colour::Leaf, around(marks[0].at, 3)) >= 12);

    show.until(Buttons::NONE, |world| world.tally.cuts() == 1);
    let is_there = |at: Point| crate::game::field::distance(at, marks[0].at) < 240;
    assert!(show.world().output.effects().iter().any(|effect| is_there(effect.at)));
    show.hold(Buttons::NONE, 55);
    let (_, yarn) = show.world().board.yarn().iter().next().unwrap();
    assert!(show.count(Colour::Leaf, around(yarn.centre(), 3)) > 8);
}

#[test]
fn a_bomb_on_its_fuse_shows_its_lane_down_to_the_ship() {
    let mut show = Show::of_level("dusk-6");
    let on_lane = Area::new(0, 160, 320, 10);
    assert_eq!(show.count(Colour::Orange, on_lane), 0);
    show.until(Buttons::NONE, |world| {
        world.board.bombs().iter().any(|(_, bomb)| bomb.item.fuse > 0)
    });
    assert!(show.count(Colour::Orange, on_lane) >= 12);
}

#[test]
fn the_dark_comes_by_degrees_and_leaves_the_eyes_and_the_ship() {
    let mut show = Show::of_level("dawn-6");
    show.view.darkness = super::super::Darkness::of(Show::of_level("dusk-1").world());
    let field = Area::new(0, 14, 320, 157);
    let mut ink = show.count(Colour::Ink, field);
    for _ in 0..60 {
        show.hold(Buttons::NONE, 1);
        let before = std::mem::replace(&mut ink, show.count(Colour::Ink, field));
        assert!(ink.abs_diff(before) < 320 * 157 / 12);
    }
    assert!(ink > 320 * 157 * 3 / 4);
    let alien = around(first_alien(show.world()).centre(), 8);
    assert!(show.count(Colour::Eye, alien) > 0 && show.count(Colour::Haze, alien) > 30);
    assert!(show.count(Colour::Gold, around(show.world().ships[0].ship.centre(), 9)) > 10);
}

#[test]
fn a_packs_chart_takes_the_place_of_the_built_in_one() {
    let mut rulebook = (*built_in().rulebook).clone();
    rulebook.charts = chart::parse(&Source::new("pack.txt", "chart dustling\nfffff")).unwrap();
    let pack = Catalogue { rulebook: Arc::new(rulebook), ..built_in().clone() };
    let mut show = Show::new(&Setup::of_level(&pack, Arc::clone(&pack.levels[0])));
    show.hold(Buttons::NONE, 50);
    let dustling = aliens(show.world().board.grid()).find(|it| it.item.letter() == 'D').unwrap();
    assert_eq!(show.count(Colour::Fern, around(dustling.centre(), 4)), 5);
}
