//! Gives the aliens random points, and asks for the prize.

use super::wiring::Exercise;
use super::work;
use crate::content::assets;
use crate::game::board::{Fate, Group, Piece, aliens, for_each_alien};
use crate::game::ids::AlienId;
use crate::game::{Dice, Game};
use crate::harness::Check;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("the prize is worth most", is_worth_most),
    ("of equals, it is the lowest", is_the_lowest),
    ("guarded and taken aliens are left out", leaves_some_out),
    ("it is found at any depth", is_found_deep),
    ("the game draws its ring", is_drawn),
];

fn prize(grid: &dyn Piece) -> Option<AlienId> {
    work::prize(grid).map(|alien| alien.item.id)
}

/// Gives each alien under 100 points, and then the `chosen` ones these points.
fn set_points(grid: &mut dyn Piece, dice: &mut Dice, chosen: &[(AlienId, u32)]) {
    for_each_alien(grid, |alien| {
        let given = chosen.iter().find(|(id, _)| *id == alien.item.id);
        alien.item.points = given.map_or(dice.below(100) as u32, |(_, points)| *points);
    });
}

fn finds_any_alien(mut game: Game, dice: &mut Dice, message: &str) {
    let grid = game.world_mut().board.grid_mut();
    for_each_alien(grid, |alien| alien.item.guarded = false);
    for id in aliens(grid).map(|alien| alien.item.id).collect::<Vec<_>>() {
        set_points(grid, dice, &[(id, 100)]);
        assert_eq!(prize(grid), Some(id), "{message}");
    }
}

fn is_worth_most(dice: &mut Dice) {
    let game = trial::calm_game(&Exercise);
    let empty = Group::new(game.world().board.grid().item.clone(), Vec::new());
    assert_eq!(prize(&empty), None, "an empty grid should have no prize");
    finds_any_alien(game, dice, "the prize should be the alien with the most points");
}

fn is_the_lowest(dice: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    let grid = game.world_mut().board.grid_mut();
    // There are seven columns of four. The lower alien is met first in one pair, and last in one.
    let ids: Vec<_> = aliens(grid).map(|alien| alien.item.id).collect();
    let low = ids[4 * trial::count(dice, 1, 5) + 3];
    for high in [ids[dice.below(2)], ids[24 + dice.below(2)]] {
        set_points(grid, dice, &[(low, 100), (high, 100)]);
        assert_eq!(prize(grid), Some(low), "of two with the same points, the lower should win");
    }
}

fn leaves_some_out(dice: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    let grid = game.world_mut().board.grid_mut();
    let mut ids: Vec<_> = aliens(grid).map(|alien| alien.item.id).collect();
    let [best, next] = [(); 2].map(|()| ids.swap_remove(dice.below(ids.len())));
    set_points(grid, dice, &[(best, 200), (next, 100)]);
    grid.change_alien(best, |alien| alien.item.guarded = true);
    assert_eq!(prize(grid), Some(next), "an alien that is guarded should be left out");
    grid.change_alien(best, |alien| alien.item.guarded = false);
    grid.change_alien(best, |alien| alien.item.fate = Some(Fate::Speared));
    assert_eq!(prize(grid), Some(next), "an alien that has been taken should be left out");
}

fn is_found_deep(dice: &mut Dice) {
    // This level's boss, the Tangle, hangs columns from columns.
    let game = trial::start_level(&assets::file("levels/midnight-6.toml"));
    finds_any_alien(game, dice, "it should find an alien in a column that hangs from a column");
}

fn is_drawn(_: &mut Dice) {
    assert!(trial::draws(&Exercise), "the ring should be drawn");
}
