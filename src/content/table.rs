//! Reads TOML for people: keys in any letter case, every fault noted with its line, and any key
//! that nobody asked for reported instead of ignored.

mod number_keys;
mod outline;
pub(super) mod syntax;
mod values;

use std::ops::Range;

use toml_edit::{Item, TableLike, Value};

pub(super) use self::number_keys::{NumberKeys, number_keys};
pub use self::outline::{WrittenKeys, outline};
use super::problem::{MAX_PROBLEMS, quoted, suggest};
use super::{Problem, Problems, Source, sort_by_key};

/// Reads a file with `read`, after checking that its `format` is no newer than `format`.
pub fn read_file<T>(
    source: &Source,
    format: u32,
    read: impl FnOnce(&mut TableReader<'_, '_>) -> T,
) -> Result<T, Problems> {
    let mut problems = Problems::default();
    let Some(document) = syntax::parse(source, &mut problems) else { return Err(problems) };
    let (table, asked) = (document.as_table(), Vec::new());
    let mut table =
        TableReader { source, table, at: 0, asked, is_strict: true, problems: &mut problems };
    let found = table.number::<u32>("format", 1.0..=f64::from(u32::MAX)).unwrap_or(1);
    if found > format {
        let cause = format!("format {found} needs a newer Mothloom; this one reads up to {format}");
        table.report("format", cause);
        return Err(problems);
    }
    let value = read(&mut table);
    table.finish();
    problems.in_line_order().truncated().or(value)
}

/// One table of a file. A getter gives `None` both for a missing key and for a fault, which it notes.
pub struct TableReader<'a, 'p> {
    source: &'a Source,
    table: &'a dyn TableLike,
    at: usize,
    asked: Vec<&'static str>,
    /// Whether a key that nobody asked for is a fault.
    is_strict: bool,
    problems: &'p mut Problems,
}

impl<'a> TableReader<'a, '_> {
    /// Notes a fault on the line of `key`, or at the top of the table if it has no such key.
    pub fn report(&mut self, key: &str, cause: impl Into<String>) {
        self.report_at(self.span(key).start, cause);
    }

    /// Notes a fault on the line that holds the byte at `offset`.
    pub fn report_at(&mut self, offset: usize, cause: impl Into<String>) {
        if self.problems.0.len() <= MAX_PROBLEMS {
            let line = self.source.line_at(offset);
            self.problems.0.push(Problem::on_line(&self.source.file, line, cause));
        }
    }

    /// Notes a fault if `key` is missing. `example` shows what to write.
    pub fn require(&mut self, key: &'static str, example: &str) {
        // A line that was passed over for its syntax may be this very key's.
        let was_passed_over = |problem: &Problem| {
            let line = || self.source.text.lines().nth(problem.line? - 1)?.split_once('=');
            problem.cause.starts_with(syntax::SYNTAX_ERROR)
                && line().is_some_and(|(name, _)| same_key(name.trim(), key))
        };
        if !self.has(key) && !self.problems.0.iter().any(was_passed_over) {
            self.report(key, format!("{key} is missing; add it, as in: {example}"));
        }
    }

    /// How many faults the file has shown so far.
    pub fn problem_count(&self) -> usize {
        self.problems.0.len()
    }

    pub fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    pub fn has_text(&self, key: &str) -> bool {
        self.find(key).is_some_and(Item::is_str)
    }

    /// Lets the keys that have not been asked for pass, in a table that has a worse fault.
    pub fn accept_other_keys(&mut self) {
        self.is_strict = false;
    }

    /// Notes a fault if `key` is written as a list with nothing in it.
    pub fn refuse_empty_list(&mut self, key: &str, cause: &str) {
        if self.find(key).and_then(Item::as_array).is_some_and(|list| list.is_empty()) {
            self.report(key, cause);
        }
    }

    /// Where the value of `key` is in the file.
    pub fn span(&self, key: &str) -> Range<usize> {
        self.find(key).and_then(Item::span).unwrap_or(self.at..self.at)
    }

    pub fn source(&self) -> &'a Source {
        self.source
    }

    /// Reads each `[[key]]` table, of which there may be `most`. A lone `[key]` counts as one.
    pub fn tables<T>(
        &mut self,
        key: &'static str,
        most: usize,
        mut read: impl FnMut(&mut TableReader<'a, '_>) -> T,
    ) -> Vec<T> {
        self.asked.push(key);
        let mut found: Vec<(usize, Option<&'a dyn TableLike>)> = Vec::new();
        let start = |span: Option<Range<usize>>| span.map_or(self.at, |span| span.start);
        // `[[cast]]` and `[[Cast]]` are different keys to TOML, but one list to their author.
        for (_, item) in self.table.iter().filter(|(name, _)| same_key(name, key)) {
            if let Some(tables) = item.as_array_of_tables() {
                found.extend(tables.iter().map(|table| (start(table.span()), Some(table as _))));
            } else if let Some(values) = item.as_array() {
                let inline = |value: &'a Value| value.as_inline_table().map(|table| table as _);
                found.extend(values.iter().map(|value| (start(value.span()), inline(value))));
            } else {
                found.push((start(item.span()), item.as_table_like()));
            }
        }
        sort_by_key(&mut found, |(at, _)| *at);
        if let Some((at, _)) = found.get(most) {
            self.report_at(*at, format!("this is over the limit of {most} {key}s"));
            return Vec::new();
        }
        let mut read_one = |(at, table)| {
            let Some(table) = table else {
                self.report_at(at, format!("{key} must be a table that starts with [[{key}]]"));
                return None;
            };
            Some(self.read_table(at, table, &mut read))
        };
        found.into_iter().filter_map(&mut read_one).collect()
    }

    /// Reads the one table that is the value of `key`. Any other value must be what `right` says.
    pub fn inner<T>(
        &mut self,
        key: &'static str,
        right: &str,
        read: impl FnOnce(&mut TableReader<'a, '_>) -> T,
    ) -> Option<T> {
        let table = self.ask(key)?.as_table_like();
        let table = self.expect(key, table, right)?;
        Some(self.read_table(self.span(key).start, table, read))
    }

    fn read_table<T>(
        &mut self,
        at: usize,
        table: &'a dyn TableLike,
        read: impl FnOnce(&mut TableReader<'a, '_>) -> T,
    ) -> T {
        let (source, problems) = (self.source, &mut *self.problems);
        let mut inner =
            TableReader { source, table, at, asked: Vec::new(), is_strict: true, problems };
        let value = read(&mut inner);
        inner.finish();
        value
    }

    fn find(&self, key: &str) -> Option<&'a Item> {
        self.table.iter().find(|(name, _)| same_key(name, key)).map(|(_, item)| item)
    }

    fn ask(&mut self, key: &'static str) -> Option<&'a Item> {
        self.asked.push(key);
        let table = self.table;
        if let Some((name, _)) = table.iter().filter(|(name, _)| same_key(name, key)).nth(1) {
            self.report_at(self.key_start(name), format!("{key} is given twice; keep one"));
        }
        self.find(key)
    }

    fn key_start(&self, name: &str) -> usize {
        self.table.key(name).and_then(|key| key.span()).map_or(self.at, |span| span.start)
    }

    fn finish(mut self) {
        if !self.is_strict {
            return;
        }
        let (table, asked) = (self.table, std::mem::take(&mut self.asked));
        let unknown = table.iter().filter(|(name, _)| !asked.iter().any(|key| same_key(name, key)));
        for (name, _) in unknown.take((MAX_PROBLEMS + 1).saturating_sub(self.problem_count())) {
            let cause = format!("unknown key {}; {}", quoted(name), suggest(name, &asked));
            self.report_at(self.key_start(name), cause);
        }
    }
}

fn same_key(written: &str, key: &str) -> bool {
    written.eq_ignore_ascii_case(key)
}
