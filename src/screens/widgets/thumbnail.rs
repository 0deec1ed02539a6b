//! A level's hanging at half size.

use crate::game::{Game, Input, Setup};
use crate::view::{Area, Canvas, Colour, GameView, Prompts, VisualOptions};

/// Between the walls, from the beam down to where hints are written.
const SHOWN: Area = Area::new(8, 11, 304, 136);
/// Long enough for the moths to be let down, and for the banner to go.
const SETTLED: u32 = 200;

pub fn of(setup: &Setup) -> Canvas {
    let mut game = Game::new(setup);
    (0..SETTLED).for_each(|_| game.tick(Input::default()));
    let mut full = Canvas::default();
    // High contrast leaves the scenery out.
    let visuals = VisualOptions { high_contrast: true, ..VisualOptions::default() };
    GameView::new(game.world()).draw(game.world(), &mut full, visuals, &Prompts::default());

    let mut small = Canvas::new(SHOWN.width / 2, SHOWN.height / 2);
    for y in 0..small.height() {
        for x in 0..small.width() {
            // Any stitch of the four will do, or a thread would vanish one time in two.
            let four = [(0, 0), (1, 1), (1, 0), (0, 1)]
                .map(|(across, down)| full.get(SHOWN.x + 2 * x + across, SHOWN.y + 2 * y + down));
            let is_drawn = |it: &Colour| !matches!(it, Colour::Bare | Colour::Haze | Colour::Ink);
            small.set(x, y, four.into_iter().find(is_drawn).unwrap_or_default());
        }
    }
    small
}
