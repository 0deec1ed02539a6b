//! Wounds aliens of every kind, and looks at whose species they hold.

use super::wiring::Exercise;
use super::work;
use crate::game::Dice;
use crate::game::board::{Alien, aliens};
use crate::game::event::GameEvent;
use crate::harness::Check;
use crate::patterns::journal::Journal;
use crate::trial;

pub const CHECKS: &[Check] = &[
    ("a wounded Ermine shares the Plume's species", shares_the_plume),
    ("other kinds stay as they are", leaves_the_others),
];

fn shares_the_plume(dice: &mut Dice) {
    let mut game = trial::calm_game(&Exercise);
    let ermines = aliens(game.world().board.grid()).filter(|alien| alien.item.letter() == 'E');
    let ermines: Vec<_> = ermines.map(|alien| (alien.item.id, alien.centre())).collect();
    let (id, at) = ermines[dice.below(ermines.len())];
    let points = 1000 + dice.below(1000) as u32;
    game.world_mut().board.grid_mut().change_alien(id, |alien| alien.item.points = points);
    trial::announce(&mut game, GameEvent::Wounded { missile: trial::MISSILE, alien: id, at });

    let board = &game.world().board;
    let alien = &board.grid().alien(id).expect("the alien should keep its id").item;
    let plume = board.species().get("P").expect("it is built in");
    assert_eq!(alien.letter(), 'P', "a wounded Ermine should turn into a Plume");
    assert!(std::ptr::eq(&*alien.species, plume), "it should share the species, not own a copy");
    assert_eq!(alien.points, plume.kind.points, "it should be worth the points of a Plume");
}

fn leaves_the_others(dice: &mut Dice) {
    let game = trial::game(&Exercise);
    let board = &game.world().board;
    for alien in aliens(board.grid()).filter(|alien| alien.item.letter() != 'E') {
        let mut alien = Alien { points: 1000 + dice.below(1000) as u32, ..alien.item.clone() };
        let before = (alien.letter(), alien.points);
        work::moult(&mut alien, board.species(), &mut Journal::default());
        let after = (alien.letter(), alien.points);
        assert_eq!(after, before, "an alien of another kind should keep its letter and points");
    }
}
