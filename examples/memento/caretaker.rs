//! The caretaker has a module of its own, so the compiler stops it from reading a snapshot.

use crate::with_pattern::Crossword;

// ANCHOR: caretaker
pub fn try_then_go_back(crossword: &mut Crossword, attempt: impl FnOnce(&mut Crossword)) {
    let saved = crossword.save();
    attempt(crossword);
    crossword.restore(saved);
}
// ANCHOR_END: caretaker
