//! Salvages bombs that are live and stale, from pools that are full and empty.

use super::wiring::{Exercise, salvage};
use super::work;
use crate::game::field::{MIDDLE, fine};
use crate::game::{Buttons, Dice, World};
use crate::harness::Check;
use crate::patterns::geometry::Point;
use crate::patterns::object_pool::{Handle, ObjectPool, Pool};
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("a bomb leaves yarn where it was", leaves_yarn),
    ("a stale handle borrows nothing", ignores_stale_handles),
    ("an empty pool is left as it is", copes_with_an_empty_pool),
];

fn drop_bomb(world: &mut World, at: Point) -> Handle {
    trial::drop_bomb(world, at, Point::default());
    world.board.bombs().iter().find(|(_, bomb)| bomb.centre() == at).expect("it was dropped").0
}

fn leaves_yarn(dice: &mut Dice) {
    let mut game = trial::game(&Exercise);
    let world = game.world_mut();
    let places = [40, 130, 220].map(|x| Point::new(fine(x + dice.between(0, 60)), fine(110)));
    let bombs = places.map(|at| drop_bomb(world, at));
    let chosen = trial::count(dice, 1, 2);
    salvage(bombs[chosen], world);
    assert_eq!(world.board.yarn().active(), 1, "a bomb should leave one piece of yarn");
    let (handle, yarn) = world.board.yarn().iter().next().expect("there is one");
    assert_eq!(yarn.centre(), places[chosen], "the yarn should be where that bomb was");
    assert_eq!(yarn.item.handle, Some(handle), "the yarn should keep the handle of its own loan");
}

fn ignores_stale_handles(dice: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    let shot = drop_bomb(game.world_mut(), Point::new(MIDDLE, fine(dice.between(118, 124))));
    trial::hold(&mut game, Buttons { throw: true, ..Buttons::NONE }, 9);
    let world = game.world_mut();
    assert_eq!(world.board.yarn().active(), 1, "a bomb that is shot should leave its yarn");
    drop_bomb(world, Point::new(fine(40), fine(110)));
    salvage(shot, world);
    assert_eq!(world.board.yarn().active(), 1, "with a stale handle, no yarn should be borrowed");
}

fn copes_with_an_empty_pool(dice: &mut Dice) {
    let mut game = trial::game(&Exercise);
    let bomb = drop_bomb(game.world_mut(), Point::new(MIDDLE, fine(110)));
    let size = dice.below(4);
    let mut yarns = Pool::new(size);
    (0..=size).for_each(|_| work::salvage(bomb, game.world().board.bombs(), &mut yarns));
    assert_eq!(yarns.capacity(), size, "a pool with nothing left to lend should not grow");
}
