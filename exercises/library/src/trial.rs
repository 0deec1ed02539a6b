//! What marking does to a real game: start it, press its buttons and look at it.

use std::sync::{Arc, LazyLock};

use crate::content::rulebook::RulebookSources;
use crate::content::{Catalogue, Level, Rulebook, Source};
use crate::game::board::{Part, Release};
use crate::game::event::{Cut, GameEvent, ThrowResult};
use crate::game::fall::falls;
use crate::game::ids::MissileId;
use crate::game::schedule::TimerName;
use crate::game::{Buttons, Dice, Game, Input, Setup, World, registry};
use crate::hooks::Wiring;
use crate::patterns::geometry::Point;
use crate::view::{Canvas, GameView, Prompts, VisualOptions};

pub const MISSILE: MissileId = MissileId { player: 0, number: 0 };

/// The built-in rules with no levels. Parsing every level would take most of a mark's time.
static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    let rulebook = Rulebook::read(RulebookSources::built_in(), registry::vocabulary());
    let rulebook = Arc::new(rulebook.expect("the built-in rules are valid"));
    Catalogue { pack: None, rulebook, levels: Vec::new(), puzzles: Vec::new() }
});

/// Returns a new game of the level in `source`.
pub fn start_level(source: &Source) -> Game {
    let level = Level::parse("trial", source, &CATALOGUE.rulebook).expect("the level is valid");
    Game::new(&Setup::of_level(&CATALOGUE, Arc::new(level)))
}

/// A game of `level.toml`, joined by an exercise.
pub fn game(exercise: &dyn Wiring) -> Game {
    let source = Source::new("exercises/level.toml", include_str!("../../level.toml"));
    let mut game = start_level(&source);
    let (world, observers) = game.parts();
    exercise.join(world, observers);
    game
}

/// The same, once its aliens have been let down, and with nothing attacking.
pub fn calm_game(exercise: &dyn Wiring) -> Game {
    let mut game = game(exercise);
    game.world_mut().schedule.cancel(TimerName::AlienAttack);
    wait(&mut game, 100);
    game
}

pub fn hold(game: &mut Game, buttons: Buttons, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(Input::alone(buttons)));
}

pub fn wait(game: &mut Game, ticks: u32) {
    hold(game, Buttons::NONE, ticks);
}

/// Plays a tick in which `event` is announced.
pub fn announce(game: &mut Game, event: GameEvent) {
    game.world_mut().output.raise(event);
    wait(game, 1);
}

/// The news that a cut of the first column has brought down this many `aliens`. It is not the first
/// cut of its throw, so the throw's total is greater.
pub fn cut(aliens: u32) -> GameEvent {
    let before = ThrowResult { aliens: 4, has_cut: true, ..ThrowResult::default() };
    let (after, at) = (ThrowResult { aliens: before.aliens + aliens, ..before }, Point::default());
    let (release, part) = (Release::Plain, Part::Below(at.y));
    GameEvent::Cut(Cut { missile: MISSILE, release, column: 0, part, at, tip: at, before, after })
}

/// Drops a bomb that keeps this `velocity`.
pub fn drop_bomb(world: &mut World, at: Point, velocity: Point) {
    world.board.bombs_mut().drop_bomb(at, velocity, registry::make(&falls(), "straight"), 0);
}

/// Whether an exercise draws anything over a calm game.
pub fn draws(exercise: &dyn Wiring) -> bool {
    let (game, mut canvas) = (calm_game(exercise), Canvas::default());
    let world = game.world();
    GameView::new(world).draw(world, &mut canvas, VisualOptions::default(), &Prompts::default());
    let mut before = Canvas::default();
    before.copy_from(&canvas);
    exercise.draw(world, &mut canvas);
    canvas != before
}

/// Any whole number from `low` to `high`, to count or index with.
pub fn count(dice: &mut Dice, low: usize, high: usize) -> usize {
    low + dice.below(high - low + 1)
}
