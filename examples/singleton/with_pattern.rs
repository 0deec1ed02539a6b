//! There is one dictionary, and any function can reach it.

use std::sync::OnceLock;

use crate::spelling::{ENGLISH, Words, mark_unknown};

// ANCHOR: singleton
pub struct Dictionary {
    // The field is private and there is no `new`, so no other module can make a second one.
    words: Words,
}

impl Dictionary {
    pub fn instance() -> &'static Dictionary {
        static INSTANCE: OnceLock<Dictionary> = OnceLock::new();
        INSTANCE.get_or_init(|| Dictionary { words: ENGLISH.split(' ').collect() })
    }

    pub fn check(&self, text: &str) -> String {
        mark_unknown(&self.words, text)
    }
}

pub fn window(title: &str, body: &str) -> String {
    format!("{} {}", top_bar(title), Dictionary::instance().check(body))
}
// ANCHOR_END: singleton

fn top_bar(title: &str) -> String {
    format!("Notes {}", tab(title))
}

fn tab(title: &str) -> String {
    format!("[{title}]")
}
