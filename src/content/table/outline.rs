//! Which keys a file sets and on which lines, so that a warning can point at one.

use toml_edit::Item;

use super::{TableReader, read_file};
use crate::content::{Problem, Source};

/// A key as it is written in a file.
#[derive(Debug)]
pub struct WrittenKey {
    /// In lower case.
    pub name: String,
    pub line: usize,
    /// Its value, if that is text.
    pub text: String,
}

/// The keys of one table.
#[derive(Debug, Default)]
pub struct WrittenKeys {
    file: String,
    keys: Vec<WrittenKey>,
}

impl WrittenKeys {
    pub fn line_of(&self, name: &str) -> Option<usize> {
        self.keys.iter().find(|key| key.name == name).map(|key| key.line)
    }

    /// A warning on the line of each key for which `cause` gives one.
    pub fn warnings(&self, cause: impl Fn(&WrittenKey) -> Option<String>) -> Vec<Problem> {
        let warn = |key: &WrittenKey| Some(Problem::on_line(&self.file, key.line, cause(key)?));
        self.keys.iter().filter_map(warn).collect()
    }
}

#[derive(Debug, Default)]
pub struct Outline {
    pub top: WrittenKeys,
    /// Those of each `[[list]]` table, in order.
    pub list: Vec<WrittenKeys>,
}

/// A file that is not TOML has no keys. Its faults are left to its own reader.
pub fn outline(source: &Source, list: &'static str) -> Outline {
    /// More of each than a sound file has.
    const MAX_OF_EACH: usize = 64;
    let keys = |table: &mut TableReader<'_, '_>| {
        let written = |(name, value): (&str, &Item)| WrittenKey {
            name: name.to_lowercase(),
            line: source.line_at(table.key_start(name)),
            text: value.as_str().unwrap_or_default().trim().to_owned(),
        };
        let keys = table.table.iter().take(MAX_OF_EACH).map(written).collect();
        WrittenKeys { file: source.file.clone(), keys }
    };
    let mut outline = Outline::default();
    let _faults = read_file(source, u32::MAX, |table| {
        outline = Outline { top: keys(table), list: table.tables(list, MAX_OF_EACH, keys) };
    });
    outline
}
