//! A boss that a level defines by itself. Its ties guard it if it has any, as the Dowager's do, and
//! otherwise its aliens, as the Eclipse's do.

use super::dowager::DowagerRig;
use super::eclipse::EclipseRig;
use crate::game::board::{AlienContext, AlienGrid, Group, Rig};
use crate::patterns::strategy::Strategy;

pub struct CustomRig;

impl Strategy for CustomRig {}

impl Rig for CustomRig {
    fn gives_way(&self, grid: &Group<AlienGrid>) -> bool {
        guard(grid).gives_way(grid)
    }

    fn station(&self, grid: &Group<AlienGrid>, is_open: bool) -> (i32, i32) {
        let (heights, glide) = grid.boss().map_or_default(|boss| boss.item.stations);
        (heights[usize::from(is_open)], glide)
    }

    fn repair(&self, context: &mut AlienContext<'_>) {
        guard(context.board.grid()).repair(context);
    }

    fn close(&self, context: &mut AlienContext<'_>) -> bool {
        guard(context.board.grid()).close(context)
    }
}

fn guard(grid: &Group<AlienGrid>) -> &'static dyn Rig {
    if grid.ties().next().is_some() { &DowagerRig } else { &EclipseRig }
}
