//! A grid of stitches. Whatever is drawn off its edges is simply left out.

use super::{Colour, HEIGHT, Theme, WIDTH};
use crate::patterns::geometry::Point;

/// The stitches that are compared or filled at a stroke.
pub(super) const WORD: usize = 8;

/// A block of stitches or of pixels: its top left corner and its size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row below it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn contains(self, at: Point) -> bool {
        (self.x..self.right()).contains(&at.x) && (self.y..self.bottom()).contains(&at.y)
    }

    /// The stitches in its corners, clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let (left, top, right, bottom) = (self.x, self.y, self.right() - 1, self.bottom() - 1);
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| Point::new(x, y))
    }

    /// The same with a margin taken off all round; a negative one adds.
    pub fn inset(self, by: i32) -> Self {
        Self::new(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)
    }

    /// What both cover, which may be empty.
    #[inline]
    pub fn within(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// The smallest area that covers both.
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Self::new(x, y, right - x, bottom - y)
    }

    /// How much more their union covers than the two do apart.
    #[inline(always)]
    pub fn waste_in_union(self, other: Self) -> i64 {
        let size = |area: Self| i64::from(area.width) * i64::from(area.height);
        size(self.union(other)) - size(self) - size(other)
    }
}

/// The stitches of one picture, and the theme that colours them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    width: i32,
    height: i32,
    theme: Theme,
    stitches: Vec<Colour>,
}

impl Default for Canvas {
    /// A canvas the size of the field.
    fn default() -> Self {
        Self::new(WIDTH, HEIGHT)
    }
}

impl Canvas {
    /// Bare Dusk Linen, at least one stitch each way.
    pub fn new(width: i32, height: i32) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let stitches = vec![Colour::Bare; (width * height) as usize];
        Self { width, height, theme: Theme::default(), stitches }
    }

    pub fn width(&self) -> i32 {
        self.width
    }

    pub fn height(&self) -> i32 {
        self.height
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// Starts a new picture on the bare background of `theme`.
    pub fn clear(&mut self, theme: Theme) {
        self.theme = theme;
        fill_run(&mut self.stitches, Colour::Bare);
    }

    /// Becomes the same as `other`, allocating only to grow.
    pub fn copy_from(&mut self, other: &Self) {
        (self.width, self.height, self.theme) = (other.width, other.height, other.theme);
        self.stitches.clone_from(&other.stitches);
    }

    /// The stitch at a place; bare beyond the edges.
    pub fn get(&self, x: i32, y: i32) -> Colour {
        self.index(x, y).map_or(Colour::Bare, |index| self.stitches[index])
    }

    #[inline(always)]
    pub fn set(&mut self, x: i32, y: i32, colour: Colour) {
        if let Some(index) = self.index(x, y) {
            self.stitches[index] = colour;
        }
    }

    pub fn fill(&mut self, area: Area, colour: Colour) {
        self.for_rows(area, |row| fill_run(row, colour));
    }

    /// Changes each stitch in `area` for the colour that `tint` gives it.
    pub fn recolour(&mut self, area: Area, tint: impl Fn(Colour) -> Colour) {
        self.for_rows(area, |row| row.iter_mut().for_each(|colour| *colour = tint(*colour)));
    }

    /// Copies the whole of `other` onto this, bare stitches too, from `corner`.
    pub fn paste(&mut self, other: &Self, corner: Point) {
        let area = Area::new(corner.x, corner.y, other.width, other.height).within(self.area());
        let (left, mut y) = ((area.x - corner.x) as usize, area.y - corner.y);
        self.for_rows(area, |row| {
            row.copy_from_slice(&other.row(y)[left..][..row.len()]);
            y += 1;
        });
    }

    /// Moves the rows that `area` spans down by `rows`, within it.
    pub(super) fn shift_rows(&mut self, area: Area, rows: i32) {
        let band = &mut self.stitches[(area.y * self.width) as usize..];
        let band = &mut band[..(area.height * self.width) as usize];
        let by = (rows.abs() * self.width) as usize;
        match rows {
            0 => {}
            1.. => band.copy_within(..band.len() - by, by),
            _ => band.copy_within(by.., 0),
        }
    }

    #[inline]
    pub(super) fn row(&self, y: i32) -> &[Colour] {
        &self.stitches[(y * self.width) as usize..][..self.width as usize]
    }

    #[inline]
    pub(super) fn row_mut(&mut self, y: i32) -> &mut [Colour] {
        &mut self.stitches[(y * self.width) as usize..][..self.width as usize]
    }

    fn for_rows(&mut self, area: Area, mut change: impl FnMut(&mut [Colour])) {
        let area = area.within(self.area());
        if !area.is_empty() {
            for y in area.y..area.bottom() {
                change(&mut self.row_mut(y)[area.x as usize..area.right() as usize]);
            }
        }
    }

    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }
}

/// The first stitches as one number, so that they are compared at a stroke.
#[inline(always)]
pub(super) fn word(stitches: &[Colour]) -> u64 {
    match *stitches {
        // Spelt out, this is one instruction even in a build that is optimised for size.
        [a, b, c, d, e, f, g, h, ..] => u64::from_le_bytes([
            a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, g as u8, h as u8,
        ]),
        _ => stitches.iter().rfold(0, |word, &colour| word << 8 | colour as u64),
    }
}

/// Optimised for size, `fill` writes one stitch at a time.
fn fill_run(stitches: &mut [Colour], colour: Colour) {
    let (words, rest) = stitches.as_chunks_mut::<WORD>();
    words.fill([colour; WORD]);
    rest.fill(colour);
}
