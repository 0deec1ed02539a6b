//! The caller makes a dictionary, and lends it to each function that needs it.

use crate::spelling::{Words, mark_unknown};

// ANCHOR: editor
pub struct Dictionary {
    words: Words,
}

impl Dictionary {
    pub fn new(list: &'static str) -> Self {
        Self { words: list.split(' ').collect() }
    }

    pub fn check(&self, text: &str) -> String {
        mark_unknown(&self.words, text)
    }
}

pub fn window(dictionary: &Dictionary, title: &str, body: &str) -> String {
    format!("{} {}", top_bar(title), dictionary.check(body))
}

fn top_bar(title: &str) -> String {
    format!("Notes {}", tab(title))
}

fn tab(title: &str) -> String {
    format!("[{title}]")
}
// ANCHOR_END: editor
