//! The words that the editor knows, and how it marks the others.

use std::collections::HashSet;

pub type Words = HashSet<&'static str>;

/// A real list would have many thousands of words, and would be slow to load.
pub const ENGLISH: &str = "buy call for list milk monday the dentist";

/// Puts a question mark after each word of `text` that is not in `words`.
pub fn mark_unknown(words: &Words, text: &str) -> String {
    let mark = |word| if words.contains(word) { String::from(word) } else { format!("{word}?") };
    text.split(' ').map(mark).collect::<Vec<_>>().join(" ")
}
