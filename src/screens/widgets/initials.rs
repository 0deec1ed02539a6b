//! The initials that are being entered for a high score.

use super::{MIDDLE, Painter, format};
use crate::controls::KeyCode;
use crate::patterns::geometry::Point;
use crate::screens::input::{Direction, KeyLabels};
use crate::storage::{HighScore, Score};
use crate::view::{Area, CAP_HEIGHT, Colour, TextStyle};

/// What up and down run through.
const ALPHABET: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
const PITCH: i32 = 28;
/// The middle of the first letter.
const FIRST_X: i32 = MIDDLE + 50;
const LETTERS_Y: i32 = 3;

pub struct InitialsEntry {
    pub high_score: HighScore,
    cursor: usize,
}

impl InitialsEntry {
    pub const HEIGHT: i32 = 24;

    pub fn new(high_score: HighScore) -> Self {
        Self { high_score, cursor: 0 }
    }

    /// Takes a letter, a figure or Backspace, and says whether `key` was one.
    pub fn type_in(&mut self, key: KeyCode, labels: &KeyLabels) -> bool {
        let letters = &mut self.high_score.initials;
        match labels.typed_by(key).filter(|letter| letter.is_alphanumeric()) {
            Some(letter) => {
                letters[self.cursor] = letter;
                self.go(Direction::Right);
            }
            None if key == KeyCode::BACKSPACE => {
                self.cursor -=
                    usize::from(letters[self.cursor] == HighScore::BLANK && self.cursor > 0);
                letters[self.cursor] = HighScore::BLANK;
            }
            None => return false,
        }
        true
    }

    /// Up and down change a letter; left and right choose which.
    pub fn go(&mut self, direction: Direction) {
        let letter = &mut self.high_score.initials[self.cursor];
        let now = ALPHABET.iter().position(|&it| char::from(it) == *letter).unwrap_or(0);
        match direction {
            Direction::Up => *letter = ALPHABET[Direction::Right.wrap(now, ALPHABET.len())].into(),
            Direction::Down => *letter = ALPHABET[Direction::Left.wrap(now, ALPHABET.len())].into(),
            Direction::Left => self.cursor = self.cursor.saturating_sub(1),
            Direction::Right => self.cursor = (self.cursor + 1).min(Score::INITIALS - 1),
        }
    }

    /// A click on a letter chooses it, and one on the upper or lower half of the chosen letter
    /// changes it. `at` is counted from the top of the entry. False if it missed them all.
    pub fn click(&mut self, at: Point) -> bool {
        let column = (at.x - FIRST_X + PITCH / 2).div_euclid(PITCH);
        let Some(index) = usize::try_from(column).ok().filter(|&it| it < Score::INITIALS) else {
            return false;
        };
        if !(LETTERS_Y - 4..Self::HEIGHT).contains(&at.y) {
            return false;
        }
        if std::mem::replace(&mut self.cursor, index) == index {
            self.go(if at.y < LETTERS_Y + CAP_HEIGHT { Direction::Up } else { Direction::Down });
        }
        true
    }

    pub fn draw(&self, painter: &mut Painter, y: i32) {
        let how = if painter.labels.has_a_and_b() { "Choose" } else { "Type" };
        let place = format::ordinal(self.high_score.place + 1);
        let words = format!("{place} place! {how} your initials");
        painter.text(&words, FIRST_X - 18, y + LETTERS_Y + 4, TextStyle::new(Colour::Leaf).right());
        for (index, letter) in self.high_score.initials.iter().enumerate() {
            let (x, chosen) = (FIRST_X + index as i32 * PITCH, index == self.cursor);
            let style = TextStyle::new(if chosen { Colour::Gold } else { Colour::Cream });
            painter.text(&letter.to_string(), x, y + LETTERS_Y, style.centred().scale(2));
            if chosen {
                painter.text("↑", x + 9, y + LETTERS_Y - 1, TextStyle::new(Colour::Violet));
                painter.text("↓", x + 9, y + LETTERS_Y + 8, TextStyle::new(Colour::Violet));
            }
            let under = Area::new(x - 7, y + LETTERS_Y + 16, 14, if chosen { 2 } else { 1 });
            painter.canvas.fill(under, if chosen { Colour::Rose } else { Colour::Dim });
        }
    }
}
