//! Where the parts of the Underside are: side by side, or one above another on an upright display.
//!
//! The page is at the same stitches in both, so no page needs to know which it is drawn in. What
//! is shown is the part of the sheet that the layout uses.

use crate::patterns::geometry::Point;
use crate::view::Area;

/// The page's border, and where in it a page draws.
pub const PAGE: Area = Area::new(338, 28, 297, 307);
pub const BODY: Area = Area::new(346, 62, 281, 231);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub shown: Area,
    pub game: Area,
    pub journal: Area,
    pub tabs: Area,
    pub controls: Area,
}

impl Layout {
    /// Twice the game's resolution, so that the whole game fits in a quarter of it.
    pub const WIDE: Self = Self {
        shown: Area::new(0, 0, 640, 360),
        game: Area::new(9, 31, 320, 180),
        journal: Area::new(6, 220, 326, 115),
        tabs: Area::new(112, 1, 521, 26),
        controls: Area::new(7, 343, 626, 13),
    };

    /// The tabs and the controls are at the foot, near the thumbs, in two rows each.
    pub const UPRIGHT: Self = Self {
        shown: Area::new(320, 24, 332, 648),
        game: Area::new(326, 344, 320, 180),
        journal: Area::new(323, 532, 326, 45),
        tabs: Area::new(323, 583, 326, 44),
        controls: Area::new(323, 628, 326, 44),
    };

    pub fn is_upright(self) -> bool {
        self == Self::UPRIGHT
    }

    /// The top left of what is shown, on the sheet.
    pub fn corner(self) -> Point {
        Point::new(self.shown.x, self.shown.y)
    }
}
