//! One type uses the subsystem, and the clients use that type.

use crate::subsystem::{Index, is_common, singular, split_words};

// ANCHOR: facade
#[derive(Default)]
pub struct NoteSearch {
    index: Index,
}

impl NoteSearch {
    pub fn add(&mut self, note: u32, text: &str) {
        self.index.insert(note, Self::prepare(text));
    }

    pub fn find(&self, query: &str) -> Vec<u32> {
        self.index.look_up(&Self::prepare(query))
    }

    fn prepare(text: &str) -> Vec<String> {
        let mut words = split_words(text);
        words.retain(|word| !is_common(word));
        words.iter().map(|word| singular(word)).collect() // The change request.
    }
}
// ANCHOR_END: facade
