//! Builds a wave's `hang` list. Each entry starts above the field, and is lowered whole.

use super::GridBuilder;
use crate::content::hanging::{Device, Hanging};
use crate::game::board::end::{Garland, travelled};
use crate::game::board::{AlienColumn, End, Group, Piece, Pin};
use crate::game::field::{FIELD_TOP, MIDDLE, distance, fine};
use crate::game::thread::Curve;
use crate::patterns::geometry::Point;

impl GridBuilder<'_> {
    pub(super) fn add_hangings(&mut self, pieces: &mut Vec<Box<dyn Piece>>) {
        let hangings = &self.wave.hangings;
        let deepest = hangings.iter().map(|hanging| self.depth_of(hanging)).max().unwrap_or(0);
        self.grid.drop = self.grid.drop.max(deepest);
        for hanging in hangings {
            let (x, drop) = (hanging.x.fine, hanging.drop.fine);
            match hanging.device {
                Device::Pin => pieces.push(Box::new(Pin::leaf(Point::new(x, FIELD_TOP + drop)))),
                Device::Tie => {
                    let across = ((x - MIDDLE) / 4).clamp(-fine(22), fine(22));
                    let end = End::Tie(Point::new(across, -fine(4)));
                    pieces.push(self.extra_column(x, hanging.cord.into(), end, Vec::new()));
                }
                _ => pieces.push(self.hanging(hanging, None, deepest + fine(16), None)),
            }
            if matches!(hanging.device, Device::Garland { .. }) {
                pieces.push(self.unused_column()); // For its other half, once it is cut.
            }
        }
    }

    /// How far below its anchor's place its lowest alien can be, while it hangs level.
    fn depth_of(&self, hanging: &Hanging) -> i32 {
        let hoop = hanging.travel.filter(|it| it.is_round).map_or(0, |it| 2 * it.reach.fine.abs());
        let below = match &hanging.device {
            Device::Pin => return 0,
            Device::Thread(moths) => self.row_gap * (moths.len() as i32 - 1),
            Device::Garland { sag, .. } => sag.fine,
            _ => hanging.sides().iter().map(|side| self.depth_of(side)).max().unwrap_or(0),
        };
        hoop + hanging.drop.fine + below
    }

    /// A column that hangs from the device at `holder`, or else from the top of the field.
    fn hanging(
        &mut self,
        hanging: &Hanging,
        holder: Option<Point>,
        raised: i32,
        wheel: Option<usize>,
    ) -> Box<dyn Piece> {
        let (number, end, drop) = (self.grid.columns, end_of(hanging), hanging.drop.fine);
        self.grid.columns += 1;
        let mut column = AlienColumn::new(number, hanging.x.fine, hanging.cord.into(), end);
        (column.raised, column.travel, column.wheel) = (raised, hanging.travel, wheel);
        if let End::Garland(garland) = end {
            (column.arm, column.height) = (column.arm - garland.width / 2, drop);
        }
        let way = hanging.travel.map_or_default(|travel| travelled(travel, 0));
        let top = Point::new(0, FIELD_TOP + column.height - raised) + way;
        let anchor = holder.unwrap_or(top) + Point::new(column.arm, 0);

        let tip = anchor + Point::new(0, drop);
        let wheel = matches!(end, End::Wheel { .. }).then_some(number);
        let mut load = Vec::new();
        for side in hanging.sides() {
            load.push(self.hanging(side, Some(tip), 0, wheel));
        }
        let count = hanging.moths().len() as i32;
        for (row, letter) in (0..).zip(hanging.moths()) {
            let alien = letter.and_then(|it| self.grid.new_alien(it, self.species, self.journal));
            let Some(mut alien) = alien else { continue };
            alien.move_to(match end {
                End::Garland(Garland { width, sag, .. }) => {
                    along(Curve { left: anchor, width, sag }, row + 1, count + 1)
                }
                _ => tip + Point::new(0, row * self.row_gap),
            });
            load.push(Box::new(alien));
        }
        Box::new(Group::new(column.tied_at(anchor), load))
    }
}

fn end_of(hanging: &Hanging) -> End {
    let drop = hanging.drop.fine;
    match &hanging.device {
        Device::Mobile(sides) => End::Rod { drop, half: sides[1].x.fine },
        Device::Pulley(sides) => {
            // The lighter side stops short of the wheel.
            let give = (sides[0].drop.min(sides[1].drop).fine - fine(10)).max(0);
            End::Wheel { drop, half: sides[1].x.fine, give }
        }
        Device::Garland { width, sag, .. } => {
            End::Garland(Garland { width: width.fine, sag: sag.fine, winding: 0, cut_at: None })
        }
        Device::Thread(_) | Device::Pin | Device::Tie => End::Aliens,
    }
}

/// The point that is `part` out of `whole` of the way along `curve`, measured along the cord.
fn along(curve: Curve, part: i32, whole: i32) -> Point {
    const STEPS: i32 = 128;
    let point = |step| curve.point_at(curve.left.x + curve.width * step / STEPS);
    let lengths = || (0..STEPS).map(|step| distance(point(step), point(step + 1)));
    let mut left = lengths().sum::<i32>() * part / whole;
    let is_reached = |length: i32| {
        left -= length;
        left + length / 2 < 0
    };
    point(lengths().position(is_reached).unwrap_or(0) as i32)
}
