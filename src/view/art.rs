//! The stock of sprites and glyphs: one of each, handed out by key.

use std::sync::Arc;

use super::sprite::{ChartSprite, Sprite, Stamp};
use super::{Canvas, Placement, font};
use crate::content::chart::{self, Chart};
use crate::patterns::flyweight::Flyweights;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;
use crate::patterns::proxy::Service;
use crate::patterns::singleton::Singleton;

/// Everything that can be drawn by name. Text is drawn by the methods in `text.rs`.
#[derive(Clone)]
pub struct Art {
    pub sprites: Arc<Flyweights<dyn Sprite>>,
    glyphs: Arc<Flyweights<dyn Sprite>>,
    /// Shares of the commonest glyphs by their code, which spares a search for each letter.
    ascii: Arc<[Option<Arc<dyn Sprite>>]>,
    /// Shown for a glyph or a sprite that there is not.
    pub(super) missing: Arc<dyn Sprite>,
}

static ART: Singleton<Art> = Singleton::new(Art::from_assets);

impl Default for Art {
    /// The game's own art. The menus and every game share one copy of it.
    fn default() -> Self {
        ART.get().clone()
    }
}

impl Art {
    /// The one instance, for the Underside, which must not make it by looking.
    pub fn built_in_if_made() -> Option<&'static Self> {
        ART.is_made().then(|| ART.get())
    }

    fn from_assets() -> Self {
        let mut glyphs = Flyweights::<dyn Sprite>::default();
        for glyph in font::glyphs() {
            glyphs.insert(Arc::new(glyph));
        }
        let share = |it: char| glyphs.share(it.encode_utf8(&mut [0; 4]), &mut Journal::default());
        let ascii = ('\0'..='~').map(share).collect();
        let missing = share(char::REPLACEMENT_CHARACTER).expect("the font has U+FFFD");
        Self { sprites: sprites_with(&[]), glyphs: Arc::new(glyphs), ascii, missing }
    }

    /// The game's own art and a pack's, which takes the place of any with the same name.
    pub fn with(pack: &[Chart]) -> Self {
        match pack {
            [] => Self::default(),
            _ => Self { sprites: sprites_with(pack), ..Self::default() },
        }
    }

    /// Draws the sprite called `name`.
    pub fn draw(&self, canvas: &mut Canvas, name: &str, placement: Placement) {
        placement.of(self.sprite(name)).ask(Stamp::on(canvas));
    }

    /// The width and height of a sprite's first frame.
    pub fn size(&self, name: &str) -> Point {
        self.sprite(name).size(0)
    }

    /// Whether the font has this character. Any other is drawn as a box.
    pub fn can_draw(&self, character: char) -> bool {
        self.glyphs.get(character.encode_utf8(&mut [0; 4])).is_some()
    }

    pub(super) fn sprite(&self, name: &str) -> &dyn Sprite {
        self.sprites.get(name).unwrap_or(&*self.missing)
    }

    pub(super) fn glyph(&self, character: char) -> &dyn Sprite {
        let found = match self.ascii.get(character as usize) {
            Some(shared) => shared.as_deref(),
            None => self.glyphs.get(character.encode_utf8(&mut [0; 4])),
        };
        found.unwrap_or(&*self.missing)
    }
}

fn sprites_with(pack: &[Chart]) -> Arc<Flyweights<dyn Sprite>> {
    let mut sprites = Flyweights::<dyn Sprite>::default();
    for chart in chart::built_in().iter().chain(pack) {
        sprites.insert(Arc::new(ChartSprite::new(chart)));
    }
    Arc::new(sprites)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Source;
    use crate::view::Colour;

    fn with_pack(text: &str) -> Art {
        Art::with(&chart::parse(&Source::new("pack.txt", text)).unwrap())
    }

    #[test]
    fn one_shared_sprite_is_drawn_in_many_places_and_poses() {
        let (art, mut canvas) = (with_pack("chart dustling\nr.g t.."), Canvas::new(12, 1));
        art.draw(&mut canvas, "dustling", Placement::at(0, 0));
        art.draw(&mut canvas, "dustling", Placement::at(4, 0).frame(3));
        art.draw(&mut canvas, "dustling", Placement::at(8, 0).tinted(Colour::Leaf));
        art.draw(&mut canvas, "dustling", Placement::at(-50, 900));
        let letters = canvas.row(0).iter().map(|&colour| colour.letter());
        assert_eq!(letters.collect::<String>(), ".g.t...l.l..");
    }

    #[test]
    fn games_share_the_built_in_sprites_and_a_pack_changes_only_its_own() {
        let (first, pack, second) =
            (Art::with(&[]), with_pack("chart dustling\nr"), Art::with(&[]));
        assert!(std::ptr::addr_eq(first.sprite("dustling"), second.sprite("dustling")));
        assert_eq!(pack.size("dustling"), Point::new(1, 1));
        assert_ne!(second.size("dustling"), Point::new(1, 1));
    }

    #[test]
    fn a_sprite_that_there_is_not_still_shows() {
        let mut canvas = Canvas::new(9, 9);
        Art::default().draw(&mut canvas, "no-such-moth", Placement::at(4, 4));
        assert!(canvas != Canvas::new(9, 9));
    }
}
