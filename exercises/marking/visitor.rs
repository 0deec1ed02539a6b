//! Sends the sight up columns, and past bombs, that are chosen at random.

use super::wiring::{Exercise, look};
use crate::game::Dice;
use crate::game::board::aliens;
use crate::game::field::{FIELD_TOP, LANE, fine};
use crate::harness::Check;
use crate::patterns::geometry::{Point, Rect};
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("it marks the aliens above the ship", marks_aliens),
    ("it marks the bombs above the ship", marks_bombs),
    ("the game draws its marks", is_drawn),
];

fn marks_aliens(dice: &mut Dice) {
    let game = trial::calm_game(&Exercise);
    let world = game.world();
    let all: Vec<_> = aliens(world.board.grid()).collect();
    for _ in 0..8 {
        // Each column has four. The eye is on one of its upper three, so the lowest is out of reach.
        let on_one = all[4 * dice.below(7) + dice.below(3)].centre();
        for eye in [Point::new(on_one.x, LANE), on_one] {
            let line = Rect::spanning(eye, Point::new(eye.x, FIELD_TOP));
            let above = all.iter().filter(|alien| alien.rect.touches(line));
            let wanted: Vec<_> = above.map(|alien| alien.centre()).collect();
            let (marks, hits) = look(world, eye);
            let is_whole = wanted.iter().all(|centre| marks.contains(centre));
            assert!(is_whole, "each alien above the ship should be marked with its centre");
            assert_eq!(marks, wanted, "an alien out of reach should be ignored");
            assert_eq!(hits, wanted.len(), "each mark, and nothing else, should be a Hit");
        }
    }
}

fn marks_bombs(dice: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    let world = game.world_mut();
    let eye = Point::new(fine(dice.between(40, 280)), LANE);
    let (before, hits_before) = look(world, eye);
    let above = Point::new(eye.x, fine(dice.between(100, 115)));
    for at in [above, above + Point::new(fine(dice.between(10, 25)), 0)] {
        trial::drop_bomb(world, at, Point::default());
    }
    let (marks, hits) = look(world, eye);
    assert!(marks.contains(&above), "a bomb above the ship should be marked");
    let added = (marks.len() - before.len(), hits - hits_before);
    assert_eq!(added, (1, 1), "of two bombs, only the one in reach should be a mark and a Hit");
}

fn is_drawn(_: &mut Dice) {
    assert!(trial::draws(&Exercise), "the marks should be drawn");
}
