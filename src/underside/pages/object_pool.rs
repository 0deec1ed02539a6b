//! Every pool, slot by slot.

use crate::patterns::object_pool::ObjectPool;
use crate::underside::page_canvas::{BODY, PageCanvas};
use crate::underside::{InspectedGame, RecentJournal};
use crate::view::{Area, Colour};

/// A pool with more slots than this has them drawn small.
const ROOMY: usize = 128;

pub fn draw(inspected: &InspectedGame, _: &RecentJournal, sheet: &mut PageCanvas) {
    let world = inspected.game.world();
    let [particles, popups] = inspected.view.pools();
    let pools: [(&dyn ObjectPool, Colour); 6] = [
        (world.board.bombs(), Colour::Orange),
        (world.board.yarn(), Colour::Violet),
        (world.schedule.timers.pool(), Colour::Gold),
        (world.schedule.delayed.pool(), Colour::Gold),
        (popups, Colour::Leaf),
        (particles, Colour::Teal),
    ];
    pools.into_iter().fold(BODY.y, |top, (pool, colour)| slots(sheet, pool, colour, top) + 8);
    for (_, bomb) in world.board.bombs().iter() {
        sheet.box_round(bomb.rect, Colour::Flame, false);
    }
    for (_, yarn) in world.board.yarn().iter() {
        sheet.box_round(yarn.rect, Colour::Violet, false);
    }
}

/// Draws one pool from `top`, and gives the first row below it.
fn slots(sheet: &mut PageCanvas, pool: &dyn ObjectPool, colour: Colour, top: i32) -> i32 {
    let counts = format!("{} active, {} in reserve", pool.active(), pool.reserve());
    sheet.heading(pool.name(), &counts, top);
    let pitch = if pool.capacity() > ROOMY { 4 } else { 7 };
    let (across, mut bottom) = (BODY.width / pitch, top);
    for index in 0..pool.capacity() {
        let (column, row) = (index as i32 % across, index as i32 / across);
        let slot = Area::new(BODY.x + column * pitch, top + 12 + row * pitch, pitch - 1, pitch - 1);
        match pool.slot(index) {
            Some(_) => sheet.canvas.fill(slot, colour),
            None if pitch > 4 => sheet.canvas.outline(slot, Colour::Dim),
            None => sheet.canvas.fill(slot.inset(1), Colour::Dim),
        }
        bottom = slot.bottom();
    }
    bottom
}
