//! Stands in for a slow disk with a file of words for each language. It counts the files read.

use std::cell::Cell;
use std::collections::HashSet;

pub const LANGUAGES: [&str; 3] = ["English", "French", "Swahili"];
const FILES: [&str; 3] = ["good morning friend", "bonjour mon ami", "habari za asubuhi rafiki"];

#[derive(Default)]
pub struct Disk {
    reads: Cell<usize>,
}

impl Disk {
    /// A language that has no file has no words.
    pub fn read_words(&self, language: &str) -> HashSet<String> {
        self.reads.set(self.reads.get() + 1);
        let files = LANGUAGES.into_iter().zip(FILES).filter(|(name, _)| *name == language);
        files.flat_map(|(_, text)| text.split(' ')).map(str::to_owned).collect()
    }

    pub fn reads(&self) -> usize {
        self.reads.get()
    }
}
