//! What is drawn, read back from the canvas.

mod contrast;
mod effects;
mod modes;
mod pieces;
mod words;

use std::sync::Arc;

use super::{GameView, Prompts, stitch};
use crate::bots;
use crate::content::{Level, Source};
use crate::game::board::{Alien, aliens};
use crate::game::{Buttons, Game, Input, Setup, World, built_in};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::Point;
use crate::view::{Area, CAP_HEIGHT, Canvas, Colour, Picture, Renderer, TextStyle, VisualOptions};

const THROW: Buttons = Buttons { throw: true, ..Buttons::NONE };
const RIGHT: Buttons = Buttons { right: true, ..Buttons::NONE };

/// A game and its picture, kept in step.
struct Show {
    game: Game,
    view: GameView,
    visuals: VisualOptions,
}

impl Show {
    fn new(setup: &Setup) -> Self {
        let game = Game::new(setup);
        Self { view: GameView::new(game.world()), game, visuals: VisualOptions::default() }
    }

    fn of_level(id: &str) -> Self {
        Self::new(&Setup::of_level(built_in(), Arc::clone(built_in().level(id).unwrap())))
    }

    /// One still wave of `aliens` with `more` keys, just let down.
    fn of_wave(aliens: &str, more: &str) -> Self {
        let text = format!("name = 'T'\nreach = 0\n[[cast]]\n{more}\nmoths = '''\n{aliens}'''");
        let level = Level::parse("t", &Source::new("t.toml", &text), &built_in().rulebook).unwrap();
        let mut show = Self::new(&Setup::of_level(built_in(), Arc::new(level)));
        show.hold(Buttons::NONE, 50);
        show.game.world_mut().progress.show(None);
        show
    }

    fn world(&self) -> &World {
        self.game.world()
    }

    fn hold(&mut self, buttons: Buttons, ticks: u32) {
        for _ in 0..ticks {
            self.game.tick(Input::alone(buttons));
            self.view.update(self.game.world());
        }
    }

    #[track_caller]
    fn until(&mut self, buttons: Buttons, done: impl Fn(&World) -> bool) {
        for _ in 0..3000 {
            if done(self.world()) {
                return;
            }
            self.hold(buttons, 1);
        }
        panic!("it never came to pass");
    }

    fn canvas(&self) -> Canvas {
        let mut canvas = Canvas::default();
        self.view.draw(self.world(), &mut canvas, self.visuals, &Prompts::default());
        canvas
    }

    /// Saves its picture, if `MOTHLOOM_PICTURES` names a folder.
    fn look(&self, name: &str) {
        if let Some(folder) = std::env::var_os("MOTHLOOM_PICTURES") {
            let png = Picture::of(&self.canvas(), self.visuals).png().unwrap();
            std::fs::write(std::path::Path::new(&folder).join(format!("{name}.png")), png).unwrap();
        }
    }

    /// Whether `words` stand whole in the picture, in one colour.
    fn reads(&self, words: &str) -> bool {
        let (art, canvas) = (&self.view.art, self.canvas());
        [1, 2].into_iter().any(|scale| {
            let mut shape = Canvas::new(art.measure(words) * scale, CAP_HEIGHT * scale);
            art.text(&mut shape, words, 0, 0, TextStyle::new(Colour::Cream).scale(scale));
            let is_drawn = |at: &Point| shape.get(at.x, at.y) != Colour::Bare;
            let first = places(shape.area()).find(is_drawn).unwrap();
            places(canvas.area()).any(|corner| {
                let colour = |at: Point| canvas.get(corner.x + at.x, corner.y + at.y);
                places(shape.area()).all(|at| is_drawn(&at) == (colour(at) == colour(first)))
            })
        })
    }

    /// How many stitches of `colour` there are in `area`.
    fn count(&self, colour: Colour, area: Area) -> usize {
        let canvas = self.canvas();
        places(area).filter(|at| canvas.get(at.x, at.y) == colour).count()
    }
}

fn places(area: Area) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

/// The stitches within `reach` of a point in fine units.
fn around(fine: Point, reach: i32) -> Area {
    let at = stitch(fine);
    Area::new(at.x, at.y, 1, 1).inset(-reach)
}

#[test]
fn on_every_level_each_bomb_shows_and_nothing_else_is_orange_without_cause() {
    for level in &built_in().levels {
        let (mut show, mut bombs) = (Show::of_level(&level.id), 0);
        let mut bot = bots::make("steady", 0, 0).unwrap();
        show.visuals.shake = false;
        for _ in 0..150 {
            for _ in 0..9 {
                let buttons = bot.press(show.world());
                show.hold(buttons, 1);
            }
            let (world, canvas) = (show.world(), show.canvas());
            let is_hot =
                |at: Point| matches!(canvas.get(at.x, at.y), Colour::Orange | Colour::Flame);
            let alight = world.board.bombs().iter().filter(|(_, bomb)| bomb.item.is_live());
            for (_, bomb) in alight.filter(|(_, bomb)| stitch(bomb.centre()).y > 16) {
                assert!(places(around(bomb.centre(), 1)).any(is_hot), "{}", level.id);
                bombs += 1;
            }
            let is_calm =
                |alien: &Leaf<Alien>| alien.item.is_at_rest() && stitch(alien.rect.max).y < 140;
            if world.board.bombs().iter().next().is_none()
                && aliens(world.board.grid()).all(is_calm)
            {
                assert!(!places(canvas.area()).any(is_hot), "{}", level.id);
            }
        }
        assert!(bombs > 0, "{} dropped no cinder to look at", level.id);
    }
}

#[test]
fn updating_drawing_and_rendering_a_boss_fight_allocate_nothing() {
    for id in ["dusk-6", "midnight-6", "dawn-6"] {
        let (mut show, mut bot) = (Show::of_level(id), bots::make("master", 0, 0).unwrap());
        let (mut canvas, prompts) = (show.canvas(), Prompts::default());
        let (mut renderer, mut picture) = (Renderer::default(), Picture::new(320, 180));
        renderer.render(&canvas, show.visuals, picture.pixels());
        for _ in 0..600 {
            show.game.tick(Input::alone(bot.press(show.game.world())));
            let made = allocation_counter::measure(|| {
                show.view.update(show.game.world());
                show.view.draw(show.game.world(), &mut canvas, show.visuals, &prompts);
                renderer.render(&canvas, show.visuals, picture.pixels());
            });
            assert_eq!(made.count_total, 0, "{id}, tick {}", show.game.ticks());
        }
        assert!(show.world().tally.cuts() > 0);
    }
}

#[test]
fn each_level_is_drawn_in_its_own_theme() {
    for level in &built_in().levels {
        assert_eq!(Show::of_level(&level.id).canvas().theme(), level.theme);
    }
}

#[test]
fn the_high_contrast_look_has_no_scenery() {
    let mut show = Show::of_wave("D", "");
    assert!(show.count(Colour::Haze, show.canvas().area()) > 1000);
    show.visuals.high_contrast = true;
    assert_eq!(show.count(Colour::Haze, show.canvas().area()), 0);
}
