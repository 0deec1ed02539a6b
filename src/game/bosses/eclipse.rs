//! The Eclipse: it dims the field, and is open only while none of its aliens hang.

use crate::game::board::{AlienContext, AlienGrid, Grip, Group, Rig, aliens};
use crate::game::field::fine;
use crate::patterns::strategy::Strategy;

/// The aliens that it spins in each column when it closes.
const NEW_ROWS: usize = 2;

pub struct EclipseRig;

impl Strategy for EclipseRig {}

impl Rig for EclipseRig {
    fn gives_way(&self, grid: &Group<AlienGrid>) -> bool {
        aliens(grid).all(|alien| alien.item.grip == Grip::Rig)
    }

    fn station(&self, _grid: &Group<AlienGrid>, is_open: bool) -> (i32, i32) {
        (fine(if is_open { 62 } else { 27 }), fine(100))
    }

    /// The new aliens are worth nothing, or a slow fight would score more than a quick one.
    fn close(&self, context: &mut AlienContext<'_>) -> bool {
        let AlienContext { board, output, .. } = context;
        let Some(body) = board.grid().boss_body() else { return false };
        let brood = body.item.species.kind.brood;
        let AlienGrid { columns, gathered_on, .. } = board.grid().item;
        for column in
            (0..columns).filter(|&it| Some(it) != gathered_on).flat_map(|column| [column; NEW_ROWS])
        {
            if let Some(id) = board.spin(column, brood, output) {
                board.grid_mut().change_alien(id, |alien| alien.item.points = 0);
            }
        }
        true
    }

    fn dims(&self) -> bool {
        true
    }
}
