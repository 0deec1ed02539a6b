//! A game as stitches, and stitches as pixels.
//!
//! Everything is drawn afresh each frame on a [`Canvas`], one byte a stitch, with the sprites and
//! lettering of [`Art`]. The [`Renderer`] then finds the few stitches that changed and paints only
//! those into [`Pixels`]. [`GameView`] is what draws a running game.

mod art;
mod canvas;
mod damage;
mod display;
mod font;
mod play;
mod renderer;
mod shapes;
mod short_text;
mod sprite;
mod text;
mod tiles;
mod viewport;

pub use crate::content::Theme;
pub use crate::content::chart::Colour;
pub use art::Art;
pub use canvas::{Area, Canvas};
pub use damage::add_joining;
pub use display::{Picture, Pixels};
pub use font::CAP_HEIGHT;
pub use play::{GameView, Prompts, SpriteRequest, stitch};
pub use renderer::Renderer;
pub use shapes::scatter;
pub use short_text::ShortText;
pub use sprite::Placement;
pub use text::{LINE_HEIGHT, TextStyle, line_tops};

/// The field's width in stitches.
pub const WIDTH: i32 = 320;
/// The field's height in stitches.
pub const HEIGHT: i32 = 180;

/// The tethers that a player can choose from: each one's name, and its two colours.
pub const FLOSSES: [(&str, [Colour; 2]); 5] = [
    ("rose", [Colour::Rose, Colour::Rose]),
    ("fern", [Colour::Leaf, Colour::Fern]),
    ("heather", [Colour::Violet, Colour::Rose]),
    ("candy", [Colour::Cream, Colour::Rose]),
    ("gold", [Colour::Gold, Colour::Cream]),
];

/// What a player may change about the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisualOptions {
    /// Plain square stitches in strong colours, on black.
    pub high_contrast: bool,
    pub flashes: bool,
    pub shake: bool,
    /// Which of the [`FLOSSES`] the first ship's tether is.
    pub floss: usize,
}

impl Default for VisualOptions {
    fn default() -> Self {
        Self { high_contrast: false, flashes: true, shake: true, floss: 0 }
    }
}
