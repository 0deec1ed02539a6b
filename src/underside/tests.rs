//! The pages against the games that they show. `screens::tests::underside` works them by keys.

mod real_objects;

use std::path::Path;
use std::sync::Arc;

use super::layout::BODY;
use super::*;
use crate::bots;
use crate::game::board::Piece;
use crate::game::charm::charms;
use crate::game::rules::charms::put_on;
use crate::game::{Dice, Input, Setup, built_in};
use crate::patterns::iterator::forward;
use crate::patterns::strategy::Slot;
use crate::view::{Area, Colour, stitch};

/// A game that bots play with its journal open, and an Underside that watches it.
struct Bench {
    game: Game,
    view: GameView,
    audio: AudioEngine,
    underside: Underside,
    bots: Vec<Box<dyn bots::Bot>>,
}

impl Bench {
    fn new(id: &str, players: usize) -> Self {
        let level = Arc::clone(built_in().level(id).unwrap());
        Self::of(&Setup { players, practice: true, ..Setup::of_level(built_in(), level) })
    }

    fn of(setup: &Setup) -> Self {
        let (mut game, players) = (Game::new(setup), setup.players);
        game.world_mut().output.journal.set_open(true);
        let bots = (0..players).map(|player| bots::make("master", 0, player).unwrap()).collect();
        let (underside, audio) = Default::default();
        Self { view: GameView::new(game.world()), game, audio, underside, bots }
    }

    fn play(&mut self, ticks: u32) {
        for _ in 0..ticks {
            let mut input = Input::default();
            for (buttons, bot) in input.0.iter_mut().zip(&mut self.bots) {
                *buttons = bot.press(self.game.world());
            }
            self.game.tick(input);
            let world = self.game.world();
            self.view.update(world);
            self.audio.play(world.output.sounds());
            self.underside.update(world.clock.now(), world.output.journal.entries());
        }
    }

    fn with<T>(&mut self, act: impl FnOnce(&mut Underside, &InspectedGame) -> T) -> T {
        let (game, view) = (&self.game, &self.view);
        let screens = (vec!["GameOver"; 18], "", "");
        let inspected = InspectedGame {
            game,
            view,
            art: &view.art,
            audio: &self.audio,
            screens,
            layout: Layout::WIDE,
            keys: Vec::new(),
            is_edited: false,
            history: &History::default(),
        };
        act(&mut self.underside, &inspected)
    }

    fn action(&mut self, action: InspectorAction) -> Option<InspectorRequest> {
        self.with(|underside, inspected| underside.handle(action, inspected))
    }
}

#[test]
fn every_page_names_files_that_exist() {
    for page in PAGES {
        for (_, path) in page.files() {
            assert!(Path::new(env!("CARGO_MANIFEST_DIR")).join(&path).is_file(), "{path}");
        }
    }
}

#[test]
fn every_page_keeps_within_its_panel_in_the_busiest_games() {
    for id in ["dusk-6", "midnight-6", "dawn-5"] {
        let mut bench = Bench::new(id, 2);
        let (_mixer, synthesise) = bench.audio.connect_unready(48_000);
        if id == "dusk-6" {
            synthesise();
        }
        put_on(bench.game.world_mut(), Slot::new(charms().make("twin").unwrap()));
        for turn in 0..12 {
            bench.play(97);
            for page in PAGES {
                assert!(
                    bench.view.art.wrap(page.summary, BODY.width).count() <= 2,
                    "{}",
                    page.title
                );
                let mut canvas = Canvas::new(640, 360);
                bench.with(|underside, inspected| {
                    let focus = Focus { row: turn, alien: None };
                    let mut sheet =
                        PageCanvas::new(inspected.art, &mut canvas, focus, Layout::WIDE);
                    (page.draw)(inspected, &underside.recent, &mut sheet);
                });
                let drawn = canvas.clone();
                canvas.fill(BODY.inset(-4), Colour::Bare);
                assert!(canvas != drawn, "{} is blank", page.title);
                // Lines may lead to the game on the left.
                canvas.fill(Area::new(0, 0, BODY.x, 360), Colour::Bare);
                assert!(canvas == Canvas::new(640, 360), "{} overflows in {id}", page.title);
            }
        }
    }
}

#[test]
fn running_until_a_pattern_acts_stops_on_the_very_tick() {
    for (number, page) in PAGES.into_iter().enumerate() {
        if matches!(page.until, Until::Never(_)) {
            continue;
        }
        // Cocoons hatch here, which is when a flyweight is next handed out.
        let mut bench = Bench::new("midnight-3", 1);
        bench.bots = vec![bots::make("novice", 0, 0).unwrap()];
        bench.play(2);
        bench.action(InspectorAction::Page(number));
        bench.action(InspectorAction::Until);
        while bench.underside.is_due() {
            bench.play(1);
            let acted = bench.game.world().output.journal.entries().iter().any(|&it| page.acts(it));
            assert_eq!(bench.underside.is_paused(), acted, "{}", page.title);
            assert!(bench.game.outcome().is_none(), "{} never acted", page.title);
        }
    }
}

#[test]
fn a_page_with_no_tick_to_wait_for_says_why_and_never_waits() {
    let mut refusals = 0;
    for (number, page) in PAGES.into_iter().enumerate() {
        let Until::Never(reason) = page.until else { continue };
        let mut bench = Bench::new("dusk-1", 1);
        assert!(bench.view.art.wrap(reason, BODY.width).count() <= 2, "{}", page.title);
        bench.action(InspectorAction::Until);
        bench.action(InspectorAction::Page(number));
        assert_eq!(bench.underside.pace, Pace::Running);
        bench.action(InspectorAction::Pause);
        bench.action(InspectorAction::Until);
        assert_eq!((bench.underside.pace, bench.underside.refusal), (Pace::Paused, Some(reason)));
        bench.action(InspectorAction::NextPage);
        assert_eq!(bench.underside.refusal, None);
        refusals += 1;
    }
    assert_eq!(refusals, 3);
}

#[test]
fn pointing_at_an_alien_chooses_its_row_in_the_tree() {
    let mut bench = Bench::new("midnight-6", 1);
    bench.play(150);
    let steps = forward(bench.game.world().board.grid() as &dyn Piece);
    let rows = steps.enumerate().filter(|(_, step)| step.node.name() == "Alien");
    let rows = rows.map(|(row, step)| (row, step.node.bounds().unwrap().centre()));
    let rows: Vec<_> = rows.collect();
    assert!(rows.len() > 8);
    for (row, centre) in rows {
        let at = stitch(centre) + Point::new(Layout::WIDE.game.x, Layout::WIDE.game.y);
        bench.action(InspectorAction::Page(2));
        bench.with(|underside, inspected| underside.click(at, inspected));
        assert_eq!(bench.underside.page, 0);
        assert_eq!(bench.with(|underside, inspected| underside.lay_out(inspected).chosen), row);
    }
}

#[test]
fn a_game_survives_whatever_is_swapped_at_whatever_moment() {
    for id in ["dusk-6", "midnight-6", "dawn-5", "dawn-6"] {
        let (mut bench, mut dice) = (Bench::new(id, 1), Dice::new(7, 1));
        let mut replaced = 0;
        bench.action(InspectorAction::Page(7));
        for _ in 0..150 {
            bench.play(11);
            let rows = bench.with(|underside, inspected| underside.lay_out(inspected).rows);
            bench.action(InspectorAction::Choose(dice.below(rows)));
            if let Some(edit) = bench.with(|underside, inspected| underside.offered_edit(inspected))
            {
                let before = bench.game.full_checksum();
                edit.execute(bench.game.world_mut());
                assert_ne!(bench.game.full_checksum(), before);
                replaced += 1;
            }
        }
        assert!(replaced > 100, "{id}");
    }
}

#[test]
fn a_visitors_pass_is_indented_as_the_tree_is() {
    for id in ["dusk-5", "dusk-6", "midnight-6"] {
        let (mut bench, mut deepest) = (Bench::new(id, 1), 0);
        for _ in 0..2000 {
            bench.play(1);
            let world = bench.game.world();
            let is_cut = |pass: &&recent_journal::VisitorPass| {
                (pass.visitor, pass.tick) == ("CutVisitor", world.clock.now())
            };
            let Some(pass) = bench.underside.recent.passes.iter().find(is_cut) else { continue };
            let boxes = pass.visits.iter().map(|visit| visit.1).filter(|&it| it != Rect::default());
            for ((depth, name, _), bounds) in pages::visitor::outline(pass).into_iter().zip(boxes) {
                let mut tree = forward(world.board.grid() as &dyn Piece);
                // A piece that this tick cut down is no longer there to compare with.
                if let Some(step) =
                    tree.find(|it| (it.node.name(), it.node.bounds()) == (name, Some(bounds)))
                {
                    assert_eq!(depth, step.depth, "{name} in {id} on tick {}", world.clock.now());
                    deepest = deepest.max(depth);
                }
            }
        }
        assert!(deepest >= 2);
    }
}
