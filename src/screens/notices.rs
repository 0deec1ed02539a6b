//! Messages for the player, shown one at a time along an edge of any screen.

use std::collections::VecDeque;

use crate::content::problem::plain;
use crate::view::{Area, Art, Canvas, Colour, LINE_HEIGHT, TextStyle, line_tops};

/// A notice stays for this many ticks, and for a few more with each letter.
const LEAST_TIME: u32 = 60;
const TIME_A_LETTER: u32 = 3;
const MAX_TIME: u32 = 600;
const MAX_LINES: usize = 4;
const MARGIN: i32 = 8;

#[derive(Default)]
pub struct Notices {
    waiting: VecDeque<String>,
    /// The ticks for which the first has been shown.
    age: u32,
    /// Whether the first only answers a key, so that the next answer may take its place.
    is_answer: bool,
}

impl Notices {
    /// Something that the player should not miss. It waits its turn.
    pub fn tell(&mut self, words: &str) {
        log::warn!("{}", plain(words));
        self.waiting.push_back(plain(words));
    }

    /// The answer to something that the player has just done, shown at once.
    pub fn answer(&mut self, words: &str) {
        self.dismiss_answer();
        self.waiting.push_front(plain(words));
        (self.age, self.is_answer) = (0, true);
    }

    /// Takes an answer away early, when it is in the way.
    pub fn dismiss_answer(&mut self) {
        if self.is_answer {
            self.dismiss();
        }
    }

    /// Takes a notice away when it has had time to be read.
    pub fn tick(&mut self) {
        let Some(words) = self.waiting.front() else { return };
        self.age += 1;
        if self.age >= (LEAST_TIME + TIME_A_LETTER * words.len() as u32).min(MAX_TIME) {
            self.dismiss();
        }
    }

    /// The one that is being shown.
    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn dismiss(&mut self) {
        self.waiting.pop_front();
        (self.age, self.is_answer) = (0, false);
    }

    pub fn draw(&self, art: &Art, canvas: &mut Canvas, at_top: bool) {
        let Some(words) = self.current() else { return };
        let width = canvas.width();
        let lines: Vec<&str> = art.wrap(words, width - 2 * MARGIN).take(MAX_LINES).collect();
        let height = lines.len() as i32 * LINE_HEIGHT + 2;
        let band = Area::new(0, if at_top { 0 } else { canvas.height() - height }, width, height);
        canvas.fill(band, Colour::Ink);
        let edge = if at_top { band.bottom() } else { band.y };
        canvas.fill(Area { y: edge, height: 1, ..band }, Colour::Gold);
        for (line, y) in lines.iter().zip(line_tops(band.y + 3)) {
            art.text(canvas, line, width / 2, y, TextStyle::new(Colour::Cream).centred());
        }
    }
}
