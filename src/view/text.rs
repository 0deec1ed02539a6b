//! Lettering: measuring, aligning, wrapping and drawing text. None of it allocates.

use super::sprite::{SIDES, Stamp};
use super::{Area, Art, CAP_HEIGHT, Canvas, Colour, Placement};
use crate::patterns::proxy::Service;

/// From the top of one line to the top of the next.
pub const LINE_HEIGHT: i32 = 11;
/// Bare stitches between letters.
const GAP: i32 = 1;

/// The top of each line, from the first at `top` downwards.
pub fn line_tops(top: i32) -> impl Iterator<Item = i32> {
    (top..).step_by(LINE_HEIGHT as usize)
}

/// How text is drawn.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    colour: Colour,
    /// How many halves of the text lie left of its anchor.
    halves_left: i32,
    scale: i32,
    revealed: f32,
    shadow: Option<Colour>,
    is_edged: bool,
}

impl TextStyle {
    /// Plain text that starts at its anchor.
    pub const fn new(colour: Colour) -> Self {
        Self { colour, halves_left: 0, scale: 1, revealed: 1.0, shadow: None, is_edged: false }
    }

    pub const fn centred(self) -> Self {
        Self { halves_left: 1, ..self }
    }

    /// Ending just before its anchor.
    pub const fn right(self) -> Self {
        Self { halves_left: 2, ..self }
    }

    pub const fn scale(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// Only partly drawn, from the left: 0 is nothing and 1 is all.
    pub const fn revealed(self, revealed: f32) -> Self {
        Self { revealed, ..self }
    }

    /// With an edge of ink all round, which keeps it legible in front of aliens.
    pub const fn edged(self) -> Self {
        Self { is_edged: true, ..self }
    }

    /// With a second colour showing below and to the right.
    pub const fn shadow(self, colour: Colour) -> Self {
        Self { shadow: Some(colour), ..self }
    }
}

impl Art {
    /// How wide `text` is at a scale of 1.
    pub fn measure(&self, text: &str) -> i32 {
        (text.chars().map(|character| self.advance(character)).sum::<i32>() - GAP).max(0)
    }

    /// Draws one line, anchored at `x` with its capitals' tops at `y`, and gives their box. Accents
    /// reach three stitches above the box, and tails two below.
    pub fn text(&self, canvas: &mut Canvas, text: &str, x: i32, y: i32, style: TextStyle) -> Area {
        let (scale, width) = (style.scale, self.measure(text) * style.scale);
        let area = Area::new(x - width * style.halves_left / 2, y, width, CAP_HEIGHT * scale);
        let drawn_to = area.x as f32 + width as f32 * style.revealed;
        let shadow = style.shadow.map(|colour| (colour, (1, 1)));
        let edge = SIDES.into_iter().filter(|_| style.is_edged).map(|side| (Colour::Ink, side));
        for (colour, (across, down)) in edge.chain(shadow).chain([(style.colour, (0, 0))]) {
            let mut left = area.x;
            for glyph in text.chars().map(|character| self.glyph(character)) {
                let width = glyph.size(0).x * scale;
                let place = Placement::at(left + width / 2 + across, y + area.height / 2 + down);
                let revealed = (drawn_to - left as f32) / width as f32;
                let place = place.scale(scale).tinted(colour).revealed(revealed);
                place.of(glyph).ask(Stamp::on(canvas));
                left += width + GAP * scale;
            }
        }
        area
    }

    /// The longest start of `text` that is no wider than `width`.
    pub fn fit<'a>(&self, text: &'a str, width: i32) -> &'a str {
        let mut used = -GAP;
        let overflow = text.char_indices().find(|&(_, character)| {
            used += self.advance(character);
            used > width
        });
        overflow.map_or(text, |(end, _)| &text[..end])
    }

    /// `text` as lines no wider than `width`, broken at each `\n` and at spaces where it can be.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> impl Iterator<Item = &'a str> {
        text.lines().flat_map(move |paragraph| {
            let mut rest = Some(paragraph.trim_end());
            std::iter::from_fn(move || {
                let (line, after) = rest?.split_at(self.line_end(rest?, width));
                rest = Some(after.trim_start()).filter(|after| !after.is_empty());
                Some(line.trim_end())
            })
        })
    }

    fn line_end(&self, text: &str, width: i32) -> usize {
        let end = self.fit(text, width).len();
        match text[end..].chars().next() {
            None | Some(' ') if end > 0 => end,
            // A line always takes one character, or a narrow column would never end.
            next if end == 0 => next.map_or(0, char::len_utf8),
            _ => text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end),
        }
    }

    fn advance(&self, character: char) -> i32 {
        self.glyph(character).size(0).x + GAP
    }
}

#[cfg(test)]
mod tests;
