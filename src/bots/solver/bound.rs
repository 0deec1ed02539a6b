//! A quick count that rules out most hangings which the throws that are left cannot clear.

use crate::game::World;
use crate::game::board::{AlienColumn, End, Group, aliens, columns};
use crate::game::thread::Material;

/// False only if it is certain that `throws` are too few.
pub fn could_clear(world: &World, throws: u32) -> bool {
    let grid = world.board.grid();
    let tops = columns(grid).filter(|column| column.item.bar.is_none());
    let needed: u32 = tops.map(blows_to_clear).sum();
    // A throw has one spear too, but that saves a cut only where spears can empty a thread.
    let spears_help = columns(grid).any(|column| {
        let is_hard = column.item.material == Material::Wire || column.shielded_to().is_some();
        let spears = spears_to_clear(column);
        spears > 0 && (is_hard || spears <= throws)
    });
    needed <= throws * (world.abilities().most_cuts() + u32::from(spears_help))
}

fn spears_to_clear(column: &Group<AlienColumn>) -> u32 {
    column.own_aliens().map(|alien| alien.item.hit_points).sum()
}

/// The fewest cuts and spears that could take all that hangs from a column.
fn blows_to_clear(column: &Group<AlienColumn>) -> u32 {
    let is_side = |side: &&Group<AlienColumn>| side.item.bar == Some(column.item.thread.tip);
    let sides = || columns(column).filter(is_side).filter(|side| aliens(*side).next().is_some());
    let from_below = match column.item.end {
        End::Wheel { .. } => sides().map(blows_to_clear).min().unwrap_or(0),
        _ => sides().map(blows_to_clear).sum::<u32>() + spears_to_clear(column),
    };
    match (column.item.material, column.item.end) {
        (Material::Cord { plies }, End::Garland(_)) => from_below.min(plies + 1),
        (Material::Cord { plies }, _) => from_below.min(plies),
        (Material::Wire, _) => from_below,
    }
}
