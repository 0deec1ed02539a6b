//! What threads hang from and what they hold: rods, wheels, rails, hoops, hooks and pins.

use super::stitch;
use crate::content::units::STITCH;
use crate::game::board::{AlienColumn, End, Group, columns, middle_of};
use crate::game::field::{FIELD_TOP, LANE};
use crate::game::thread::WHOLE;
use crate::patterns::geometry::Point;
use crate::view::{Area, Canvas, Colour};

const WHEEL: i32 = 4;
const UP: Point = Point::new(0, -1);

/// What a column's anchor travels along or is hooked to. That stays when the column has gone.
pub fn draw_track(canvas: &mut Canvas, column: &AlienColumn) {
    let anchor = stitch(column.thread.line.anchor);
    if column.height > 0 {
        bead(canvas, anchor, Colour::Bronze);
        column
            .thread
            .curves
            .inspect(|[curve, _]| bead(canvas, stitch(curve.right()), Colour::Bronze));
    }
    let Some(travel) = column.travel else { return };
    let middle = stitch(Point::new(column.arm, FIELD_TOP - column.raised) + middle_of(travel));
    let reach = travel.reach.fine.abs() / STITCH;
    if travel.is_round {
        for (radius, colour) in [(reach - 1, Colour::Umber), (reach, Colour::Wood)] {
            canvas.ring(middle, Point::new(radius, radius), 8 * radius, |_| colour);
        }
        canvas.fill(Area::new(middle.x - 2, middle.y - reach - 3, 5, 3), Colour::Bronze);
    } else {
        let [left, right] = [-reach - 3, reach + 3].map(|x| middle + Point::new(x, 1));
        canvas.dashed_line(left, right, 2, 1, Colour::Teal);
        [left, right].into_iter().for_each(|end| canvas.line(end + UP, end - UP, Colour::Teal));
    }
    canvas.fill(Area::new(anchor.x - 2, anchor.y - 1, 5, 4), Colour::Peacock);
    canvas.fill(Area::new(anchor.x - 1, anchor.y, 3, 2), Colour::Teal);
}

/// The device at the tip of a column's thread.
pub fn draw(canvas: &mut Canvas, group: &Group<AlienColumn>) {
    let (column, tip) = (&group.item, stitch(group.item.thread.tip));
    match column.end {
        _ if group.thread().is_none() => {}
        End::Rod { half, .. } => {
            for arm in [-half, half] {
                let end = column.thread.tip + Point::new(arm, arm * column.tilt / WHOLE);
                bar(canvas, tip, stitch(end));
            }
        }
        End::Wheel { half, .. } => wheels(canvas, tip, half / STITCH, column.tilt),
        // The Tangle's bars lose each half with what hung from it.
        End::Bar(_) | End::Tie(_) => {
            let is_own = |limb: &&Group<AlienColumn>| limb.item.bar == Some(column.thread.tip);
            for limb in columns(group).filter(is_own).filter_map(Group::<AlienColumn>::thread) {
                bar(canvas, tip, stitch(limb.line.anchor));
            }
        }
        _ => {}
    }
}

/// Half of a rod.
fn bar(canvas: &mut Canvas, middle: Point, end: Point) {
    canvas.line(middle, end, Colour::Wood);
    canvas.line(middle + UP, end + UP, Colour::Bronze);
    for bead in [middle, end] {
        canvas.line(bead + UP + UP, bead, Colour::Gold);
    }
}

/// A pulley: a level frame with a wheel at each end, and the cord running over both.
fn wheels(canvas: &mut Canvas, middle: Point, half: i32, run: i32) {
    let axles = [WHEEL - half, half - WHEEL].map(|x| middle + Point::new(x, 0));
    canvas.line(axles[0], axles[1], Colour::Wood);
    let (sin, cos) = (run as f32 / (WHEEL * STITCH) as f32).sin_cos();
    let spoke = Point::new((sin * 3.0).round() as i32, (-cos * 3.0).round() as i32);
    for axle in axles {
        canvas.ring(axle, Point::new(WHEEL, WHEEL), 28, |_| Colour::Rose);
        canvas.line(axle - spoke, axle + spoke, Colour::Madder);
        canvas.set(axle.x, axle.y, Colour::Gold);
    }
    let over = Point::new(0, -WHEEL - 1);
    canvas.line(axles[0] + over, axles[1] + over, Colour::Cream);
}

/// A pin, and a faint line down to the place that a ship must pass to hook it.
pub fn draw_pin(canvas: &mut Canvas, at: Point) {
    let foot = Point::new(at.x, LANE / STITCH + 5);
    canvas.dashed_line(at, foot, 1, 3, Colour::Dim);
    bead(canvas, foot, Colour::Violet);
    canvas.line(at, at + Point::new(5, 5), Colour::Cream);
    canvas.fill(Area::new(at.x - 2, at.y - 3, 5, 7), Colour::Iris);
    canvas.fill(Area::new(at.x - 3, at.y - 2, 7, 5), Colour::Iris);
    canvas.fill(Area::new(at.x - 2, at.y - 2, 4, 4), Colour::Violet);
    canvas.set(at.x - 1, at.y - 1, Colour::Eye);
}

fn bead(canvas: &mut Canvas, at: Point, colour: Colour) {
    canvas.fill(Area::new(at.x - 1, at.y - 1, 3, 3), colour);
}
