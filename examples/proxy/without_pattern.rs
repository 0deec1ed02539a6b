//! The editor loads every word list when it starts.

use std::collections::HashSet;

use crate::disk::{Disk, LANGUAGES};

// ANCHOR: eager
pub struct WordList {
    language: &'static str,
    words: HashSet<String>,
}

pub fn start(disk: &Disk) -> [WordList; 3] {
    LANGUAGES.map(|language| WordList { language, words: disk.read_words(language) })
}

pub fn menu(lists: &[WordList]) -> Vec<&str> {
    lists.iter().map(|list| list.language).collect()
}

pub fn mistakes<'a>(list: &WordList, text: &'a str) -> Vec<&'a str> {
    text.split(' ').filter(|word| !list.words.contains(*word)).collect()
}
// ANCHOR_END: eager
