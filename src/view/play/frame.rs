//! The frame of the field: the top bar, the walls and the bottom edge.

use crate::patterns::geometry::Point;
use crate::view::shapes::scatter;
use crate::view::{Area, Canvas, Colour, HEIGHT, Theme, WIDTH};

pub const FIELD_TOP: Area = Area::new(0, 11, WIDTH, 3);
pub const FIELD_BOTTOM: i32 = 171;
/// Between the top bar and the bottom edge.
pub const FIELD: Area = Area::new(0, FIELD_TOP.bottom(), WIDTH, FIELD_BOTTOM - FIELD_TOP.bottom());

/// The colour of the pattern on the walls and the bottom edge.
fn accent(theme: Theme) -> Colour {
    match theme {
        Theme::Dusk | Theme::Lining => Colour::Iris,
        Theme::Midnight => Colour::Peacock,
        Theme::Dawn => Colour::Madder,
    }
}

/// Draws the top bar over whatever is above the field, so aliens come down from behind it.
pub fn top_bar(canvas: &mut Canvas, is_flashing: bool) {
    canvas.fill(Area::new(0, 0, WIDTH, FIELD_TOP.y), Colour::Bare);
    let [top, middle, under] = match is_flashing {
        true => [Colour::Cream, Colour::Gold, Colour::Bronze],
        false => [Colour::Bronze, Colour::Wood, Colour::Umber],
    };
    for (y, colour) in (FIELD_TOP.y..).zip([top, middle, under]) {
        canvas.fill(Area::new(0, y, WIDTH, 1), colour);
    }
    for x in (0..WIDTH).step_by(16) {
        let grain = scatter(x, 0) as i32;
        canvas.fill(Area::new(x + grain % 7, FIELD_TOP.y + 1, 2 + grain % 5, 1), under);
        canvas.fill(Area::new(x + grain % 11, FIELD_TOP.y, 3 + grain % 4, 1), middle);
    }
}

/// A zigzag border whose innermost stitches are at `x`, and which spreads `outwards` from there.
pub fn wall(canvas: &mut Canvas, x: i32, outwards: i32) {
    for y in FIELD.y..FIELD_BOTTOM {
        let zigzag = (y % 6 - 3).abs();
        canvas.set(x, y, if y % 3 == 0 { Colour::Bare } else { Colour::Dim });
        canvas.set(x + outwards * (2 + zigzag), y, Colour::Dim);
        if y % 6 == 0 {
            canvas.set(x + outwards * 2, y, accent(canvas.theme()));
        }
    }
}

/// The dashed line that the ship rides above, and the border below it.
pub fn bottom_edge(canvas: &mut Canvas) {
    let accent = accent(canvas.theme());
    canvas.fill(Area::new(0, FIELD_BOTTOM, WIDTH, HEIGHT - FIELD_BOTTOM), Colour::Bare);
    let [left, right] = [1, WIDTH].map(|x| Point::new(x, FIELD_BOTTOM));
    canvas.dashed_line(left, right, 3, 2, Colour::Rose);
    for x in 0..WIDTH {
        let zigzag = (x % 10 - 5).abs();
        canvas.set(x, FIELD_BOTTOM + 2 + zigzag, Colour::Dim);
        match zigzag {
            0 => canvas.set(x, FIELD_BOTTOM + 6, accent),
            5 => canvas.set(x, FIELD_BOTTOM + 3, accent),
            _ => {}
        }
    }
}
