//! Tells the observer of cuts of many sizes, and of other events.

use super::wiring::{Exercise, set_lives};
use super::work::GiftObserver;
use crate::game::Dice;
use crate::game::event::GameEvent;
use crate::harness::Check;
use crate::patterns::observer::Observer;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("a big cut wins back a life", rewards_big_cuts),
    ("nothing else does", ignores_the_rest),
    ("the observer is attached", is_attached),
];

/// The observer's answer, and how many lives it adds to one.
fn tell(event: GameEvent) -> (bool, u32) {
    let mut game = trial::game(&Exercise);
    set_lives(game.world_mut(), 1);
    let answer = Observer::notify(&GiftObserver, &event, game.world_mut());
    (answer, game.world().tally.lives().saturating_sub(1))
}

fn rewards_big_cuts(dice: &mut Dice) {
    for aliens in [3, 4, dice.between(5, 20) as u32, dice.between(21, 90) as u32] {
        let (answer, gained) = tell(trial::cut(aliens));
        assert_eq!(gained, 1, "a cut of {aliens} aliens should win back one life");
        assert!(answer, "the observer should answer `true` to a cut of {aliens} aliens");
    }
}

fn ignores_the_rest(_: &mut Dice) {
    for aliens in 0..3 {
        let found = tell(trial::cut(aliens));
        assert_eq!(found, (false, 0), "a cut of {aliens} should get `false`, and win no life");
    }
    let found = tell(GameEvent::StartedMoving);
    assert_eq!(found, (false, 0), "any other event should get `false`, and win no life");
}

fn is_attached(dice: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    trial::announce(&mut game, trial::cut(dice.between(3, 4) as u32));
    let gained = game.world().tally.lives() - 1;
    assert_eq!(gained, 1, "`listen` should attach the observer once, so that a cut wins one life");
}
