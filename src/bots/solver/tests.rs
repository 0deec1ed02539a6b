//! The solver, and what it says of the built-in puzzles.

use std::sync::Arc;

use super::{Limits, Unsolved, solve};
use crate::content::{Level, Source};
use crate::game::{Game, Outcome, Setup, built_in};

fn puzzle(throws: u32, cast: &str) -> Setup {
    let source = Source::new("p", &format!("name = 'P'\nthrows = {throws}\n[[cast]]\n{cast}"));
    Setup::of_level(built_in(), Arc::new(Level::parse("p", &source, &built_in().rulebook).unwrap()))
}

const FOUR: &str = "depth = 70\nmoths = '''D D . . . D D\nD D . . . D D'''";

#[test]
fn its_buttons_clear_the_puzzle_in_the_real_game() {
    let solution = solve(&puzzle(2, FOUR), Limits::default(), &|_| {}).unwrap();
    let mut game = Game::new(&puzzle(2, FOUR));
    solution.inputs.iter().for_each(|&input| game.tick(input));
    assert_eq!((game.outcome(), solution.throws.len()), (Some(Outcome::Cleared), 2));
    assert!(
        solution.throws.iter().all(|(throw, window)| throw.tug.is_none() && window.stitches >= 8)
    );
}

#[test]
fn it_tells_a_puzzle_with_no_solution_from_one_that_it_gave_up_on() {
    assert_eq!(
        solve(&puzzle(1, FOUR), Limits::default(), &|_| {}).err(),
        Some(Unsolved::NoSolution)
    );
    let limits = Limits { ticks: 1, ..Limits::default() };
    assert_eq!(solve(&puzzle(2, FOUR), limits, &|_| {}).err(), Some(Unsolved::GaveUp));
}

#[test]
fn it_counts_on_a_spear_as_well_as_two_cuts() {
    let cast = "hang = [{ x = 60, drop = 8, cord = 'wire', moths = 'D' }, { x = 84, drop = 80, moths = 'DD' }, { x = 108, drop = 90, moths = 'DD' }]";
    assert!(solve(&puzzle(1, cast), Limits::default(), &|_| {}).is_ok());
}

#[test]
fn every_built_in_puzzle_takes_all_its_throws_and_each_may_be_a_little_off() {
    assert_eq!(built_in().puzzles.len(), 24);
    for puzzle in &built_in().puzzles {
        let solution =
            solve(&Setup::of_level(built_in(), puzzle.clone()), Limits::default(), &|_| {});
        let throws = solution.unwrap_or_else(|why| panic!("{}: {why:?}", puzzle.id)).throws;
        assert_eq!(Some(throws.len() as u32), puzzle.throws, "{}", puzzle.id);
        for (throw, window) in throws {
            assert!(
                window.stitches >= 8 && window.ticks.is_none_or(|it| it >= 4),
                "{}: {throw}",
                puzzle.id
            );
        }
    }
}

#[test]
fn a_quarter_of_the_built_in_puzzles_have_no_solution_without_the_tug() {
    let limits = Limits { may_tug: false, ..Limits::default() };
    let needs_tug = |puzzle: &&Arc<Level>| {
        solve(&Setup::of_level(built_in(), Arc::clone(puzzle)), limits, &|_| {}).err()
            == Some(Unsolved::NoSolution)
    };
    assert_eq!(built_in().puzzles.iter().filter(needs_tug).take(6).count(), 6);
}
