//! The parts of a text search. Each does one job, and knows nothing of the others.

use std::collections::{BTreeSet, HashMap};

/// The words of `text`, in lower case.
pub fn split_words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

/// Whether a word is too common to search for.
pub fn is_common(word: &str) -> bool {
    ["a", "and", "the"].contains(&word)
}

/// Removes a plural's `s`. That is enough English for an example.
pub fn singular(word: &str) -> String {
    word.trim_suffix('s').to_owned()
}

/// For each word, the numbers of the notes that have it.
#[derive(Default)]
pub struct Index(HashMap<String, BTreeSet<u32>>);

impl Index {
    pub fn insert(&mut self, note: u32, words: Vec<String>) {
        for word in words {
            self.0.entry(word).or_default().insert(note);
        }
    }

    /// The notes that have any of `words`, in order.
    pub fn look_up(&self, words: &[String]) -> Vec<u32> {
        let notes = words.iter().filter_map(|word| self.0.get(word)).flatten().copied();
        BTreeSet::from_iter(notes).into_iter().collect()
    }
}
