//! The levels as three bands of six motifs. It is the map.

use super::{MARGIN, Painter, medals};
use crate::patterns::geometry::Point;
use crate::screens::GameOptions;
use crate::storage::{Medal, Progress};
use crate::view::{Area, Colour, LINE_HEIGHT, Placement, TextStyle, Theme};

pub const ACROSS: usize = 6;
/// The motifs on one sheet. A longer pack has more sheets.
pub const SHEET: usize = ACROSS * Theme::ALL.len();

const FIRST: Point = Point::new(78, 47);
const CELL: Point = Point::new(41, 32);
const BAND_COLOUR: [Colour; 3] = [Colour::Rose, Colour::Teal, Colour::Violet];

/// The middle of a level's place on its sheet.
fn centre(index: usize) -> Point {
    let (column, row) = ((index % ACROSS) as i32, (index % SHEET / ACROSS) as i32);
    FIRST + Point::new(column * CELL.x, row * CELL.y)
}

fn cell(index: usize) -> Area {
    let centre = centre(index);
    // The motif is at the left, and its medals are beside it.
    Area::new(centre.x - 17, centre.y - CELL.y / 2, CELL.x + 1, CELL.y - 1)
}

/// The chart for the level at `index`. A pack's levels borrow the Sampler's, in order.
pub fn motif(index: usize) -> String {
    format!("motif-{}-{}", Theme::ALL[index % SHEET / ACROSS].name(), index % ACROSS + 1)
}

/// The level at this point of the sheet that holds the level at `index`.
pub fn level_at(index: usize, at: Point) -> Option<usize> {
    (index / SHEET * SHEET..).take(SHEET).find(|&it| cell(it).contains(at))
}

/// The sheet that holds the level at `index`. Each cleared motif appears after the `delay` for its
/// place on the sheet.
pub fn draw(
    painter: &mut Painter,
    options: &GameOptions,
    progress: &Progress,
    index: usize,
    delay: fn(u32) -> u32,
) {
    let levels = index / SHEET * SHEET..options.catalogue().levels.len();
    for (index, place) in levels.zip(0..SHEET as u32) {
        if index % ACROSS == 0 {
            draw_band(painter, options, index);
        }
        let (at, motif) = (Placement::at(centre(index).x, centre(index).y), motif(index));
        match options.is_reached(index, progress) {
            true => painter.sprite(&motif, at.scale(2).tinted(Colour::Dim)),
            false => painter.sprite("border", at.frame(2).tinted(Colour::Iris)),
        }
        if options.is_cleared(index, progress) {
            painter.sprite(&motif, at.scale(2).revealed(painter.revealed(delay(place))));
        }
    }
}

/// The medals of each level on that sheet that has been reached.
pub fn draw_medals(
    painter: &mut Painter,
    options: &GameOptions,
    progress: &Progress,
    index: usize,
) {
    let levels = options.catalogue().levels.iter().enumerate().skip(index / SHEET * SHEET);
    for (index, level) in levels.take(SHEET).filter(|it| options.is_reached(it.0, progress)) {
        let (key, at) = (options.key_of(level), centre(index));
        for medal in Medal::of(level) {
            let y = at.y + 9 * (medal as i32 - 1);
            medals::draw(painter, medal, progress.has_medal(&key, medal), at.x + 19, y);
        }
    }
}

fn draw_band(painter: &mut Painter, options: &GameOptions, first: usize) {
    let (band, y) = (first % SHEET / ACROSS, centre(first).y);
    let levels = options.catalogue().levels.len();
    let label = match options.catalogue().pack {
        None => Theme::ALL[band].title().to_owned(),
        Some(_) if first + 1 == levels => format!("Level {levels}"),
        Some(_) => format!("Levels {}-{}", first + 1, levels.min(first + ACROSS)),
    };
    for (word, y) in label.split(' ').zip([y - LINE_HEIGHT + 1, y + 1]) {
        painter.text(word, MARGIN, y, TextStyle::new(BAND_COLOUR[band]));
    }
    painter.rule(MARGIN, cell(ACROSS - 1).right(), cell(first).bottom(), Colour::Dim);
}

/// A dashed line that creeps round the level at `index`.
pub fn ring(painter: &mut Painter, index: usize) {
    let cell = cell(index);
    let (left, right, top, foot) = (cell.x + 1, cell.right() - 1, cell.y, cell.bottom());
    let across = (left..right).map(|x| (x, top)).chain((top..foot).map(|y| (right, y)));
    let back = (left + 1..=right).rev().map(|x| (x, foot));
    let up = (top + 1..=foot).rev().map(|y| (left, y));
    for ((x, y), step) in across.chain(back).chain(up).zip(4 - painter.age / 8 % 5..) {
        painter.canvas.set(x, y, if step % 5 < 3 { Colour::Gold } else { Colour::Bare });
    }
}
