//! Which shared sprites show each kind of alien. They are looked up once, not on every frame.

use std::sync::Arc;

use crate::content::alien_kind::AlienKind;
use crate::patterns::journal::Journal;
use crate::patterns::proxy::Service;
use crate::view::sprite::{Sprite, Stamp};
use crate::view::{Art, Canvas, Colour, Placement};

/// The colours that yarn comes in, each with its shadow.
const YARNS: [(Colour, Colour); 6] = [
    (Colour::Cream, Colour::Silver),
    (Colour::Gold, Colour::Bronze),
    (Colour::Rose, Colour::Madder),
    (Colour::Teal, Colour::Peacock),
    (Colour::Violet, Colour::Iris),
    (Colour::Leaf, Colour::Fern),
];

/// One kind's sprites. Where it has no chart for an occasion, it shows the usual one.
pub struct KindSprites {
    pub usual: Arc<dyn Sprite>,
    pub wounded: Option<Arc<dyn Sprite>>,
    pub diving: Option<Arc<dyn Sprite>>,
    pub open: Option<Arc<dyn Sprite>>,
    /// Its chief colour and that colour's shadow.
    pub yarn: (Colour, Colour),
    /// Its first frame, stitch by stitch, to be broken into particles.
    pub stitches: Canvas,
}

pub struct SpriteCache(Vec<(char, KindSprites)>);

impl SpriteCache {
    pub fn new(art: &Art, kinds: &[AlienKind]) -> Self {
        Self(kinds.iter().map(|kind| (kind.letter, KindSprites::new(art, &kind.sprite))).collect())
    }

    pub fn of(&self, letter: char) -> &KindSprites {
        let found = self.0.iter().find(|(known, _)| *known == letter);
        &found.unwrap_or(&self.0[0]).1
    }
}

impl KindSprites {
    fn new(art: &Art, name: &str) -> Self {
        let share = |name: &str| art.sprites.share(name, &mut Journal::default());
        let usual = share(name).unwrap_or_else(|| Arc::clone(&art.missing));
        let size = usual.size(0);
        let mut stitches = Canvas::new(size.x, size.y);
        Placement::at(size.x / 2, size.y / 2).of(&*usual).ask(Stamp::on(&mut stitches));
        let uses = |&(colour, shadow): &(Colour, Colour)| {
            let all = (0..size.y).flat_map(|y| stitches.row(y));
            all.filter(|&&it| it == colour || it == shadow).count()
        };
        let yarn = YARNS.into_iter().max_by_key(uses).unwrap_or(YARNS[0]);
        let [wounded, diving, open] =
            ["wounded", "dive", "open"].map(|occasion| share(&format!("{name}-{occasion}")));
        Self { usual, wounded, diving, open, yarn, stitches }
    }
}
