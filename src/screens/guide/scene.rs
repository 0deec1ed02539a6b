//! A page's scene: a tiny level in a real game, played by a script, over and over.

use std::sync::Arc;

use super::pages::Page;
use super::script::Script;
use crate::content::{Level, Rulebook, Source};
use crate::game::{self, Banner, Game, Input, Setup};
use crate::view::{Canvas, GameView, Prompts, VisualOptions};

/// The keys that a scene's level has unless it sets them: nothing sinks, sways or attacks.
const CALM: [(&str, &str); 7] = [
    ("name", "'Guide'"),
    ("quilts", "0"),
    ("charms", "[]"),
    ("reach", "0"),
    ("pay_out", "0.1"),
    ("attack_every", "600"),
    ("aim", "0"),
];
/// The ticks that have passed when a scene begins, so that its words are whole from the start.
const OPENING: u32 = 30;

pub struct Scene {
    pub game: Game,
    script: Script,
    view: GameView,
    /// The games that it shows in turn, from the one that is on now, and their script.
    takes: (Vec<Setup>, String),
}

impl Scene {
    pub fn new(page: &Page, rulebook: &Arc<Rulebook>) -> Self {
        let mut takes = vec![setup(page, &page.name, rulebook)];
        // Most keepsakes change a number, which shows only beside the usual one.
        if page.section.name == "keepsake" {
            takes[0].keepsakes.push(page.id.clone());
            takes.push(setup(page, &format!("Without {}", page.name), rulebook));
        }
        Self::begin((takes, page.script.clone()))
    }

    fn begin(takes: (Vec<Setup>, String)) -> Self {
        let mut game = Game::new(&takes.0[0]);
        (0..OPENING).for_each(|_| game.tick(Input::default()));
        Self { view: GameView::new(game.world()), game, script: Script::new(&takes.1), takes }
    }

    /// Plays a tick, and says whether the script had one left.
    pub fn step(&mut self) -> bool {
        let Some(buttons) = self.script.press(self.game.world()) else { return false };
        self.game.tick(Input::alone(buttons));
        // The level's name and idea are the page's words.
        self.game.world_mut().progress.show(Some(Banner::Level));
        self.view.update(self.game.world());
        true
    }

    pub fn tick(&mut self) {
        if !self.step() {
            self.takes.0.rotate_left(1);
            *self = Self::begin(std::mem::take(&mut self.takes));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, visuals: VisualOptions) {
        self.view.draw(self.game.world(), canvas, visuals, &Prompts::default());
    }
}

/// # Panics
/// If the page's level is faulty: that is a fault in the build, which the tests find.
fn setup(page: &Page, name: &str, rulebook: &Arc<Rulebook>) -> Setup {
    let is_set = |key: &str| page.level.lines().any(|line| line.split(" =").next() == Some(key));
    let calm = CALM.iter().filter(|(key, _)| !is_set(key));
    let text =
        calm.map(|(key, value)| format!("{key} = {value}\n")).collect::<String>() + &page.level;
    let level = Level::parse("guide", &Source::new(&page.key(), &text), rulebook);
    let mut level = level.unwrap_or_else(|problems| panic!("{problems}"));
    (level.name, level.idea) = (name.to_owned(), page.words.clone());
    Setup { rulebook: Arc::clone(rulebook), ..Setup::of_level(game::built_in(), Arc::new(level)) }
}
