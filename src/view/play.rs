//! A running game as stitches. It only ever reads the world, so no picture can change a game.

mod aliens;
mod banners;
mod dangers;
mod darkness;
mod devices;
mod effects;
mod frame;
mod hem;
mod hud;
mod offer;
mod particles;
mod pieces;
mod popups;
mod requests;
mod scenery;
mod ship;
mod sprite_cache;
#[cfg(test)]
mod tests;
mod threads;
mod trail;
mod way_home;

pub use banners::Prompts;
pub use requests::SpriteRequest;

use self::banners::Words;
use self::dangers::DangerVisitor;
use self::darkness::Darkness;
use self::effects::Effects;
use self::pieces::DrawVisitor;
use self::sprite_cache::SpriteCache;
use self::trail::Trail;
use super::{Art, Canvas, ShortText, VisualOptions};
use crate::content::units::STITCH;
use crate::game::board::AnyVisitor;
use crate::game::{Banner, World};
use crate::patterns::geometry::Point;
use crate::patterns::object_pool::ObjectPool;
use crate::patterns::visitor::visit;

/// The picture of one game, and all that lingers in it from earlier ticks.
pub struct GameView {
    /// The sprites that this game is drawn with.
    pub art: Art,
    sprite_cache: SpriteCache,
    /// What never moves, drawn once for each theme.
    backdrop: Canvas,
    effects: Effects,
    darkness: Darkness,
    trail: Trail,
    words: Words,
}

/// What every part of one picture is drawn from.
#[derive(Clone, Copy)]
struct DrawContext<'a> {
    world: &'a World,
    art: &'a Art,
    sprite_cache: &'a SpriteCache,
    words: &'a Words,
    visuals: VisualOptions,
}

impl DrawContext<'_> {
    /// The chart of the keepsake at `index` in the rulebook.
    fn keepsake_chart(self, index: usize) -> ShortText {
        let id = &self.world.setup.rulebook.keepsakes[index].id;
        ShortText::of(format_args!("keepsake-{id}"))
    }
}

impl GameView {
    pub fn new(world: &World) -> Self {
        let art = Art::with(&world.setup.rulebook.charts);
        let mut backdrop = Canvas::default();
        scenery::paint(&art, &mut backdrop, world.progress.level().theme);
        let sprite_cache = SpriteCache::new(&art, &world.setup.rulebook.kinds);
        let (effects, darkness) = (Effects::new(world), Darkness::of(world));
        Self {
            art,
            sprite_cache,
            backdrop,
            effects,
            darkness,
            trail: Trail::new(),
            words: Words::new(world),
        }
    }

    /// Takes in the tick that has just been played.
    pub fn update(&mut self, world: &World) {
        let theme = world.progress.level().theme;
        if theme != self.backdrop.theme() {
            scenery::paint(&self.art, &mut self.backdrop, theme);
        }
        self.effects.update(world, &self.sprite_cache);
        self.darkness.update(world);
        self.trail.update(world);
        self.words.update(world);
    }

    /// Takes up the same game at another moment, after ticks that it was not told of.
    pub fn jump_to(&mut self, world: &World) {
        self.effects.clear();
        self.trail.jump();
        self.update(world);
        self.darkness = Darkness::of(world);
    }

    /// Draws the whole field. Whatever can hurt comes last, so nothing ever hides it.
    pub fn draw(
        &self,
        world: &World,
        canvas: &mut Canvas,
        visuals: VisualOptions,
        prompts: &Prompts,
    ) {
        let (context, is_dark) = (self.context(world, visuals), self.darkness.has_fallen());
        if visuals.high_contrast {
            canvas.clear(self.backdrop.theme());
            frame::bottom_edge(canvas);
        } else {
            canvas.copy_from(&self.backdrop);
        }
        // Words lie behind the pieces, unless the dark or a long hanging would hide them there.
        let words_are_in_front = is_dark || world.progress.banner() == Some(Banner::Level);
        if !words_are_in_front {
            banners::draw(context, canvas, prompts);
        }
        self.trail.draw(canvas);
        visit_all(world, &mut DrawVisitor { context, canvas });
        if is_dark {
            self.darkness.draw(world, canvas, visuals.high_contrast);
        }
        if words_are_in_front {
            banners::draw(context, canvas, prompts);
        }
        self.effects.draw(context, canvas);
        ship::draw_all(context, canvas);
        visit_all(world, &mut DangerVisitor { context, canvas, is_dark });
        frame::top_bar(canvas, visuals.flashes && self.effects.is_flashing());
        hud::draw(context, canvas);
        hem::draw(context, canvas);
        if visuals.shake {
            canvas.shift_rows(frame::FIELD, self.effects.shake());
        }
    }

    fn context<'a>(&'a self, world: &'a World, visuals: VisualOptions) -> DrawContext<'a> {
        let Self { art, sprite_cache, words, .. } = self;
        DrawContext { world, art, sprite_cache, words, visuals }
    }

    /// The pools that its effects come from.
    pub fn pools(&self) -> [&dyn ObjectPool; 2] {
        [&self.effects.particles.pool, &self.effects.popups]
    }
}

/// Takes a visitor through every tree of the world, from back to front.
fn visit_all(world: &World, visitor: &mut AnyVisitor<'_>) {
    for tree in world.pieces() {
        visit(tree, visitor);
    }
}

/// The stitch that holds a point given in the rules' fine units.
pub fn stitch(fine: Point) -> Point {
    Point::new(fine.x.div_euclid(STITCH), fine.y.div_euclid(STITCH))
}
