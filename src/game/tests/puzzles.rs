//! A level with a limit of throws.

use super::scenario::{NONE, RIGHT, Scenario, THROW, setup};
use crate::game::board::aliens;
use crate::game::{Game, Input, Outcome, Setup};

const LIVELY: &str = "throws = 2\nreach = 40\npay_out = 5\nattack_every = 0.1\nsway = 'ripple'";

#[test]
fn a_puzzle_is_found_at_rest_and_nothing_moves_until_the_missile_does() {
    let hang = "hang = [{ x = 60, slide = 30, moths = 'O' }, { x = 250, device = 'pulley', left = 'A', right = 'S' }]";
    let mut game = Game::new(&setup(LIVELY, &[&format!("C H L; {hang}")]));
    let places =
        |game: &Game| aliens(game.world().board.grid()).map(|it| it.centre()).collect::<Vec<_>>();
    let at_first = places(&game);
    (0..2000).for_each(|_| game.tick(Input::default()));
    assert_eq!((places(&game), game.world().board.bombs().iter().count()), (at_first, 0));
}

#[test]
fn an_anchor_travels_while_the_missile_is_out_and_then_goes_back() {
    let mut scenario =
        Scenario::hanging("throws = 2", "{ x = 60, slide = 30, lap = 4, moths = 'D' }");
    assert!(scenario.throw_from(250, NONE).place_of('D').x > 80);
    assert_eq!(scenario.wait(30).place_of('D').x, 60);
}

#[test]
fn holding_throw_spends_one_throw() {
    assert_eq!(Scenario::with(LIVELY, "D . D").hold(THROW, 600).world().throws_left(), Some(1));
}

#[test]
fn it_is_lost_when_the_last_throw_is_home_and_won_if_that_throw_clears_it() {
    let mut lost = Scenario::with(LIVELY, "D");
    assert_eq!(lost.throw_from(20, NONE).wait(100).game.outcome(), None);
    lost.throw_from(20, NONE).wait(1).hold(THROW, 1).wait(40);
    assert_eq!((lost.game.outcome(), lost.world().tally.throws()), (Some(Outcome::Lost), 2));
    let mut won = Scenario::with(LIVELY, "D");
    assert_eq!(
        won.throw_from(20, NONE).throw_from(145, RIGHT).wait(100).game.outcome(),
        Some(Outcome::Cleared)
    );
}

#[test]
fn two_ships_share_the_throws() {
    let mut scenario = Scenario::from(&Setup { players: 2, ..setup("throws = 1", &["D"]) });
    assert_eq!(scenario.tick(Input([THROW; 2])).world().tally.throws(), 1);
}
