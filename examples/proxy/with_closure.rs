//! The standard library's `LazyCell` is a ready-made proxy, which runs a closure on first use.

use std::cell::LazyCell;
use std::ops::Deref;

use crate::disk::{Disk, LANGUAGES};
use crate::with_pattern::WordList;

// ANCHOR: lazy-cell
pub fn start(disk: &Disk) -> [impl Deref<Target = WordList>; 3] {
    LANGUAGES.map(|language| LazyCell::new(move || WordList::load(language, disk)))
}
// ANCHOR_END: lazy-cell
