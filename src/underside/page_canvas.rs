//! What pages are drawn with: text, lists, boxes round the game's pieces, and lines to them.

use super::{Focus, InspectorAction, Layout};
use crate::game::live_edit::LiveEdit;
use crate::patterns::geometry::{Point, Rect};
use crate::view::{Area, Art, Canvas, Colour, LINE_HEIGHT, TextStyle, line_tops, stitch};

pub use super::layout::BODY;

/// A finger is blunt, so a click may miss by this many stitches.
const NEAR: i32 = 10;

/// What can be clicked and chosen on a page, as it was last drawn.
#[derive(Default)]
pub struct PageLayout {
    buttons: Vec<(Area, InspectorAction)>,
    /// How many rows its list has, and which is chosen.
    pub rows: usize,
    pub chosen: usize,
    /// The swap that the chosen row offers.
    pub offer: Option<LiveEdit>,
}

impl PageLayout {
    /// What is at a point, or else what is nearest to it.
    pub fn action_at(&self, at: Point) -> Option<InspectorAction> {
        let within =
            |reach: i32| self.buttons.iter().rev().find(|it| it.0.inset(-reach).contains(at));
        (0..=NEAR).find_map(within).map(|&(_, action)| action)
    }
}

pub struct PageCanvas<'a> {
    pub art: &'a Art,
    pub canvas: &'a mut Canvas,
    pub layout: PageLayout,
    pub(super) focus: Focus,
    frame: Layout,
}

impl<'a> PageCanvas<'a> {
    pub(super) fn new(art: &'a Art, canvas: &'a mut Canvas, focus: Focus, frame: Layout) -> Self {
        Self { art, canvas, layout: PageLayout::default(), focus, frame }
    }

    pub fn text(&mut self, text: &str, x: i32, y: i32, colour: Colour) -> Area {
        self.art.text(self.canvas, text, x, y, TextStyle::new(colour))
    }

    /// Text that ends at `x`.
    pub fn text_to(&mut self, text: &str, x: i32, y: i32, colour: Colour) -> Area {
        self.art.text(self.canvas, text, x, y, TextStyle::new(colour).right())
    }

    /// A name in the page's body, a remark after it, and a dashed line to the end of the line.
    pub fn heading(&mut self, name: &str, remark: &str, y: i32) {
        let end = self.text(name, BODY.x, y, Colour::Gold).right();
        let end = self.text(remark, end + 6, y, Colour::Silver).right() + 5;
        if end < BODY.right() {
            let [from, to] = [end, BODY.right() - 1].map(|x| Point::new(x, y + 4));
            self.canvas.dashed_line(from, to, 3, 2, Colour::Dim);
        }
    }

    /// Makes a click in `area` ask for `action`.
    pub fn on_click(&mut self, area: Area, action: InspectorAction) {
        self.layout.buttons.push((area, action));
    }

    /// Lays out a list of `rows` in `area`, with the row `found` chosen if there is one. Gives the
    /// number and the top of each row that shows.
    pub fn list(&mut self, area: Area, rows: usize, found: Option<usize>) -> Vec<(usize, i32)> {
        let chosen = found.unwrap_or(self.focus.row).min(rows.saturating_sub(1));
        (self.layout.rows, self.layout.chosen) = (rows, chosen);
        // It turns by whole pages, so that rows keep still under the mouse.
        let room = (area.height / LINE_HEIGHT) as usize;
        let first = (chosen / room * room).min(rows.saturating_sub(room));
        let shown: Vec<_> = (first..rows.min(first + room)).zip(line_tops(area.y)).collect();
        for &(row, y) in &shown {
            let band = Area::new(area.x - 3, y - 2, area.width + 4, LINE_HEIGHT);
            self.on_click(band, InspectorAction::Choose(row));
            if row == chosen {
                self.canvas.fill(band, Colour::Haze);
                self.canvas.fill(Area { width: 1, ..band }, Colour::Cream);
            }
        }
        if rows > room {
            let part = |row: usize| area.height * row as i32 / rows as i32;
            let rail = Area::new(area.right() + 2, area.y - 2, 1, area.height);
            self.canvas.fill(rail, Colour::Dim);
            let thumb = Area::new(rail.x, rail.y + part(first), 2, part(room).max(2));
            self.canvas.fill(thumb, Colour::Silver);
        }
        shown
    }

    /// Draws a piece's box over the game, as far as it is on the field.
    pub fn box_round(&mut self, rect: Rect, colour: Colour, is_dashed: bool) {
        match is_dashed {
            true => self.canvas.dashed_outline(self.on_game(rect), 2, 2, colour),
            false => self.canvas.outline(self.on_game(rect), colour),
        }
    }

    /// Draws a line from the row at `y` to a piece in the game.
    pub fn connect_row(&mut self, y: i32, rect: Rect, colour: Colour) {
        let (area, start) = (self.on_game(rect), Point::new(BODY.x - 4, y + 3));
        if area.is_empty() {
            return;
        }
        if !self.frame.is_upright() {
            return self.connect(
                start,
                Point::new(area.right() - 1, area.y + area.height / 2),
                colour,
            );
        }
        // Down the margin, so that it crosses no text.
        let margin = [start.y, self.frame.game.y].map(|y| Point::new(self.frame.game.x + 4, y));
        self.dot(start, colour);
        self.canvas.line(start, margin[0], colour);
        self.canvas.line(margin[0], margin[1], colour);
        self.connect(margin[1], Point::new(area.x, area.y + area.height / 2), colour);
    }

    /// A sagging line with a dot at each end.
    pub fn connect(&mut self, from: Point, to: Point, colour: Colour) {
        self.canvas.slack_line(from, to, (to.x - from.x).abs() / 9, colour);
        self.dot(from, colour);
        self.dot(to, colour);
    }

    pub fn dot(&mut self, at: Point, colour: Colour) {
        self.canvas.fill(Area::new(at.x - 1, at.y - 1, 3, 3), colour);
    }

    /// The stitches of the Underside that show a box in the rules' fine units.
    pub fn on_game(&self, rect: Rect) -> Area {
        let (min, max, game) = (stitch(rect.min), stitch(rect.max), self.frame.game);
        Area::new(game.x + min.x, game.y + min.y, max.x - min.x + 1, max.y - min.y + 1).within(game)
    }
}
