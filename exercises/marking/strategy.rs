//! Checks the fan against the task's rule, and in the game.

use super::wiring::Exercise;
use super::work::FanSway;
use crate::game::Dice;
use crate::game::rules::flow::NextWaveCommand;
use crate::game::sway::Sway;
use crate::harness::Check;
use crate::patterns::command::Command;
use crate::patterns::strategy::Strategy;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("the fan opens on odd swings", opens),
    ("it closes on even swings", closes),
    ("no column leans too far", has_a_limit),
    ("every wave of the game uses it", is_used),
];

fn lean(swing: usize, column: usize) -> i32 {
    Sway::lean(&FanSway, swing, column).0
}

/// The first two swings of a kind, and some later ones.
fn swings(dice: &mut Dice, first: usize) -> Vec<usize> {
    [0, 1].into_iter().chain((0..20).map(|_| dice.below(500))).map(|it| first + 2 * it).collect()
}

fn opens(dice: &mut Dice) {
    for swing in swings(dice, 1) {
        let leans = [0, 1, 2, 3, 4, 5, 6].map(|column| lean(swing, column));
        let fan = [-90, -60, -30, 0, 30, 60, 90];
        assert_eq!(leans, fan, "on swing {swing}, columns 0 to 6 should lean away from column 3");
    }
}

fn closes(dice: &mut Dice) {
    for swing in swings(dice, 0) {
        let column = trial::count(dice, 4, 40);
        let leans = [lean(swing, dice.below(4)), lean(swing, column)];
        assert_eq!(leans, [0, 0], "on swing {swing}, every column should hang straight");
    }
}

fn has_a_limit(dice: &mut Dice) {
    for swing in swings(dice, 1) {
        let column = trial::count(dice, 7, 200);
        assert_eq!(lean(swing, column), 100, "column {column} should lean 100 and no more");
    }
}

fn is_used(_: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    NextWaveCommand.execute(game.world_mut());
    trial::wait(&mut game, 1);
    let sway = game.world().board.grid().item.sway.get();
    assert_eq!(sway.name(), FanSway.name(), "the second wave should swing in the new way too");
}
