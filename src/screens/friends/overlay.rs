//! What is drawn over a game with a friend: which shuttle is whose, and why the game stands still.

use crate::controls::InputAction;
use crate::game::Banner;
use crate::net::Wait;
use crate::screens::widgets::MIDDLE;
use crate::screens::{Context, Painter};
use crate::view::{Area, Colour, HEIGHT, LINE_HEIGHT, TextStyle, WIDTH, line_tops, stitch};

/// Where a level's banner has its second line, so that the sign covers that whole.
const SIGN_Y: i32 = 98;
pub(super) const HEM_Y: i32 = 172;

pub fn draw_overlay(context: &Context, painter: &mut Painter) {
    let (session, world) = (&context.session, context.session.shown().world());
    let wait = context.room.as_ref().and_then(|room| room.wait());
    let is_starting = wait.is_some() || world.progress.banner() == Some(Banner::Level);
    if let Some(player) = session.own_ship().filter(|_| is_starting) {
        let x = stitch(world.ships[player].ship.centre()).x.clamp(8, WIDTH - 30) - 2;
        // All of the hem, since half a score would read as another number.
        painter.canvas.fill(Area::new(0, HEM_Y, WIDTH, HEIGHT - HEM_Y), Colour::Bare);
        painter.text("↑ you", x, HEM_Y, TextStyle::new([Colour::Gold, Colour::Teal][player]));
    }
    let is_together = context.room.as_ref().is_some_and(|room| room.is_together());
    match wait {
        Some(wait @ Wait::Countdown(_)) => {
            draw_sign(painter, &[&wait.to_string()], SIGN_Y, Colour::Leaf)
        }
        Some(wait) => {
            let way_out =
                format!("{} to play on alone, or leave", context.prompt(InputAction::Pause));
            draw_sign(painter, &[&wait.to_string(), &way_out], SIGN_Y, Colour::Gold);
        }
        None if is_together && world.is_offer_disputed() => {
            draw_sign(painter, &["Stand under the same one, to agree"], 128, Colour::Teal);
        }
        None => {}
    }
}

/// A line in a frame, and perhaps a quieter one below it.
pub(super) fn draw_sign(painter: &mut Painter, lines: &[&str], y: i32, colour: Colour) {
    let width = lines.iter().map(|it| painter.art.measure(it)).max().unwrap_or(0) + 20;
    let height = 10 + LINE_HEIGHT * lines.len() as i32;
    painter.canvas.panel(Area::new(MIDDLE - width / 2, y, width, height), colour);
    for ((words, y), colour) in
        lines.iter().zip(line_tops(y + 7)).zip([Colour::Cream, Colour::Violet])
    {
        painter.line(words, y, colour);
    }
}

/// A cause as the command line words it, with a capital and a full stop.
pub fn sentence(cause: &str) -> String {
    let mut words = format!("{cause}.");
    words.get_mut(..1).map(str::make_ascii_uppercase);
    words
}
