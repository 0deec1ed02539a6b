//! Which of the built-in puzzles can be played. Three unsolved ones are open at a time, so that one
//! hard puzzle stops nobody.

use std::sync::Arc;

use crate::content::Level;
use crate::game::{self, Setup};
use crate::storage::Progress;

pub const PER_PAGE: usize = 8;
const OPEN_AT_ONCE: usize = 3;

pub struct Page {
    pub title: &'static str,
    /// How many unlock it.
    pub medals: u32,
}

pub const PAGES: [Page; 3] = [
    Page { title: "The cut alone", medals: 0 },
    Page { title: "One device each", medals: 3 },
    Page { title: "Devices together", medals: 9 },
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// In so few throws.
    Solved(u32),
    Open,
    /// It opens when an earlier one is solved.
    Waiting,
    /// Its page needs so many medals.
    Locked(u32),
}

impl Standing {
    pub fn can_be_played(self) -> bool {
        matches!(self, Self::Solved(_) | Self::Open)
    }
}

pub fn all() -> &'static [Arc<Level>] {
    &game::built_in().puzzles
}

pub fn place_of(level: &Level) -> Option<usize> {
    all().iter().position(|it| std::ptr::eq(&**it, level))
}

/// A puzzle is for one shuttle, and the same on every difficulty.
pub fn setup(index: usize) -> Setup {
    Setup::of_level(game::built_in(), Arc::clone(&all()[index]))
}

/// How each puzzle stands.
pub fn standings(progress: &Progress) -> Vec<Standing> {
    let (medals, mut open) = (progress.medal_count(), 0);
    let standing = |(index, level): (usize, &Arc<Level>)| {
        let needs = PAGES[(index / PER_PAGE).min(PAGES.len() - 1)].medals;
        match progress.fewest_throws(&level.id) {
            Some(throws) => Standing::Solved(throws),
            None if medals < needs => Standing::Locked(needs),
            None if open == OPEN_AT_ONCE => Standing::Waiting,
            None => {
                open += 1;
                Standing::Open
            }
        }
    };
    all().iter().enumerate().map(standing).collect()
}

/// The first unsolved one that is open, from `index` on and then round from the start.
pub fn next_open(index: usize, progress: &Progress) -> Option<usize> {
    let standings = standings(progress);
    (index..standings.len()).chain(0..index).find(|&it| standings.get(it) == Some(&Standing::Open))
}
