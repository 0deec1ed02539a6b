//! The Tangle: a mobile of columns that hang from columns. Cut high and a whole limb falls; the
//! rest tilts. It is open once nothing hangs from it.

use std::ops::Range;

use crate::game::board::{AlienContext, AlienGrid, End, GridBuilder, Grip, Group};
use crate::game::board::{Piece, Rig, aliens};
use crate::game::field::{MIDDLE, fine};
use crate::game::thread::Material;
use crate::patterns::geometry::Point;
use crate::patterns::strategy::Strategy;

/// The height that the limbs share between the body and the columns of aliens.
const LIMB_ROOM: i32 = fine(34);

pub struct TangleRig;

impl Strategy for TangleRig {}

impl Rig for TangleRig {
    fn build(&self, builder: &mut GridBuilder<'_>) -> Vec<Box<dyn Piece>> {
        let columns = builder.wave.columns.len();
        let bars = columns.next_power_of_two().ilog2().saturating_sub(1);
        let drop = LIMB_ROOM / bars.max(1) as i32;
        let limbs = if columns == 0 { Vec::new() } else { limbs(builder, 0..columns, drop) };
        vec![builder.extra_column(MIDDLE, Material::Wire, End::Tie(Point::default()), limbs)]
    }

    fn gives_way(&self, grid: &Group<AlienGrid>) -> bool {
        aliens(grid).all(|alien| alien.item.grip == Grip::Rig)
    }

    fn station(&self, _grid: &Group<AlienGrid>, is_open: bool) -> (i32, i32) {
        if is_open { (fine(72), fine(70)) } else { (fine(27), fine(8)) }
    }

    fn close(&self, _context: &mut AlienContext<'_>) -> bool {
        false
    }
}

/// What hangs from the two ends of a bar that carries the picture's columns in `range`.
fn limbs(builder: &mut GridBuilder<'_>, range: Range<usize>, drop: i32) -> Vec<Box<dyn Piece>> {
    let (bar, half) = (middle(builder, &range), range.start.midpoint(range.end));
    let limb = |part: Range<usize>| {
        let arm = middle(builder, &part) - bar;
        if part.len() == 1 {
            return builder.column(part.start, arm);
        }
        // The more that a limb carries, the thicker it is.
        let cord = Material::Cord { plies: part.len().ilog2() };
        let load = limbs(builder, part, drop);
        builder.extra_column(arm, cord, End::Bar(drop), load)
    };
    let halves = [range.start..half, half..range.end];
    halves.into_iter().filter(|part| !part.is_empty()).map(limb).collect()
}

fn middle(builder: &GridBuilder<'_>, range: &Range<usize>) -> i32 {
    builder.anchor(range.start).midpoint(builder.anchor(range.end - 1))
}
