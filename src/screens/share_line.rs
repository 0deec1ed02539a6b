//! One line of plain text about a Today's Cloth, for a player to pass on.

use super::widgets::format;
use crate::game::{Difficulty, Game, today};
use crate::storage::date_of_seed;

/// What the marks mean.
pub const KEY: &str = "✓ is a cast with no spool lost, and × one that cost a spool.";

/// `Mothloom 2027-01-31 All Garlands 12,340 ✓✓×✓`, and the terms unless they are the usual ones.
pub fn of(game: &Game, is_slowed: bool) -> String {
    let (world, setup) = (game.world(), &game.world().setup);
    let (date, twist) = (date_of_seed(setup.seed), today::twist(setup.seed).name);
    let mut line = format!("Mothloom {date} {twist} {} ", format::score(world.tally.score()));
    line.extend(world.progress.wave_marks().map(|is_whole| if is_whole { '✓' } else { '×' }));
    line.truncate(line.trim_end().len());
    let unusual = [
        (setup.difficulty != Difficulty::Standard, setup.difficulty.into()),
        (setup.players > 1, format::ships(setup.players)),
        (is_slowed, "slowed"),
    ];
    let notes: Vec<&str> = unusual.into_iter().filter(|it| it.0).map(|it| it.1).collect();
    if notes.is_empty() { line } else { format!("{line} ({})", notes.join(", ")) }
}
