//! What is shown along the bottom edge: each player's tally, help, keepsakes and the charm.

use super::frame::FIELD_BOTTOM;
use super::{DrawContext, hud};
use crate::patterns::geometry::Point;
use crate::view::{Area, Canvas, Colour, HEIGHT, Placement, ShortText, TextStyle, WIDTH};

const TEXT_TOP: i32 = FIELD_BOTTOM + 1;
const MIDDLE_ROW: i32 = FIELD_BOTTOM + 4;
/// The room for one player's number and score.
const TALLY_WIDTH: i32 = 56;
/// The least room that is kept for a charm.
const CHARM_WIDTH: i32 = 90;

pub fn draw(context: DrawContext<'_>, canvas: &mut Canvas) {
    let (mut left, mut right) = (0, WIDTH);
    if context.world.ships.len() > 1 {
        players(context, canvas);
        (left, right) = (TALLY_WIDTH, WIDTH - TALLY_WIDTH);
    }
    if context.world.setup.helped {
        right = helped(context, canvas, right);
    }
    left = keepsakes(context, canvas, left, right - CHARM_WIDTH);
    charm(context, canvas, left, right);
}

fn clear(canvas: &mut Canvas, left: i32, right: i32) {
    canvas.fill(Area::new(left, FIELD_BOTTOM, right - left, HEIGHT), Colour::Bare);
}

/// Each player's number, and what they have scored.
fn players(context: DrawContext<'_>, canvas: &mut Canvas) {
    let DrawContext { world, art, .. } = context;
    for (manager, colour) in world.ships.iter().zip([Colour::Rose, Colour::Teal]) {
        let player = manager.player;
        let score = hud::score(world.tally.share(player).score);
        let width = art.measure(&score) + 15;
        let left = if player == 0 { 0 } else { WIDTH - width };
        clear(canvas, left, left + width);
        art.draw(canvas, "player", Placement::at(left + 5, MIDDLE_ROW).frame(player));
        art.text(canvas, &score, left + 12, TEXT_TOP, TextStyle::new(colour));
    }
}

/// Draws the mark so that it ends at `right`, and gives its left edge.
fn helped(context: DrawContext<'_>, canvas: &mut Canvas, right: i32) -> i32 {
    let left = right - context.art.measure("helped") - 16;
    clear(canvas, left, right);
    context.art.draw(canvas, "helped", Placement::at(left + 6, MIDDLE_ROW + 1));
    context.art.text(canvas, "helped", left + 12, FIELD_BOTTOM, TextStyle::new(Colour::Leaf));
    left
}

/// Draws those that are held, closer together if they must be, and gives where they end.
fn keepsakes(context: DrawContext<'_>, canvas: &mut Canvas, left: i32, right: i32) -> i32 {
    const WIDE: i32 = 13;
    let world = context.world;
    let count = world.keepsakes.held().count() as i32;
    if count == 0 {
        return left;
    }
    let width = (WIDE * count).min(right - left);
    clear(canvas, left, left + width + 2);
    for (place, index) in (0..).zip(world.keepsakes.held()) {
        let x = left + 1 + WIDE / 2 + (width - WIDE) * place / (count - 1).max(1);
        let chart = context.keepsake_chart(index);
        context.art.draw(canvas, &chart, Placement::at(x, MIDDLE_ROW));
    }
    left + width + 2
}

/// The charm that is worn, between two threads that shorten as it wears off.
fn charm(context: DrawContext<'_>, canvas: &mut Canvas, from: i32, to: i32) {
    const LONGEST: i32 = 100;
    let DrawContext { world, art, .. } = context;
    let Some(worn) = world.charms.worn().last() else { return };
    let (key, until) = (worn.charm.get().label(), worn.until);
    let name: ShortText = key.chars().map(|letter| letter.to_ascii_uppercase()).collect();
    let (middle, half) = ((from + to) / 2, (art.measure(&name) + 12) / 2);
    let (left, right) = (middle - half - 3, middle + half + 3);
    let (lasts, longest) =
        (world.tuning().rewards.charm_lasts.0, (left - from - 3).clamp(0, LONGEST));
    let ticks_left = until.saturating_sub(world.clock.now()).min(lasts);
    let length = (ticks_left * longest as u32).div_ceil(lasts) as i32;
    let band =
        Area::new(left - length - 2, FIELD_BOTTOM + 1, right - left + 2 * length + 5, HEIGHT);
    canvas.fill(band, Colour::Bare);
    clear(canvas, left, right);
    art.draw(canvas, key, Placement::at(left + 7, MIDDLE_ROW));
    art.text(canvas, &name, left + 15, TEXT_TOP, TextStyle::new(Colour::Gold));
    for (y, colour) in [(MIDDLE_ROW, Colour::Gold), (MIDDLE_ROW + 1, Colour::Bronze)] {
        canvas.line(Point::new(left - length, y), Point::new(left, y), colour);
        canvas.line(Point::new(right, y), Point::new(right + length, y), colour);
    }
}
