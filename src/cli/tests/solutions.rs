//! Each puzzle's stored solution. `scripts/solve-puzzles` writes them.

use std::path::Path;

use crate::game::{Game, Outcome, Setup, built_in};
use crate::platform::desktop::Desktop;
use crate::storage::Replay;

#[test]
fn each_stored_solution_verifies_and_clears_its_puzzle_as_it_is_now() {
    assert_eq!(built_in().puzzles.len(), 24);
    for puzzle in &built_in().puzzles {
        let file = format!("tests/solutions/{}.replay", puzzle.id);
        let replay =
            Replay::read(&Desktop, &Path::new(env!("CARGO_MANIFEST_DIR")).join(&file)).unwrap();
        // A replay carries its own copy of the puzzle, so verifying it is not enough.
        let mut game = Game::new(&Setup::of_level(built_in(), puzzle.clone()));
        while let Some(input) = replay.next_input(&game) {
            game.tick(input);
        }
        assert_eq!(game.outcome(), Some(Outcome::Cleared), "{file}: run scripts/solve-puzzles");
        assert_eq!(replay.verify().unwrap().outcome, Outcome::Cleared, "{file}");
    }
}
