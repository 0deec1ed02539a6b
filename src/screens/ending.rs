//! The last level is cleared: a short film, and then the game's figures and what is left to win.

mod figures;
mod landscape;
mod moths;
#[cfg(test)]
mod tests;

use super::game_over::GameOver;
use super::widgets::{MARGIN, MIDDLE};
use super::{Context, GameState, Intent, NextScreen, Painter, ScreenKind, go};
use crate::patterns::state::State;
use crate::view::{Area, Colour, HEIGHT, TextStyle, WIDTH};

/// A hand that is still throwing must not hurry the ending away.
const INPUT_DELAY: u32 = 120;
/// The ticks at which the film's parts begin.
const CUT: u32 = 190;
const SUNRISE: u32 = 690;
const FIGURES: u32 = 1200;
const VERSE: [(u32, &str); 4] = [
    (20, "One thread is left."),
    (CUT + 70, "The moths go home beyond the moon."),
    (SUNRISE, "Morning comes to the loom."),
    (SUNRISE + 250, "The cloth is whole, and you made it so."),
];
const VERSE_BAND: Area = Area::new(0, 167, WIDTH, HEIGHT - 167);

#[derive(Default)]
pub struct Ending {
    /// The ticks of the film that the player has skipped.
    skipped: u32,
}

impl State<Context> for Ending {}

impl GameState for Ending {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let is_press = matches!(intent, Intent::Confirm | Intent::Back | Intent::Click(_));
        if !is_press || context.age <= INPUT_DELAY {
            return NextScreen::Stay;
        }
        if context.age + self.skipped >= FIGURES {
            return go(GameOver::new(context));
        }
        self.skipped = FIGURES - context.age;
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        // A pack's own moths are the ones that go home.
        let (art, age) = (&context.session.view().art, painter.age + self.skipped);
        let film = &mut Painter { canvas: painter.canvas, art, labels: painter.labels, age };
        landscape::draw(film, context.visuals(), context.options.catalogue().levels.len());
        moths::draw(film, &context.session.setup().rulebook);
        if age >= FIGURES {
            figures::draw(film, context);
        }
        film.canvas.fill(VERSE_BAND, Colour::Bare);
        let y = VERSE_BAND.y + 3;
        if let Some(&(from, words)) = VERSE.iter().rfind(|(from, _)| age >= *from) {
            let style = TextStyle::new(Colour::Cream).centred().revealed(film.revealed(from));
            film.text(words, MIDDLE, y, style);
        }
        if context.age > INPUT_DELAY {
            let style = TextStyle::new(Colour::Violet).right();
            film.text(film.labels.confirm(), WIDTH - MARGIN / 2, y, style);
        }
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Ending
    }
}

/// How far `age` is through the `length` ticks that begin at `from`: 0 before them and 1 after.
fn through(age: u32, from: u32, length: u32) -> f32 {
    (age.saturating_sub(from) as f32 / length as f32).min(1.0)
}

fn between(from: i32, to: i32, part: f32) -> i32 {
    from + ((to - from) as f32 * part).round() as i32
}
