//! What the results say: how it went, what was won and unlocked, and what to try next.
//!
//! This file lays them out. Its modules find the words.

mod advice;
mod game;
mod level;

use super::widgets::{MIDDLE, format, level_result, medals};
use super::{Context, Painter};
use crate::storage::Medal;
use crate::view::{Area, Art, Colour, HEIGHT, LINE_HEIGHT, Placement, TextStyle};

const PANEL_WIDTH: i32 = 304;
/// The widest line.
const ROOM: i32 = PANEL_WIDTH - 16;
const TALLEST: i32 = HEIGHT - 2;
/// What the panel's heading takes, and its line of keys.
const HEADING: i32 = 30;
const KEYS: i32 = 20;
/// From a medal's left edge to its words.
const MEDAL_INDENT: i32 = 13;

/// What stands above the lines.
enum Head {
    /// The level that was cleared last, with its motif.
    Level,
    Score(String),
    Nothing,
}

enum Line {
    Words(String, Colour),
    /// With whether the level has it.
    Medal(Medal, bool, String, Colour),
    /// A row of charts.
    Pictures(Vec<String>),
}

pub struct Results {
    head: Head,
    lines: Vec<Line>,
    /// The height that the screen keeps for itself, above the keys.
    kept: i32,
}

impl Results {
    fn new(head: Head) -> Self {
        Self { head, lines: Vec::new(), kept: 0 }
    }

    /// With `height` left clear between the lines and the keys.
    pub fn keeping(self, height: i32) -> Self {
        Self { kept: height, ..self }
    }

    /// Adds `words`, on as many lines as they need.
    fn say(&mut self, art: &Art, words: &str, colour: Colour) {
        self.lines.extend(art.wrap(words, ROOM).map(|line| Line::Words(line.to_owned(), colour)));
    }

    /// Adds each player's part of the game, and what the marks beside the score mean.
    fn add_footnotes(&mut self, Context { session, art, .. }: &Context) {
        let (world, setup) = (session.game().world(), session.setup());
        for (player, colour) in [Colour::Gold, Colour::Teal].into_iter().enumerate() {
            if setup.players > 1 && !session.is_puzzle() {
                let share = world.tally.share(player);
                let (moths, cuts) = (
                    format::count(share.aliens as usize, "moth"),
                    format::count(share.cuts as usize, "cut"),
                );
                let words = format!(
                    "Player {}: {} from {moths} and {cuts}",
                    player + 1,
                    format::score(share.score)
                );
                self.say(art, &words, colour);
            }
        }
        if !matches!(self.head, Head::Nothing) {
            self.say(
                art,
                &format::marks(session.scorecard().is_slowed(), setup.helped),
                Colour::Silver,
            );
        }
    }

    fn head_height(&self) -> i32 {
        match self.head {
            Head::Level => 50,
            Head::Score(_) => 19,
            Head::Nothing => 0,
        }
    }

    /// The height that there is for lines.
    fn room(&self) -> i32 {
        TALLEST - HEADING - self.head_height() - self.kept - KEYS
    }

    /// Crowded lines stand closer together.
    fn pitch(&self) -> i32 {
        (self.room() / self.lines.len().max(1) as i32).clamp(LINE_HEIGHT - 2, LINE_HEIGHT)
    }

    pub fn panel(&self) -> Area {
        let spare = (self.room() - self.lines.len() as i32 * self.pitch()).max(0);
        Area::new(MIDDLE - PANEL_WIDTH / 2, 1 + spare / 2, PANEL_WIDTH, TALLEST - spare)
    }

    pub fn keys_y(&self) -> i32 {
        self.panel().bottom() - KEYS + 4
    }

    /// Draws what is inside the panel.
    pub fn draw(&self, context: &Context, painter: &mut Painter) {
        let top = self.panel().y + HEADING;
        match &self.head {
            Head::Level => level_result::draw(painter, context, top),
            Head::Score(score) => {
                let scale = if painter.art.measure(score) * 2 < ROOM { 2 } else { 1 };
                painter.text(
                    score,
                    MIDDLE,
                    top,
                    TextStyle::new(Colour::Gold).centred().scale(scale),
                );
            }
            Head::Nothing => {}
        }
        let width = |line: &Line| match line {
            Line::Medal(_, _, words, _) => (painter.art.measure(words) + MEDAL_INDENT).min(ROOM),
            _ => 0,
        };
        let left = MIDDLE - self.lines.iter().map(width).max().unwrap_or(0) / 2;
        let tops = (top + self.head_height()..).step_by(self.pitch() as usize);
        for (line, y) in self.lines.iter().zip(tops).take((self.room() / self.pitch()) as usize) {
            match line {
                Line::Words(words, colour) => {
                    painter.text(words, MIDDLE, y, TextStyle::new(*colour).centred());
                }
                Line::Medal(medal, is_held, words, colour) => {
                    medals::draw(painter, *medal, *is_held, left + 4, y + 3);
                    let style = TextStyle::new(*colour);
                    painter.fitted(words, ROOM - MEDAL_INDENT, left + MEDAL_INDENT, y, style);
                }
                Line::Pictures(charts) => {
                    let (count, pitch) =
                        (charts.len() as i32, (ROOM / charts.len() as i32).min(18));
                    for (chart, place) in charts.iter().zip(0..) {
                        let x = MIDDLE + (2 * place + 1 - count) * pitch / 2;
                        painter.sprite(chart, Placement::at(x, y + self.pitch() - 2));
                    }
                }
            }
        }
    }
}
