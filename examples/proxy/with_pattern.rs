//! The editor uses any `Dictionary`. A proxy loads the real one when a word is first looked up.

use std::cell::OnceCell;
use std::collections::HashSet;

use crate::disk::{Disk, LANGUAGES};

// ANCHOR: subject
pub trait Dictionary {
    fn language(&self) -> &str;
    fn contains(&self, word: &str) -> bool;
}

pub fn mistakes<'a>(dictionary: &impl Dictionary, text: &'a str) -> Vec<&'a str> {
    text.split(' ').filter(|word| !dictionary.contains(word)).collect()
}
// ANCHOR_END: subject

pub fn menu(dictionaries: &[impl Dictionary]) -> Vec<&str> {
    dictionaries.iter().map(Dictionary::language).collect()
}

pub struct WordList {
    language: &'static str,
    words: HashSet<String>,
}

impl WordList {
    pub fn load(language: &'static str, disk: &Disk) -> Self {
        Self { language, words: disk.read_words(language) }
    }
}

// ANCHOR: real
impl Dictionary for WordList {
    fn language(&self) -> &str {
        self.language
    }

    fn contains(&self, word: &str) -> bool {
        self.words.contains(word)
    }
}
// ANCHOR_END: real

// ANCHOR: proxy
pub struct LazyWordList<'a> {
    language: &'static str,
    disk: &'a Disk,
    real: OnceCell<WordList>,
}

impl Dictionary for LazyWordList<'_> {
    fn language(&self) -> &str {
        self.language
    }

    fn contains(&self, word: &str) -> bool {
        self.real.get_or_init(|| WordList::load(self.language, self.disk)).contains(word)
    }
}
// ANCHOR_END: proxy

// ANCHOR: start
pub fn start(disk: &Disk) -> [impl Dictionary; 3] {
    LANGUAGES.map(|language| LazyWordList { language, disk, real: OnceCell::new() })
}
// ANCHOR_END: start
