//! Threads. Floss is one strand, twine is a thick twist and wire is a chain of links, so that none
//! is told from another by colour alone.

use std::f32::consts::PI;

use super::{DrawContext, stitch};
use crate::game::board::Garland;
use crate::game::board::{AlienColumn, End, Group};
use crate::game::field::fine;
use crate::game::thread::Curve;
use crate::game::thread::Material;
use crate::patterns::geometry::Point;
use crate::view::shapes::path;
use crate::view::{Canvas, Colour, Placement};

/// Ticks for which a struck thread shivers.
const RINGS_FOR: u32 = 30;

pub fn draw(context: DrawContext<'_>, canvas: &mut Canvas, group: &Group<AlienColumn>) {
    let column = &group.item;
    let (top, tip) = (stitch(column.thread.line.anchor), stitch(column.thread.tip));
    let place = Placement::at(top.x, top.y + 2);
    if group.thread().is_none() {
        if column.is_cut && column.end != End::Unused && column.bar.is_none() {
            context.art.draw(canvas, "thread-end", place.frame(column.number));
        }
        return;
    }
    if let (End::Garland(garland), Some([curve, _])) = (column.end, column.thread.curves) {
        return slung(canvas, curve, garland, column.material);
    }
    let (swing, is_frayed) = (shiver(context, column), column.is_frayed);
    let shielded_to = group.shielded_to().map_or(i32::MIN, |y| stitch(Point::new(0, y)).y);
    let length = (tip.y - top.y).max(1) as f32;
    for (step, at) in (0..).zip(path(top, tip)) {
        let bow = if swing == 0.0 { 0.0 } else { swing * (PI * step as f32 / length).sin() };
        let at = at + Point::new(bow.round() as i32, 0);
        match column.end {
            End::Lifeline => lifeline(canvas, at, step + context.world.clock.now() as i32 / 6),
            _ if at.y <= shielded_to => armour(canvas, at, step),
            _ => strand(canvas, at, step, column.material),
        }
        if is_frayed && step % 7 == 4 {
            let side = if step % 14 == 4 { 1 } else { -1 };
            canvas.line(at + Point::new(side, 0), at + Point::new(3 * side, 2), Colour::Bronze);
        }
    }
    let knot = if column.material == Material::Wire { Colour::Gold } else { Colour::Cream };
    canvas.line(top - Point::new(1, 0), top + Point::new(1, 0), knot);
}

/// One row of a thread, `step` stitches down it.
fn strand(canvas: &mut Canvas, at: Point, step: i32, material: Material) {
    match material {
        Material::Wire if step % 4 < 2 => canvas.set(at.x, at.y, Colour::Gold),
        Material::Wire => {
            canvas.set(at.x - 1, at.y, Colour::Gold);
            canvas.set(at.x + 1, at.y, Colour::Bronze);
        }
        Material::Cord { plies: ..=1 } => {
            canvas.set(at.x, at.y, if step % 3 == 2 { Colour::Silver } else { Colour::Cream });
        }
        Material::Cord { plies } => {
            let plies = plies as i32;
            for ply in 0..plies {
                let twist = [Colour::Cream, Colour::Cream, Colour::Wood, Colour::Bronze];
                canvas.set(at.x - plies / 2 + ply, at.y, twist[(step + ply) as usize % 4]);
            }
        }
    }
}

/// A row of a thread that an alien shields: plates, with a joint between them.
fn armour(canvas: &mut Canvas, at: Point, step: i32) {
    let half = i32::from(step % 4 < 3);
    canvas.line(at - Point::new(half, 0), at + Point::new(half, 0), Colour::Silver);
    canvas.set(at.x, at.y, if half == 0 { Colour::Ink } else { Colour::Cream });
}

/// A row of the last thread that holds a boss. Its stripes creep, to catch the eye.
fn lifeline(canvas: &mut Canvas, at: Point, step: i32) {
    for x in -1..=1 {
        canvas.set(at.x + x, at.y, if (step + x) % 6 < 3 { Colour::Leaf } else { Colour::Cream });
    }
}

/// A garland's cord, with a gap where it has been cut.
fn slung(canvas: &mut Canvas, curve: Curve, garland: Garland, material: Material) {
    let joints = (curve.left.x..curve.right().x).step_by(fine(2) as usize);
    let pieces =
        joints.map(|x| [x, (x + fine(2)).min(curve.right().x)].map(|x| stitch(curve.point_at(x))));
    let gap = garland.cut_at.map(|x| stitch(curve.point_at(x)));
    for (step, at) in (0..).zip(pieces.flat_map(|[from, to]| path(from, to).skip(1))) {
        if gap.is_none_or(|gap| (gap.x - at.x).abs().max((gap.y - at.y).abs()) > 3) {
            strand(canvas, at, step, material);
        }
    }
}

/// How far the middle of a struck thread is thrown to the side.
fn shiver(context: DrawContext<'_>, column: &AlienColumn) -> f32 {
    let since =
        column.struck_at.map_or(RINGS_FOR, |tick| context.world.clock.now().saturating_sub(tick));
    let left = RINGS_FOR.saturating_sub(since) as f32 / RINGS_FOR as f32;
    3.5 * left * (since as f32 * 0.9).cos()
}
