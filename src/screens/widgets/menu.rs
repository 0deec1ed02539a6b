//! A column of rows to choose from with keys, a pad or the mouse. A long one scrolls.

use super::{Painter, with_back_button};
use crate::audio::MenuSound;
use crate::controls::Direction::{self, Down, Left, Right, Up};
use crate::patterns::geometry::Point;
use crate::screens::input::Intent;
use crate::screens::music::MusicPlayer;
use crate::view::{Area, CAP_HEIGHT, Colour, Placement, TextStyle};

/// From one row to the next.
const PITCH: i32 = 12;
/// The width at the right of a row that is kept for a value that can be stepped.
const STEPPER: i32 = 64;
const ARROW: i32 = 8;

/// How one item reads.
pub enum MenuRow {
    /// Centred words.
    Plain(String),
    /// Words at the left and at the right.
    Pair(String, String),
    /// Faint words at the left, and a padlock.
    Locked(String),
    /// A label, and a value that left and right change.
    Stepper(String, String),
}

/// What the player did with a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction<T> {
    Picked(T),
    Stepped(T, Direction),
    Back,
}

#[derive(Clone)]
pub struct Menu<T> {
    items: Vec<T>,
    area: Area,
    pitch: i32,
    chosen: usize,
    /// The item in the top row.
    first: usize,
    /// Which items have arrows to click.
    has_arrows: fn(T) -> bool,
    /// Whether it has the pointer. Of two menus on one screen, only one does.
    pub active: bool,
}

impl<T: Copy> Menu<T> {
    /// In as many rows as `area` holds.
    pub fn new(items: impl IntoIterator<Item = T>, area: Area) -> Self {
        let items = items.into_iter().collect();
        Self { items, area, pitch: PITCH, chosen: 0, first: 0, has_arrows: |_| false, active: true }
    }

    /// With some items that are drawn as a [`MenuRow::Stepper`].
    pub fn with_arrows(self, has_arrows: fn(T) -> bool) -> Self {
        Self { has_arrows, ..self }
    }

    /// With its rows closer together, or further apart.
    pub fn with_pitch(self, pitch: i32) -> Self {
        Self { pitch, ..self }
    }

    /// Then nothing is chosen, and all that the player can do is go back.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn chosen(&self) -> T {
        self.items[self.chosen]
    }

    pub fn choose(&mut self, index: usize) {
        self.chosen = index.min(self.items.len() - 1);
        self.first = self.first.clamp((self.chosen + 1).saturating_sub(self.rows()), self.chosen);
    }

    /// Chooses the first item that is the one, if any is.
    pub fn choose_where(&mut self, is_the_one: impl Fn(T) -> bool) {
        if let Some(index) = self.items.iter().position(|&item| is_the_one(item)) {
            self.choose(index);
        }
    }

    pub fn handle_intent(
        &mut self,
        intent: Intent,
        music: &mut MusicPlayer,
    ) -> Option<MenuAction<T>> {
        let (intent, before, count) = (with_back_button(intent), self.chosen, self.items.len());
        match intent {
            _ if count == 0 => return (intent == Intent::Back).then_some(MenuAction::Back),
            Intent::Go(it @ (Up | Down)) => self.choose(it.wrap(before, count)),
            Intent::PointAt(at) | Intent::Click(at) => self.choose(self.item_at(at)?),
            _ => {}
        }
        let item = self.chosen();
        let on_left_arrow = |x: i32| (self.area.right() - STEPPER - x).abs() <= ARROW;
        let stepped = |step| (Some(MenuAction::Stepped(item, step)), MenuSound::Move);
        let (action, sound) = match intent {
            Intent::Go(it @ (Left | Right)) => stepped(it),
            Intent::Click(at) if (self.has_arrows)(item) && on_left_arrow(at.x) => stepped(Left),
            Intent::Confirm | Intent::Click(_) => {
                (Some(MenuAction::Picked(item)), MenuSound::Confirm)
            }
            Intent::Back => (Some(MenuAction::Back), MenuSound::Back),
            _ if self.chosen != before => (None, MenuSound::Move),
            _ => return None,
        };
        music.play_menu(sound);
        action
    }

    pub fn draw(&self, painter: &mut Painter, row: impl Fn(T) -> MenuRow) {
        let shown = self.items.iter().enumerate().skip(self.first).take(self.rows());
        for ((index, &item), y) in shown.zip((self.area.y..).step_by(self.pitch as usize)) {
            let has_pointer = index == self.chosen && self.active;
            let words = self.draw_row(painter, &row(item), y, has_pointer);
            if index == self.chosen {
                let [from, to] =
                    [words.x, words.right() - 1].map(|x| Point::new(x, words.bottom() + 2));
                let colour = if self.active { Colour::Rose } else { Colour::Iris };
                painter.canvas.dashed_line(from, to, 3, 1, colour);
            }
            if has_pointer {
                painter.pointer(words);
            }
        }
        let (x, more) = (self.area.right() + 4, TextStyle::new(Colour::Teal));
        if self.first > 0 {
            painter.text("↑", x, self.area.y, more);
        }
        if self.first + self.rows() < self.items.len() {
            painter.text("↓", x, self.area.bottom() - self.pitch, more);
        }
    }

    fn draw_row(&self, painter: &mut Painter, row: &MenuRow, y: i32, has_pointer: bool) -> Area {
        let Area { x, width, .. } = self.area;
        let style = TextStyle::new(if has_pointer { Colour::Gold } else { Colour::Cream });
        let (right, quiet) = (x + width, TextStyle::new(Colour::Teal));
        match row {
            MenuRow::Plain(words) => {
                painter.fitted(words, width, x + width / 2, y, style.centred())
            }
            MenuRow::Pair(label, value) => {
                let value = painter.fitted(value, width * 2 / 3, right, y, quiet.right());
                painter.fitted(label, value.x - x - ARROW, x, y, style)
            }
            MenuRow::Locked(label) => {
                painter.sprite("padlock", Placement::at(right - 3, y + CAP_HEIGHT / 2));
                let style = if has_pointer { style } else { TextStyle::new(Colour::Iris) };
                painter.fitted(label, width - ARROW, x, y, style)
            }
            MenuRow::Stepper(label, value) => {
                let arrows = if has_pointer { style } else { TextStyle::new(Colour::Dim) };
                painter.text("◀", right - STEPPER, y, arrows);
                painter.text("▶", right, y, arrows.right());
                painter.text(value, right - STEPPER / 2, y, quiet.centred());
                painter.fitted(label, width - STEPPER, x, y, style)
            }
        }
    }

    fn rows(&self) -> usize {
        (self.area.height / self.pitch) as usize
    }

    pub fn item_at(&self, at: Point) -> Option<usize> {
        let row = usize::try_from((at.y - self.area.y + 2).div_euclid(self.pitch)).ok()?;
        let within = (self.area.x..self.area.right()).contains(&at.x) && row < self.rows();
        Some(self.first + row).filter(|&index| within && index < self.items.len())
    }
}
