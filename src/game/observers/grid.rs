//! Wounds aliens, wears threads, and winds a column back up from the bottom.

use crate::game::World;
use crate::game::board::{
    AlienColumn, End, Garland, Group, aliens, for_each_alien, for_each_column,
};
use crate::game::event::{Cut, GameEvent};
use crate::game::field::fine;
use crate::game::rules::boss_fight;
use crate::game::rules::devices::{GARLAND_HOLDS, PartGarlandCommand};
use crate::game::thread::Material;
use crate::patterns::observer::Observer;

pub struct GridObserver;

impl Observer<GameEvent, World> for GridObserver {
    fn notify(&self, event: &GameEvent, world: &mut World) -> bool {
        let (grid, now) = (world.board.grid_mut(), Some(world.clock.now()));
        match *event {
            GameEvent::Wounded { alien, .. } => {
                grid.change_alien(alien, |alien| alien.item.hit_points -= 1);
                if let Some(column) = grid.column_of(alien).map(|column| column.item.number) {
                    grid.change_column(column, |column| column.item.struck_at = now);
                }
                boss_fight::answer_wound(world, alien);
            }
            GameEvent::HitWire { column, .. } => {
                grid.change_column(column, |column| column.item.struck_at = now);
            }
            GameEvent::Frayed { column, .. } => grid.change_column(column, |column| {
                column.item.struck_at = now;
                if let Material::Cord { plies } = &mut column.item.material {
                    *plies -= 1;
                    column.item.is_frayed = true;
                }
            }),
            GameEvent::Cut(Cut { column, at, .. }) => for_each_column(grid, |each| {
                if each.item.number != column {
                    return startle(each, at.x);
                }
                (each.item.struck_at, each.item.is_cut) = (now, true);
                if let End::Garland(Garland { cut_at: cut_at @ None, .. }) = &mut each.item.end {
                    *cut_at = Some(at.x);
                    world.schedule.after(GARLAND_HOLDS, PartGarlandCommand { column });
                }
            }),
            GameEvent::ReachedBottom { column, .. } => {
                let top_row = grid.item.top_row;
                grid.change_column(column, |column| wind_up(column, top_row));
            }
            GameEvent::HitBlocked { .. } => for_each_alien(grid, |alien| alien.item.end_dive()),
            _ => return false,
        }
        true
    }
}

/// Sends a column's top alien back to the top row, and the rest up as far.
fn wind_up(column: &mut Group<AlienColumn>, top_row: i32) {
    const LEAST: i32 = fine(40);
    if let End::Garland(garland) = &mut column.item.end {
        garland.winding = (garland.sag - top_row).max(LEAST);
        return;
    }
    let top_row = column.item.thread.line.anchor.y + top_row;
    let climb = aliens(column).next().map_or(0, |top| top.rest_y() - top_row).max(LEAST);
    for_each_alien(column, |alien| alien.item.slack = -climb);
}

/// Hauls a column up, if one of its aliens does that when there is a cut at `x`.
fn startle(column: &mut Group<AlienColumn>, x: i32) {
    const BARE: i32 = fine(10);
    let behaviours = column.own_aliens().flat_map(|alien| {
        let distance = (alien.centre().x - x).abs();
        alien.item.species.behaviours.iter().map(move |slot| slot.get().climb(distance))
    });
    let wanted = behaviours.max().unwrap_or(0);
    if wanted > 0 && column.item.thread.curves.is_none() {
        let top = aliens(column).map(|alien| alien.rest_y() + alien.item.slack).min().unwrap_or(0);
        let climb = wanted.min(top - column.item.thread.line.anchor.y - BARE).max(0);
        for_each_alien(column, |alien| alien.item.slack -= climb);
        column.item.was_startled = true;
    }
}
