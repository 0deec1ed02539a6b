//! What medals unlock: pages of puzzles, flosses and keepsakes. The Sampler never needs one.

use std::ops::Range;

use super::puzzle_pages::PAGES;
use super::widgets::format;
use crate::game;
use crate::storage::settings::Floss;

/// Each thing that is locked at first, with the medals that it needs.
fn all() -> Vec<(u32, String)> {
    let mut all = Vec::new();
    for (number, page) in (1..).zip(PAGES) {
        all.push((page.medals, format!("puzzle page {number}")));
    }
    for floss in Floss::ALL {
        all.push((floss.medals(), format!("{} floss", floss.name())));
    }
    for keepsake in &game::built_in().rulebook.keepsakes {
        all.push((keepsake.medals, format!("the {} keepsake", keepsake.name)));
    }
    all
}

/// `Unlocked: puzzle page 2, teal floss`, if the count of medals rose past anything.
pub fn gained(counts: Range<u32>) -> Option<String> {
    let is_gained = |needs: u32| counts.start < needs && needs <= counts.end;
    let names: Vec<String> =
        all().into_iter().filter(|it| is_gained(it.0)).map(|it| it.1).collect();
    (!names.is_empty()).then(|| format!("Unlocked: {}", names.join(", ")))
}

/// `2 more medals for puzzle page 2`, unless all is unlocked.
pub fn next(medals: u32) -> Option<String> {
    let (needs, name) = all().into_iter().filter(|it| it.0 > medals).min_by_key(|it| it.0)?;
    Some(format!("{} for {name}", format::count((needs - medals) as usize, "more medal")))
}

/// `Needs 9 medals. You have 4.`, while they are too few.
pub fn lack(needs: u32, medals: u32) -> Option<String> {
    (medals < needs).then(|| format!("Needs {needs} medals from the Sampler. You have {medals}."))
}
