//! What frames every screen: borders, headings, the line of prompts, and aliens for show.

use crate::patterns::geometry::Point;
use crate::screens::input::{Intent, KeyLabels};
use crate::view::{Area, Art, Canvas, Colour, LINE_HEIGHT, Placement, TextStyle, WIDTH};

pub const MIDDLE: i32 = WIDTH / 2;
/// The room at each side that keeps a line clear of the border, and the widest such line.
pub const MARGIN: i32 = 18;
pub const MEASURE: i32 = WIDTH - 2 * MARGIN;
/// The ticks that a heading takes to appear.
pub const REVEAL_TIME: u32 = 36;

const HEADING_Y: i32 = 15;
pub const HELP_Y: i32 = 145;
pub const PROMPTS_Y: i32 = 158;
const BETWEEN_KEYS: i32 = 10;

/// A canvas, and all that it takes to draw a screen on it.
pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub art: &'a Art,
    pub labels: &'a KeyLabels,
    /// The ticks since the screen was entered.
    pub age: u32,
}

impl Painter<'_> {
    pub fn text(&mut self, words: &str, x: i32, y: i32, style: TextStyle) -> Area {
        self.art.text(self.canvas, words, x, y, style)
    }

    /// As much of `words` as fits in `width`.
    pub fn fitted(&mut self, words: &str, width: i32, x: i32, y: i32, style: TextStyle) -> Area {
        self.text(self.art.fit(words, width), x, y, style)
    }

    /// One centred line.
    pub fn line(&mut self, words: &str, y: i32, colour: Colour) {
        self.fitted(words, MEASURE, MIDDLE, y, TextStyle::new(colour).centred());
    }

    pub fn sprite(&mut self, name: &str, placement: Placement) {
        self.art.draw(self.canvas, name, placement);
    }

    /// The needle that points at the chosen `words`.
    pub fn pointer(&mut self, words: Area) {
        self.sprite("pointer", Placement::at(words.x - 10, words.y + words.height / 2));
    }

    /// A dashed line across, from `left` to `right`.
    pub fn rule(&mut self, left: i32, right: i32, y: i32, colour: Colour) {
        self.canvas.dashed_line(Point::new(left, y), Point::new(right, y), 2, 2, colour);
    }

    /// How much of something shows, from 0 to 1, when it is begun `delay` ticks into the screen.
    pub fn revealed(&self, delay: u32) -> f32 {
        (self.age.saturating_sub(delay) as f32 / REVEAL_TIME as f32).min(1.0)
    }

    /// A bordered page under a heading.
    pub fn page(&mut self, title: &str) {
        self.border();
        self.heading(title, HEADING_Y, Colour::Gold);
    }

    /// A panel with a heading, over whatever has been drawn.
    pub fn panel(&mut self, panel: Area, title: &str, colour: Colour) {
        self.canvas.panel(panel, colour);
        self.heading(title, panel.y + 10, colour);
    }

    pub fn border(&mut self) {
        const INSET: i32 = 6;
        const SPACING: i32 = 8;
        let corners = self.canvas.area().inset(INSET).corners();
        for (side, &from) in corners.iter().enumerate() {
            let span = corners[(side + 1) % corners.len()] - from;
            // An even count, so that each side reads the same from both ends.
            let count = (span.x + span.y).abs() / (2 * SPACING) * 2;
            for step in 1..count {
                let at = from + Point::new(span.x * step / count, span.y * step / count);
                self.sprite("border", Placement::at(at.x, at.y).frame(step as usize));
            }
            self.sprite("corner", Placement::at(from.x, from.y));
        }
    }

    pub fn heading(&mut self, title: &str, y: i32, colour: Colour) {
        const SPRIG: i32 = 19;
        let shown = self.revealed(0);
        let style = TextStyle::new(colour).centred().scale(2).shadow(Colour::Ink).revealed(shown);
        let words = self.fitted(title, MEASURE / 2 - 2 * SPRIG, MIDDLE, y, style);
        for (frame, x) in [words.x - SPRIG - 1, words.right() + SPRIG].into_iter().enumerate() {
            self.sprite("sprig", Placement::at(x, y + 7).frame(frame).revealed(shown));
        }
    }

    /// The body of a page that has nothing to list.
    pub fn empty_list(&mut self, words: &str) {
        self.aliens_on_thread(Point::new(MIDDLE, 36), 20, &["cocoon"]);
        let tops = (76..HELP_Y).step_by(LINE_HEIGHT as usize);
        for (words, y) in self.art.wrap(words, MEASURE).zip(tops) {
            self.line(words, y, Colour::Cream);
        }
        self.footer("", &[]);
    }

    /// A swinging thread from `top`, whose first alien comes to hang `drop` below it.
    pub fn aliens_on_thread(&mut self, top: Point, drop: i32, aliens: &[&str]) {
        const SPACING: i32 = 17;
        const TICKS_A_WINGBEAT: u32 = 26;
        const TICKS_A_SWING: f32 = 208.0;
        let age = self.age as f32;
        let swing = (age / TICKS_A_SWING * std::f32::consts::TAU + top.x as f32 / 24.0).sin();
        let let_down = 1.0 - (1.0 - age / 70.0).max(0.0).powi(3);
        let place = |index: usize| {
            let depth = (drop + index as i32 * SPACING) as f32 * let_down;
            top + Point::new((swing * depth / 16.0).round() as i32, depth as i32)
        };
        self.canvas.line(top, place(aliens.len() - 1), Colour::Silver);
        for (index, alien) in aliens.iter().enumerate() {
            let (at, frame) = (place(index), (self.age / TICKS_A_WINGBEAT) as usize + index);
            self.sprite(alien, Placement::at(at.x, at.y).frame(frame % 2));
        }
    }

    /// A line about whatever is chosen; below it the way back, and what `others` keys do.
    pub fn footer(&mut self, help: &str, others: &[(&str, &str)]) {
        self.line(help, HELP_Y, Colour::Silver);
        self.keys(&[(self.labels.back(), "back")], MARGIN, PROMPTS_Y);
        self.keys(others, WIDTH - MARGIN - self.keys_width(others), PROMPTS_Y);
    }

    /// Each key's name followed by what it does, in a centred line.
    pub fn centred_keys(&mut self, pairs: &[(&str, &str)], y: i32) {
        self.keys(pairs, MIDDLE - self.keys_width(pairs) / 2, y);
    }

    fn keys(&mut self, pairs: &[(&str, &str)], mut x: i32, y: i32) {
        for (key, action) in pairs {
            x = self.text(key, x, y, TextStyle::new(Colour::Violet)).right() + self.space();
            x = self.text(action, x, y, TextStyle::new(Colour::Silver)).right() + BETWEEN_KEYS;
        }
    }

    fn keys_width(&self, pairs: &[(&str, &str)]) -> i32 {
        let width = |&(key, action)| self.art.measure(key) + self.art.measure(action);
        pairs.iter().map(|it| width(it) + self.space() + BETWEEN_KEYS).sum::<i32>() - BETWEEN_KEYS
    }

    /// The width between two words.
    fn space(&self) -> i32 {
        self.art.measure("a a") - 2 * self.art.measure("a")
    }
}

/// Takes a click on the prompt for going back at its word.
pub fn with_back_button(intent: Intent) -> Intent {
    match intent {
        Intent::Click(at) if is_on_prompts(at) && at.x < WIDTH / 5 => Intent::Back,
        _ => intent,
    }
}

pub fn is_on_prompts(at: Point) -> bool {
    (PROMPTS_Y - 2..PROMPTS_Y + 10).contains(&at.y)
}
