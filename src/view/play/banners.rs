//! Banners and hints. They lie in the empty middle of the field, behind all that can hurt.

use std::fmt::Write;

use super::{DrawContext, offer};
use crate::content::feat::Feat;
use crate::game::{Banner, World};
use crate::view::{Art, Canvas, Colour, LINE_HEIGHT, ShortText, TextStyle, WIDTH, line_tops};

pub const MIDDLE: i32 = WIDTH / 2;
/// Between the walls, with a margin.
const ROOM: i32 = WIDTH - 20;
/// The top of the last line that clears the shields.
const ABOVE_SHIELDS: i32 = 116;
/// The same where there are none.
const WITHOUT_SHIELDS: i32 = 134;
/// The one line between the shields and the ship.
pub const BELOW_SHIELDS: i32 = 148;
/// Ticks in which a level's name appears.
const REVEAL_TIME: f32 = 30.0;
/// Ticks for which a charm says what it does.
const CHARM_TIME: u32 = 210;

/// What the player presses, as hints name it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompts {
    pub steer: String,
    pub throw: String,
    pub tug: String,
}

impl Default for Prompts {
    /// The keys as they are first bound.
    fn default() -> Self {
        Self { steer: "← →".into(), throw: "Space".into(), tug: "↓".into() }
    }
}

impl Prompts {
    /// `text` with the name of a control in the place of each `{move}`, `{throw}` and `{tug}`.
    pub fn fill(&self, mut text: &str) -> ShortText {
        let names = [("{move}", &self.steer), ("{throw}", &self.throw), ("{tug}", &self.tug)];
        let mut words = ShortText::default();
        while let Some(first) = text.chars().next() {
            let named = names.iter().find(|(mark, _)| text.starts_with(mark));
            let (taken, put) = named.map_or_else(
                || (first.len_utf8(), &text[..first.len_utf8()]),
                |(mark, name)| (mark.len(), name.as_str()),
            );
            words.write_str(put).ok();
            text = &text[taken..];
        }
        words
    }
}

/// What the words on the field need, besides the world as it is now.
pub struct Words {
    /// Each level's feat, described beforehand so that no frame allocates.
    feats: Vec<(Feat, String)>,
    /// The player whose choice an offer describes.
    pub last_mover: usize,
}

impl Words {
    pub fn new(world: &World) -> Self {
        let feats = world.setup.levels.iter().filter_map(|level| level.feat);
        Self { feats: feats.map(|feat| (feat, feat.describe())).collect(), last_mover: 0 }
    }

    pub fn update(&mut self, world: &World) {
        let mover = world.ships.iter().position(|it| it.ship.item.velocity != 0);
        self.last_mover = mover.unwrap_or(self.last_mover);
    }
}

pub fn draw(context: DrawContext<'_>, canvas: &mut Canvas, prompts: &Prompts) {
    let DrawContext { world, art, .. } = context;
    if let Some(offer) = world.offer() {
        return offer::draw(context, canvas, offer, prompts);
    }
    let (progress, level) = (&world.progress, world.progress.level());
    let [cream, gold, leaf] = [Colour::Cream, Colour::Gold, Colour::Leaf].map(TextStyle::new);
    let foot = if level.shields > 0 { ABOVE_SHIELDS } else { WITHOUT_SHIELDS };
    // A puzzle is to be studied from its first tick, and its name is in the top bar.
    let banner = progress.banner().filter(|&it| it != Banner::Level || !world.is_puzzle());
    match banner {
        Some(Banner::Level) => {
            let shown = (world.clock.now() - progress.began_at()) as f32 / REVEAL_TIME;
            let goals = TextStyle::new(Colour::Teal).revealed(shown);
            let top = lines(art, canvas, &medals(context), foot, goals);
            let top = lines(art, canvas, &level.idea, top - LINE_HEIGHT, cream.revealed(shown));
            heading(art, canvas, &level.name, top, gold.revealed(shown));
        }
        Some(Banner::Wave) => {
            let what = if level.boss.is_some() { "Phase" } else { "Cast" };
            let (number, count) = (progress.wave_number() + 1, level.waves.len());
            // Against the clock, there are more casts than anyone will see.
            let words = match world.ticks_left() {
                Some(_) => ShortText::of(format_args!("{what} {number}")),
                None => ShortText::of(format_args!("{what} {number} of {count}")),
            };
            heading(art, canvas, &words, ABOVE_SHIELDS - LINE_HEIGHT, gold);
        }
        Some(Banner::Cleared) => {
            let bonus = progress.last_cleared().map_or(0, |cleared| cleared.bonus);
            let words = ShortText::of(format_args!("+{bonus} for the spools that you kept"));
            let top = 72;
            heading(art, canvas, "Cleared", top, leaf);
            art.text(canvas, &words, MIDDLE, top, cream.centred());
        }
        None => {}
    }
    let (advice, colour) = advice(world, prompts).unwrap_or((ShortText::default(), Colour::Cream));
    let mut last_line = if advice.is_empty() && level.shields == 0 { BELOW_SHIELDS } else { foot };
    if art.measure(&advice) <= ROOM {
        line(art, canvas, &advice, BELOW_SHIELDS, TextStyle::new(colour));
    } else if banner.is_none() {
        last_line = lines(art, canvas, &advice, foot, TextStyle::new(colour)) - LINE_HEIGHT;
    }
    if world.is_puzzle() && banner.is_none() && progress.outcome().is_none() {
        lines(art, canvas, &level.idea, last_line, TextStyle::new(Colour::Silver));
    }
}

/// What wins the level's own medal and the Thrifty one.
fn medals(context: DrawContext<'_>) -> ShortText {
    let (level, mut words) = (context.world.progress.level(), ShortText::default());
    if let Some((_, feat)) = context.words.feats.iter().find(|(it, _)| Some(*it) == level.feat) {
        write!(words, "★ {feat}    ").ok();
    }
    if let Some(par) = level.par {
        write!(words, "★ Par: {par} throw{}", if par == 1 { "" } else { "s" }).ok();
    }
    words
}

/// The most urgent thing that there is to say.
fn advice(world: &World, prompts: &Prompts) -> Option<(ShortText, Colour)> {
    if world.progress.outcome().is_some() {
        return None;
    }
    let grid = world.board.grid();
    if grid.boss_body().is_some() && grid.boss().is_some_and(|boss| boss.item.context.is_spent) {
        return Some((prompts.fill("It hangs by one thread. Cut it down!"), Colour::Leaf));
    }
    let old_at = world.clock.now() + world.tuning().rewards.charm_lasts.0;
    if let Some(worn) = world.charms.worn().last().filter(|it| it.until + CHARM_TIME > old_at) {
        let (label, about) = (worn.charm.get().label(), worn.charm.get().about());
        let name: ShortText = label.chars().map(|letter| letter.to_ascii_uppercase()).collect();
        return Some((ShortText::of(format_args!("{}: {about}", &*name)), Colour::Gold));
    }
    Some((prompts.fill(&world.hint()?.text), Colour::Cream))
}

/// Draws one centred line.
pub fn line(art: &Art, canvas: &mut Canvas, text: &str, y: i32, style: TextStyle) {
    art.text(canvas, art.fit(text, ROOM), MIDDLE, y, style.centred().edged());
}

/// Draws `text` with the top of its last line at `last`, and gives the top of its first.
fn lines(art: &Art, canvas: &mut Canvas, text: &str, last: i32, style: TextStyle) -> i32 {
    let top = last - LINE_HEIGHT * (art.wrap(text, ROOM).count() as i32 - 1);
    for (words, y) in art.wrap(text, ROOM).zip(line_tops(top)) {
        line(art, canvas, words, y, style);
    }
    top
}

/// Draws `text` above the line at `below`, large if there is room.
fn heading(art: &Art, canvas: &mut Canvas, text: &str, below: i32, style: TextStyle) {
    let scale = if 2 * art.measure(text) <= ROOM { 2 } else { 1 };
    let style = style.centred().scale(scale).shadow(Colour::Umber).edged();
    art.text(canvas, art.fit(text, ROOM), MIDDLE, below - 3 - 9 * scale, style);
}
