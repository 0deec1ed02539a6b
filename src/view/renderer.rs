//! Stitches to pixels. It remembers what the display shows, and touches only what differs.

use super::canvas::{WORD, word};
use super::damage::{BLOCK_HEIGHT, Damage};
use super::display::PIXEL;
use super::tiles::{TileStyle, Tiles};
use super::viewport::Viewport;
use super::{Area, Canvas, Colour, Pixels, VisualOptions};
use crate::patterns::geometry::Point;

/// Keeps one display showing a canvas.
#[derive(Default)]
pub struct Renderer {
    viewport: Option<Viewport>,
    /// The pixel at which each column of stitches begins, and the one after the last.
    edges: Vec<i32>,
    tiles: Tiles,
    /// What the display shows, unless `stale`.
    shown: Canvas,
    stale: bool,
    damage: Damage,
}

impl Renderer {
    /// Makes the next frame a whole one, as when the display has lost its pixels. A new size, theme
    /// or look is noticed without this.
    pub fn invalidate(&mut self) {
        self.stale = true;
    }

    /// The stitch under a pixel in the last frame, which may be off the canvas.
    pub fn stitch_at(&self, pixel: Point) -> Point {
        self.viewport.map_or(pixel, |viewport| viewport.stitch_at(pixel))
    }

    /// Brings `pixels` up to date, and gives the areas of them that the display must show again.
    pub fn render(
        &mut self,
        canvas: &Canvas,
        visuals: VisualOptions,
        mut pixels: Pixels,
    ) -> &[Area] {
        let viewport = Viewport::new(canvas.area(), pixels.size);
        let mut whole = std::mem::take(&mut self.stale);
        whole |= self.viewport.replace(viewport) != Some(viewport);
        let (theme, high_contrast) = (canvas.theme(), visuals.high_contrast);
        let style =
            TileStyle { theme, high_contrast, cell: viewport.cell(), is_even: viewport.is_even() };
        if self.tiles.style() != Some(style) {
            (self.tiles, whole) = (Tiles::new(style), true);
        }
        self.damage.areas.clear();
        if whole {
            self.edges.clear();
            self.edges
                .extend((0..=canvas.width()).map(|x| viewport.pixels_of(Area::new(x, 0, 0, 0)).x));
            self.paint_background(canvas, viewport, &mut pixels);
        }
        self.paint_changes(canvas, viewport, &mut pixels);

        let areas = &mut self.damage.areas;
        areas
            .iter_mut()
            .for_each(|area| *area = viewport.pixels_of(*area).within(viewport.display));
        if whole {
            areas.clear();
            areas.push(viewport.display);
        }
        areas.retain(|area| !area.is_empty());
        areas
    }

    /// Covers the whole display with the background, its texture in line with the canvas.
    fn paint_background(&mut self, canvas: &Canvas, viewport: Viewport, pixels: &mut Pixels) {
        self.shown.copy_from(canvas);
        self.shown.clear(canvas.theme());
        self.damage.reserve(viewport.canvas);
        let (pitch, width) = (pixels.pitch, viewport.display.width);
        let stitch_under = |x, y| {
            let stitch = viewport.stitch_at(Point::new(x, y));
            viewport.pixels_of(Area::new(stitch.x, stitch.y, 1, 1))
        };
        // A row is like any other that is as far down a stitch of the same height.
        let mut painted = vec![[None; 2]; viewport.cell() + 1];
        for y in 0..viewport.display.height {
            let (start, first) = (y as usize * pitch, stitch_under(0, y));
            let down = (y - first.y) as usize;
            let like = *painted[down][first.height as usize - viewport.cell()].get_or_insert(start);
            if like != start {
                pixels.bytes.copy_within(like..like + width as usize * PIXEL, start);
                continue;
            }
            for x in 0..width {
                let place = stitch_under(x, y);
                let index = down * place.width as usize + (x - place.x) as usize;
                let bare = &self.tiles.of(Colour::Bare, place)[index * PIXEL..][..PIXEL];
                pixels.bytes[start + x as usize * PIXEL..][..PIXEL].copy_from_slice(bare);
            }
        }
    }

    fn paint_changes(&mut self, canvas: &Canvas, viewport: Viewport, pixels: &mut Pixels) {
        for y in 0..canvas.height() {
            self.paint_row(canvas, y, viewport, pixels);
            if (y + 1) % BLOCK_HEIGHT == 0 || y + 1 == canvas.height() {
                self.damage.end_band();
            }
        }
    }

    fn paint_row(&mut self, canvas: &Canvas, y: i32, viewport: Viewport, pixels: &mut Pixels) {
        let (wanted, shown) = (canvas.row(y), self.shown.row_mut(y));
        let row = viewport.pixels_of(Area::new(0, y, 0, 1));
        // Only one-pixel stitches can overhang, so none is ever partly on the display.
        let is_on_display = row.y >= 0 && row.y < viewport.display.height;
        let mut start = 0;
        while let Some((first, mut differences)) = next_change(wanted, shown, start) {
            let [from, to] =
                [differences.trailing_zeros() / 8, 8 - differences.leading_zeros() / 8];
            self.damage.note(Area::new(first as i32 + from as i32, y, (to - from) as i32, 1));
            while differences != 0 {
                let index = differences.trailing_zeros() as usize / 8;
                differences &= !(0xff << (index * 8));
                let x = first + index;
                shown[x] = wanted[x];
                let place =
                    Area { x: self.edges[x], width: self.edges[x + 1] - self.edges[x], ..row };
                if is_on_display && place.x >= 0 && place.x < viewport.display.width {
                    paint(self.tiles.of(wanted[x], place), place, pixels);
                }
            }
            start = first + WORD;
        }
    }
}

/// The first word of two rows that differs, from `start` on: where it begins, and a byte that is
/// not zero for each stitch in it that differs.
fn next_change(one: &[Colour], other: &[Colour], start: usize) -> Option<(usize, u64)> {
    let (mut one, mut other, mut at) = (one.get(start..)?, other.get(start..)?, start);
    loop {
        match word(one) ^ word(other) {
            0 => {
                (one, other) =
                    (one.split_first_chunk::<WORD>()?.1, other.split_first_chunk::<WORD>()?.1)
            }
            differences => return Some((at, differences)),
        }
        at += WORD;
    }
}

#[inline(always)]
fn paint(tile: &[u8], place: Area, pixels: &mut Pixels) {
    // A copy of a known size is a few instructions, and any other is a call.
    match place.width {
        2 => copy_strips(tile, 2 * PIXEL, place, pixels),
        3 => copy_strips(tile, 3 * PIXEL, place, pixels),
        4 => copy_strips(tile, 4 * PIXEL, place, pixels),
        5 => copy_strips(tile, 5 * PIXEL, place, pixels),
        6 => copy_strips(tile, 6 * PIXEL, place, pixels),
        7 => copy_strips(tile, 7 * PIXEL, place, pixels),
        8 => copy_strips(tile, 8 * PIXEL, place, pixels),
        width => copy_strips(tile, width as usize * PIXEL, place, pixels),
    }
}

#[inline(always)]
fn copy_strips(mut tile: &[u8], length: usize, place: Area, pixels: &mut Pixels) {
    let mut start = place.y as usize * pixels.pitch + place.x as usize * PIXEL;
    while let Some((strip, rest)) = tile.split_at_checked(length) {
        pixels.bytes[start..start + length].copy_from_slice(strip);
        (tile, start) = (rest, start + pixels.pitch);
    }
}

#[cfg(test)]
mod tests;
