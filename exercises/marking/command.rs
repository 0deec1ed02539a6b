//! Burns holes at random, and checks the command and then its timer.

use super::wiring::Exercise;
use super::work::MendCommand;
use crate::game::board::patches;
use crate::game::{Dice, Game};
use crate::harness::Check;
use crate::patterns::command::Command;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("the command mends one hole", mends_one),
    ("a timer runs it every 60 ticks", repeats),
    ("the timer goes on when the shields are whole", goes_on),
];

fn holes(game: &Game) -> usize {
    patches(game.world().board.shields()).filter(|patch| patch.item.burnt).count()
}

/// Leaves the shields with exactly `count` holes, in any places.
fn set_holes(game: &mut Game, dice: &mut Dice, count: usize) {
    let shields = game.world_mut().board.shields_mut();
    let mut ids: Vec<_> = patches(shields).map(|patch| patch.item.id).collect();
    ids.iter().for_each(|id| shields.set_burnt(*id, false));
    (0..count).for_each(|_| shields.set_burnt(ids.swap_remove(dice.below(ids.len())), true));
}

fn mends_one(dice: &mut Dice) {
    let (game, count) = (&mut trial::game(&Exercise), trial::count(dice, 3, 12));
    set_holes(game, dice, count);
    for before in (0..=count).rev() {
        Command::execute(&MendCommand, game.world_mut());
        let after = before.saturating_sub(1);
        assert_eq!(holes(game), after, "MendCommand should mend one hole of the {before}");
    }
}

fn repeats(dice: &mut Dice) {
    let (game, count) = (&mut trial::calm_game(&Exercise), trial::count(dice, 4, 6));
    set_holes(game, dice, count);
    let mut mended_at = Vec::new();
    for _ in 0..count * 60 {
        let before = holes(game);
        trial::wait(game, 1);
        mended_at.extend((holes(game)..before).map(|_| game.ticks()));
    }
    let wanted: Vec<_> = (2..).map(|second| second * 60).take(count).collect();
    assert_eq!(
        mended_at, wanted,
        "a hole should be mended every 60 ticks. {count} were burnt at tick 100, and these are \
         the ticks on which one was mended"
    );
}

fn goes_on(dice: &mut Dice) {
    let game = &mut trial::calm_game(&Exercise);
    set_holes(game, dice, 0);
    trial::wait(game, dice.between(61, 200) as u32);
    set_holes(game, dice, 1);
    trial::wait(game, 60);
    assert_eq!(
        holes(game),
        0,
        "a hole that is burnt later should be mended too. Does the timer stop when there is no hole?"
    );
}
