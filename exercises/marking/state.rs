//! Checks the dashing state alone, at many speeds, and then in the game.

use super::wiring::Exercise;
use super::work::ShipStateDashing;
use crate::game::ship::states::ShipState;
use crate::game::{Buttons, Dice};
use crate::harness::Check;
use crate::patterns::state::Transition;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("a dash goes on, at twice the speed", is_fast),
    ("a move the other way ends it", ends_on_turning),
    ("in the game, a cut starts it and a wall ends it", runs_in_the_game),
];

/// One move of a ship with this `speed` and `velocity`: how far it goes, and its next state.
fn step(speed: i32, velocity: i32, way: i32) -> (i32, &'static str) {
    let mut ship = trial::game(&Exercise).world().ships[0].ship.clone();
    (ship.item.speed, ship.item.velocity) = (speed, velocity);
    let (before, state): (_, &dyn ShipState) = (ship.centre().x, &ShipStateDashing);
    let next = if way < 0 { state.move_left(&mut ship) } else { state.move_right(&mut ship) };
    let next = if let Transition::To(next) = next { next } else { state };
    (ship.centre().x - before, next.name())
}

fn is_fast(dice: &mut Dice) {
    for (way, steps_before) in [(1, 2), (-1, 2), (1, 1), (-1, 1), (1, 0), (-1, 0)] {
        let speed = dice.between(50, 900);
        let velocity = way * steps_before * speed;
        let (moved, next) = step(speed, velocity, way);
        let ship = format!("speed {speed}, velocity {velocity}, way {way}");
        assert_eq!(
            next, "ShipStateDashing",
            "only a move the other way should end the dash ({ship})"
        );
        assert_eq!(moved, 2 * way * speed, "a dash should be at twice the speed ({ship})");
    }
}

fn ends_on_turning(dice: &mut Dice) {
    for (way, steps_before) in [(1, 2), (-1, 2), (1, 1), (-1, 1), (1, 0), (-1, 0)] {
        let speed = dice.between(50, 900);
        let velocity = -way * (steps_before * speed).max(1);
        let (moved, next) = step(speed, velocity, way);
        let ship = format!("speed {speed}, velocity {velocity}, way {way}");
        assert_eq!(next, "ShipStateReady", "a move the other way should end the dash ({ship})");
        assert_eq!(moved, way * speed, "the move that ends it should be at usual speed ({ship})");
    }
}

fn runs_in_the_game(dice: &mut Dice) {
    let left = dice.below(2) == 0;
    let buttons = Buttons { left, right: !left, ..Buttons::NONE };
    let game = &mut trial::calm_game(&Exercise);
    trial::announce(game, trial::cut(1));
    trial::hold(game, buttons, 2);
    assert_eq!(game.world().ships[0].state.current().name(), "ShipStateDashing", "it should dash");
    trial::hold(game, buttons, 90);
    let state = game.world().ships[0].state.current().name();
    assert!(state.ends_with("Wall"), "a wall should end the dash");
}
