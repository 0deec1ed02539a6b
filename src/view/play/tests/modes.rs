//! What puzzles, Today's Cloth, a Long Night, help and a second player add to the picture.

use super::*;
use crate::game::Choice;
use crate::game::{Mode, today};

const HEM: Area = Area::new(0, 171, 320, 9);

fn setup_of(text: &str) -> Setup {
    let level = Level::parse("t", &Source::new("t.toml", text), &built_in().rulebook).unwrap();
    Setup::of_level(built_in(), Arc::new(level))
}

impl Show {
    /// Lets the master bots play, safe from harm, and checks that no frame allocates.
    #[track_caller]
    fn play_until(&mut self, done: impl Fn(&World) -> bool) {
        let mut team = bots::BotTeam::new("master", &self.world().setup).unwrap();
        self.game.world_mut().clock.make_safe_for(1_000_000);
        while !done(self.world()) {
            assert!(self.game.ticks() < 60_000 && self.game.outcome().is_none());
            self.game.tick(team.press(self.game.world()));
            self.view.update(self.game.world());
        }
        self.game.world_mut().clock.make_safe_for(0);
    }

    #[track_caller]
    fn allocates_nothing(&mut self) {
        let (mut canvas, prompts) = (self.canvas(), Prompts::default());
        self.game.tick(Input::default());
        let made = allocation_counter::measure(|| {
            self.view.update(self.game.world());
            self.view.draw(self.game.world(), &mut canvas, self.visuals, &prompts);
        });
        assert_eq!(made.count_total, 0);
    }
}

#[test]
fn a_puzzle_shows_its_throws_its_idea_and_the_last_path_until_the_next_throw() {
    let text = "name = 'Two Tries'\nidea = 'Throw up a gap'\nthrows = 3\n[[cast]]\nmoths = 'B . B'";
    let (mut show, field) = (Show::new(&setup_of(text)), Area::new(10, 16, 300, 125));
    let path = |show: &Show| [Colour::Violet, Colour::Teal].map(|it| show.count(it, field));
    show.hold(Buttons::NONE, 200);
    assert!(show.reads("3 left") && show.reads("Throw up a gap") && path(&show) == [0, 0]);
    let before = show.game.clone();
    show.hold(THROW, 1);
    show.hold(RIGHT, 14);
    show.allocates_nothing();
    show.hold(Buttons::NONE, 200);
    show.look("puzzle");
    let missed = path(&show);
    assert!(show.reads("2 left") && missed[0] > 30 && missed[1] > 60, "{missed:?}");

    show.game.clone_from(&before);
    show.view.jump_to(show.game.world());
    assert!(show.reads("3 left") && path(&show) == missed, "an undo keeps the path");
    show.hold(THROW, 2);
    assert_eq!(path(&show), [0, 0]);
}

#[test]
fn todays_cloth_shows_its_twist_and_counts_down() {
    let seed = 20_261_229;
    let mut show = Show::new(&Setup { seed, ..Setup::of_mode(built_in(), Mode::Today) });
    show.hold(Buttons::NONE, 59);
    show.look("today");
    assert!(show.reads("3:00") && show.reads(today::twist(seed).about));
    let thread = |show: &Show| show.count(Colour::Cream, Area::new(0, 12, 320, 1));
    let whole = thread(&show);
    show.play_until(|world| world.clock.now() == 3600);
    assert!(show.reads("2:00") && show.reads(today::twist(seed).name));
    assert_eq!(thread(&show), whole * 2 / 3);
    show.allocates_nothing();
}

/// A Long Night at its first offer.
fn night(watches: u32) -> Show {
    let mut setup = Setup::of_mode(built_in(), Mode::LongNight);
    Arc::make_mut(&mut setup.rulebook).tuning.night.watches = watches;
    let mut show = Show::new(&setup);
    show.play_until(|world| world.offer().is_some());
    show.hold(Buttons::NONE, 160);
    show
}

#[test]
fn an_offer_describes_the_keepsake_above_the_ship_and_the_hem_then_holds_it() {
    let mut show = night(12);
    let offer = show.world().offer().unwrap().clone();
    let keepsake = |place: usize| match offer.choices()[place] {
        Choice::Keepsake(index) => &built_in().rulebook.keepsakes[index],
        other => panic!("{other:?}"),
    };
    for (place, buttons) in [(0, Buttons { left: true, ..Buttons::NONE }), (2, RIGHT)] {
        show.until(buttons, |world| offer.nearest(world.ships[0].nose().x) == place);
        assert!(show.reads(&keepsake(place).gives) && show.reads(&keepsake(place).costs));
        assert!(!show.reads(&keepsake(2 - place).gives));
        let rim = |place| {
            show.count(
                Colour::Gold,
                Area::new(stitch(Point::new(offer.x_of(place), 0)).x - 17, 50, 2, 12),
            )
        };
        assert!(rim(place) > 0 && rim(1) == 0 && rim(2 - place) == 0);
    }
    show.look("offer");
    show.allocates_nothing();
    assert!((0..3).all(|place| show.reads(&keepsake(place).name)) && show.reads("press Space"));
    show.hold(THROW, 1);
    assert!(!show.reads("press Space"));
    show.hold(Buttons::NONE, 60);
    let (mut chart, canvas) = (Canvas::default(), show.canvas());
    show.view.art.draw(
        &mut chart,
        &format!("keepsake-{}", keepsake(2).id),
        crate::view::Placement::at(7, 175),
    );
    assert!(
        places(Area { width: 14, ..HEM }).all(|at| chart.get(at.x, at.y) == canvas.get(at.x, at.y))
    );
}

#[test]
fn at_dawn_the_sun_rises_between_casting_off_and_weaving_on() {
    let mut show = night(1);
    show.look("dawn");
    assert!(show.reads("Cast off") && show.reads("Weave on"));
    assert!(show.count(Colour::Gold, Area::new(140, 20, 40, 50)) > 800);
    show.allocates_nothing();
    show.hold(Buttons::NONE, 1000);
    show.until(Buttons::NONE, |world| world.offer().unwrap().ends_at - world.clock.now() < 300);
    assert!(show.reads("yours in 5"));
}

#[test]
fn two_players_are_numbered_and_each_has_a_tally_even_in_a_full_hem() {
    let keepsakes =
        built_in().rulebook.keepsakes.iter().rev().take(11).map(|it| it.id.clone()).collect();
    let level = Arc::clone(built_in().level("dusk-2").unwrap());
    let mut show =
        Show::new(&Setup { players: 2, keepsakes, ..Setup::of_level(built_in(), level) });
    show.play_until(|world| (0..2).all(|player| world.tally.share(player).score > 100));
    show.hold(Buttons::NONE, 100);
    show.look("two-players");
    let mut numbers = Vec::new();
    for (player, colour) in [Colour::Rose, Colour::Teal].into_iter().enumerate() {
        let x = stitch(show.world().ships[player].nose()).x;
        numbers.push(show.count(colour, Area::new(x - 9 + 12 * player as i32, 155, 7, 7)));
        assert!(show.reads(&show.world().tally.share(player).score.to_string()));
    }
    assert!(numbers.iter().all(|stitches| *stitches >= 30), "{numbers:?}");
    show.allocates_nothing();
}

#[test]
fn a_game_with_help_is_marked() {
    let setup = setup_of("name = 'T'\n[[cast]]\nmoths = 'D'");
    assert!(!Show::new(&setup).reads("helped"));
    let show = Show::new(&Setup { helped: true, ..setup });
    show.look("helped");
    assert!(show.reads("helped"));
}

#[test]
fn a_level_opens_with_its_feat_and_its_par() {
    let medal = "par = 24\nmedal = { feat = 'big_cut', count = 8 }";
    let text = format!("name = 'Loose Ends'\nidea = 'Run'\n{medal}\n[[cast]]\nmoths = 'D D D'");
    let mut show = Show::new(&setup_of(&text));
    show.hold(Buttons::NONE, 40);
    show.look("banner");
    assert!(show.reads("Bring down 8 moths in one throw") && show.reads("Par: 24 throws"));
    show.allocates_nothing();
}

#[test]
fn a_spent_boss_asks_to_be_cut_down() {
    let cast = "[[cast]]\nmoths = 'B B B'\n".repeat(3);
    let boss = "boss = 'eclipse'\nboss_needs_cut = true\nboss_hit_points = 1";
    let mut show = Show::new(&setup_of(&format!("name = 'T'\n{boss}\n{cast}")));
    assert!(!show.reads("Cut it down!"));
    show.play_until(|world| world.board.grid().boss().is_some_and(|it| it.item.context.is_spent));
    show.hold(Buttons::NONE, 60);
    show.look("spent");
    assert!(show.reads("Cut it down!"));
    show.play_until(|world| world.progress.wave_number() == 1);
    assert!(!show.reads("Cut it down!"));
}

#[test]
fn each_charm_says_what_it_does_for_a_while_after_it_is_caught() {
    for name in &built_in().rulebook.vocabulary.charms {
        let keys = format!("charms = ['{name}']\nreach = 0\ndepth = 50\nspacing = 60");
        let mut show = Show::new(&setup_of(&format!(
            "name = 'T'\n{keys}\n[[cast]]\nmoths = '''B B\nB .\nB .\nB .'''"
        )));
        let left = Buttons { left: true, ..Buttons::NONE };
        show.hold(Buttons::NONE, 60);
        show.until(left, |world| stitch(world.ships[0].nose()).x < 144);
        show.hold(THROW, 1);
        show.until(left, |world| world.charms.falling().is_some());
        show.until(RIGHT, |world| {
            world.ships[0].nose().x >= world.charms.falling().unwrap().centre().x
        });
        show.until(Buttons::NONE, |world| !world.charms.worn().is_empty());
        let about = show.world().charms.worn()[0].charm.get().about();
        show.hold(Buttons::NONE, 120);
        show.look("charm");
        assert!(!about.is_empty() && show.reads(about), "{name}");
        show.hold(Buttons::NONE, 120);
        assert!(!show.reads(about), "{name}");
    }
}
