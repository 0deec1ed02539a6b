//! Glyphs: the font's charts, and the accented letters that are composed from them.

use super::Colour;
use super::sprite::{Sprite, Stamp};
use crate::content::chart::{self, ChartFrame};
use crate::patterns::flyweight::Flyweight;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::Service;

/// How tall a capital is.
pub const CAP_HEIGHT: i32 = 7;
/// Rows above a capital, for its accent.
const HEADROOM: usize = 3;
/// Headroom, a capital, and two rows for tails.
const ROWS: usize = 12;

#[derive(Clone, Copy)]
enum Side {
    Above,
    Below,
}

/// Each accent's chart and place, the letters that have it, and the same letters without it.
const ACCENTS: [(&str, Side, &str, &str); 14] = [
    ("grave", Side::Above, "ÀÈÌÒÙàèìòù", "AEIOUaeıou"),
    ("acute", Side::Above, "ÁÉÍÓÚÝáéíóúýĆćĹĺŃńŔŕŚśŹź", "AEIOUYaeıouyCcLlNnRrSsZz"),
    ("circumflex", Side::Above, "ÂÊÎÔÛâêîôûĈĉĜĝĤĥĴĵŜŝŴŵŶŷ", "AEIOUaeıouCcGgHhJȷSsWwYy"),
    ("tilde", Side::Above, "ÃÑÕãñõĨĩŨũ", "ANOanoIıUu"),
    ("diaeresis", Side::Above, "ÄËÏÖÜäëïöüÿŸ", "AEIOUaeıouyY"),
    ("ring", Side::Above, "ÅåŮů", "AaUu"),
    ("macron", Side::Above, "ĀāĒēĪīŌōŪū", "AaEeIıOoUu"),
    ("breve", Side::Above, "ĂăĔĕĞğĬĭŎŏŬŭ", "AaEeGgIıOoUu"),
    ("dot", Side::Above, "ĊċĖėĠġİŻż", "CcEeGgIZz"),
    ("caron", Side::Above, "ČčĎďĚěĽľŇňŘřŠšŤťŽž", "CcDdEeLlNnRrSsTtZz"),
    ("hungarian", Side::Above, "ŐőŰű", "OoUu"),
    ("cedilla", Side::Below, "ÇçĢģĶķĻļŅņŖŗŞşŢţ", "CcGgKkLlNnRrSsTt"),
    ("ogonek", Side::Below, "ĄąĘęĮįŲų", "AaEeIiUu"),
    ("comma", Side::Below, "ȘșȚț", "SsTt"),
];

/// A character's shape. It has no colour of its own, so a bit a stitch is enough.
pub struct Glyph {
    character: String,
    width: usize,
    /// The lowest bit is the leftmost stitch.
    rows: [u16; ROWS],
}

impl Glyph {
    fn charted(character: char, frame: &ChartFrame) -> Self {
        let mut glyph = Self { character: character.into(), width: frame.width, rows: [0; ROWS] };
        glyph.overlay(frame, 0, HEADROOM);
        glyph
    }

    fn accented(&self, character: char, accent: &ChartFrame, side: Side) -> Self {
        let width = self.width.max(accent.width);
        let rows = self.rows.map(|row| row << ((width - self.width) / 2));
        let first = rows.iter().position(|&row| row != 0).unwrap_or(HEADROOM);
        let top = match side {
            Side::Below if rows[ROWS - 1] == 0 => HEADROOM + CAP_HEIGHT as usize,
            // A letter with a tail has no room below, and has its cedilla on top.
            _ => first.saturating_sub(accent.height() + 1),
        };
        let mut glyph = Self { character: character.into(), width, rows };
        glyph.overlay(accent, (width - accent.width).div_ceil(2), top);
        glyph
    }

    fn overlay(&mut self, frame: &ChartFrame, left: usize, top: usize) {
        for (bits, row) in self.rows[top..].iter_mut().zip(frame.rows()) {
            for (x, &colour) in row.iter().enumerate() {
                *bits |= u16::from(colour != Colour::Bare) << (left + x);
            }
        }
    }
}

impl Flyweight for Glyph {
    fn key(&self) -> &str {
        &self.character
    }

    fn weight(&self) -> usize {
        size_of::<Self>()
    }
}

impl Sprite for Glyph {
    fn size(&self, _frame: usize) -> Point {
        Point::new(self.width as i32, CAP_HEIGHT)
    }
}

impl Service<Stamp<'_>> for Glyph {
    type Reply = ();

    fn ask(&self, mut stamp: Stamp<'_>) {
        for (y, mut bits) in (-(HEADROOM as i32)..).zip(self.rows) {
            while bits != 0 {
                stamp.stitch(bits.trailing_zeros() as i32, y, Colour::Cream);
                bits &= bits - 1;
            }
        }
    }
}

/// Every glyph of the font.
pub fn glyphs() -> Vec<Glyph> {
    let charts = chart::font();
    let mut glyphs = Vec::new();
    for chart in &charts {
        let first = chart.name.strip_prefix('u').and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let Some(first) = first.and_then(char::from_u32) else { continue };
        glyphs.extend((first..).zip(&chart.frames).map(|(it, frame)| Glyph::charted(it, frame)));
    }
    for (name, side, accented, plain) in ACCENTS {
        let accent = charts.iter().find(|chart| chart.name == name).expect("a charted accent");
        for (character, plain) in accented.chars().zip(plain.chars()) {
            let base = glyphs.iter().find(|glyph| glyph.character.starts_with(plain));
            let base = base.expect("a charted letter");
            glyphs.push(base.accented(character, &accent.frames[0], side));
        }
    }
    glyphs
}
