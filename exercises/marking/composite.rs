//! Adds the awning to trees of several sizes, and drops a bomb on it.

use super::wiring::Exercise;
use super::work;
use crate::game::Dice;
use crate::game::board::{Group, Shield, patches};
use crate::game::field::{MIDDLE, fine};
use crate::harness::Check;
use crate::patterns::composite::Component;
use crate::patterns::geometry::Point;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("the awning is one more child of the group", is_a_child),
    ("the group's box holds it", is_in_the_box),
    ("a bomb burns it", burns),
];

/// As in the starter. An answer could change its own.
const PLACE: Point = Point::new(MIDDLE - fine(12), fine(118));

fn is_a_child(dice: &mut Dice) {
    let mut game = trial::game(&Exercise);
    let shields = game.world_mut().board.shields_mut();
    shields.children.truncate(2);
    for number in 2..trial::count(dice, 3, 9) {
        shields.children.push(Box::new(Group::new(Shield { number }, Vec::new())));
    }
    let before = shields.children.len();
    work::add_awning(shields);
    assert_eq!(shields.children.len(), before + 1, "the group should gain one child: the awning");
    let awning = &shields.children[before];
    let numbers: Vec<_> = patches(&**awning).map(|patch| patch.item.id.shield).collect();
    assert_eq!(numbers, [before; 5], "the awning should hold five patches, each with its number");
    let corner = awning.bounds().map(|rect| rect.min);
    assert_eq!(corner, Some(PLACE), "the awning should have been moved by PLACE");
}

fn is_in_the_box(_: &mut Dice) {
    let game = trial::game(&Exercise);
    let shields = game.world().board.shields();
    let boxes = shields.bounds().zip(shields.children[2].bounds());
    assert!(
        boxes.is_some_and(|(all, awning)| all.holds(awning)),
        "the group's box should hold the awning, or no bomb will ever look inside for it"
    );
}

fn burns(dice: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    let above = PLACE + Point::new(fine(dice.between(2, 22)), -fine(7));
    trial::drop_bomb(game.world_mut(), above, Point::new(0, fine(1)));
    trial::wait(&mut game, 10);
    let hole = game.world().board.shields().hole_near(2, 0);
    assert!(hole.is_some(), "a bomb should burn the awning");
}
