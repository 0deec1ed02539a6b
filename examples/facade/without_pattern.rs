//! Each client calls the parts of the subsystem itself.

use crate::subsystem::{Index, is_common, split_words};

// ANCHOR: clients
pub fn save_note(index: &mut Index, note: u32, text: &str) {
    let mut words = split_words(text);
    words.retain(|word| !is_common(word));
    index.insert(note, words);
}

pub fn search_notes(index: &Index, query: &str) -> Vec<u32> {
    let mut words = split_words(query);
    words.retain(|word| !is_common(word));
    index.look_up(&words)
}
// ANCHOR_END: clients
