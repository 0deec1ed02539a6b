//! An alien: which of its kind's sprites it shows, in which pose, and the signs of what it will do.

use super::{DrawContext, stitch};
use crate::content::units::STITCH;
use crate::game::board::{Alien, Grip};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::Point;
use crate::patterns::proxy::Service;
use crate::view::sprite::{Sprite, Stamp, Tint};
use crate::view::{Canvas, Colour, Placement};

/// Dots in the ring that counts down to a hatching or a spinning.
const DOTS: i32 = 20;

// ANCHOR: placed
pub fn draw(context: DrawContext<'_>, canvas: &mut Canvas, leaf: &Leaf<Alien>) {
    let (sprite, placement) = pose(context, leaf);
    // The sprite is shared by the whole kind. Its stand-in knows where this one alien is.
    placement.of(sprite).ask(Stamp::on(canvas));
    // ANCHOR_END: placed

    let (alien, at) = (&leaf.item, stitch(leaf.centre()));
    if alien.waited > 0 && alien.grip == Grip::Thread {
        let lit = (alien.waited * DOTS as u32 / alien.species.kind.wait) as i32;
        let radii = Point::new((alien.species.kind.width.fine / STITCH / 2 + 3).max(7), 7);
        canvas.ring(at, radii, DOTS, |dot| if dot <= lit { Colour::Eye } else { Colour::Dim });
    }
    if is_asleep(context, alien) {
        let snore = (context.world.clock.now() / 24 + alien.id.0) as usize;
        let corner = stitch(Point::new(leaf.rect.max.x, leaf.rect.min.y));
        context.art.draw(canvas, "snore", Placement::at(corner.x + 3, corner.y).frame(snore));
    }
}

/// The sprite that an alien shows now, and where and how.
pub fn pose<'a>(context: DrawContext<'a>, leaf: &Leaf<Alien>) -> (&'a dyn Sprite, Placement) {
    let (alien, tick) = (&leaf.item, context.world.clock.now());
    let sprites = context.sprite_cache.of(alien.species.kind.letter);
    let is_hurt = alien.hit_points < alien.species.kind.hit_points;
    let special = match alien.grip {
        Grip::Diving(_) => &sprites.diving,
        Grip::Rig if !alien.guarded => &sprites.open,
        _ if is_hurt => &sprites.wounded,
        _ => &None,
    };
    let sprite = &**special.as_ref().unwrap_or(&sprites.usual);
    let (frames, grid) = (sprite.frames(), &context.world.board.grid().item);

    let is_shivering = alien.strikes_at.is_some();
    let frame = if is_shivering || matches!(alien.grip, Grip::Diving(_) | Grip::Climbing) {
        there_and_back(tick / 4, frames)
    } else if is_hatching(alien) {
        (alien.waited as usize * frames / alien.species.kind.wait as usize).min(frames - 1)
    } else if is_asleep(context, alien) {
        frames - 1
    } else {
        there_and_back(2 * grid.pose + u32::from(2 * grid.swung > grid.beat) + alien.id.0, frames)
    };
    let at = stitch(leaf.centre());
    let jitter = if is_shivering { [-1, 0, 1, 0][tick as usize / 2 % 4] } else { 0 };
    let placement = Placement::at(at.x + jitter, at.y).frame(frame);
    // Only a chart of its own can show a wound or a dive; failing that, its colours do.
    let placement = match (special, alien.grip) {
        (None, Grip::Diving(_)) => placement.tinted(Colour::Orange),
        (None, Grip::Thread | Grip::Climbing) if is_hurt => placement.tinted_by(Tint::Shadow),
        _ => placement,
    };
    (sprite, placement)
}

/// Whether it always spawns, as a cocoon does. Its frames are then stages, not wingbeats.
fn is_hatching(alien: &Alien) -> bool {
    alien.species.behaviours.iter().any(|slot| slot.get().spawns(false))
}

fn is_asleep(context: DrawContext<'_>, alien: &Alien) -> bool {
    let is_idle = alien.grip == Grip::Thread && alien.strikes_at.is_none();
    !context.world.abilities().aliens_are_awake() && is_idle
}

/// Counts up through `frames` and down again.
fn there_and_back(count: u32, frames: usize) -> usize {
    let last = frames - 1;
    let step = count as usize % (2 * last).max(1);
    last - step.abs_diff(last)
}
