//! A table's getters: one for each sort of value that a key can take.

use std::ops::RangeInclusive;

use toml_edit::{Array, Value};

use super::TableReader;
use crate::content::problem::{cannot_be, is_control};
use crate::content::units::Unit;

/// No key has a use for a longer list.
const MAX_LIST_LENGTH: usize = 64;

impl<'a> TableReader<'a, '_> {
    pub fn number<U: Unit>(&mut self, key: &'static str, range: RangeInclusive<f64>) -> Option<U> {
        let item = self.ask(key)?;
        self.read_number(key, item.as_value(), &range)
    }

    pub fn numbers(&mut self, key: &'static str, range: RangeInclusive<f64>) -> Option<Vec<u32>> {
        let values = self.list(key, "[1, 3]")?.iter();
        Some(values.filter_map(|value| self.read_number(key, Some(value), &range)).collect())
    }

    /// False unless it is written as `true`.
    pub fn flag(&mut self, key: &'static str) -> bool {
        let Some(item) = self.ask(key) else { return false };
        self.expect(key, item.as_bool(), "true or false, without quotes").unwrap_or(false)
    }

    /// Any text, line breaks and all.
    pub fn text(&mut self, key: &'static str) -> Option<&'a str> {
        let text = self.ask(key)?.as_str();
        self.expect(key, text, "text in quotes")
    }

    /// One line to show to a player.
    pub fn line(&mut self, key: &'static str, longest: usize) -> Option<String> {
        let line = self.text(key)?.trim();
        let cause = if line.chars().any(is_control) {
            format!("{key} holds a control character; use plain text on one line")
        } else if !(1..=longest).contains(&line.chars().count()) {
            format!("{key} must be from 1 to {longest} characters long")
        } else {
            return Some(line.to_owned());
        };
        self.report(key, cause);
        None
    }

    /// One of `choices`, spelt as it is there.
    pub fn choice(&mut self, key: &'static str, choices: &[&'static str]) -> Option<&'static str> {
        let item = self.ask(key)?;
        self.read_choice(key, item.as_value(), choices)
    }

    pub fn choices(
        &mut self,
        key: &'static str,
        choices: &[&'static str],
    ) -> Option<Vec<&'static str>> {
        let values = self.list(key, &format!("[\"{}\"]", choices.first().unwrap_or(&"")))?.iter();
        Some(values.filter_map(|value| self.read_choice(key, Some(value), choices)).collect())
    }

    fn list(&mut self, key: &'static str, example: &str) -> Option<&'a Array> {
        let list = self.ask(key)?.as_array();
        let list = self.expect(key, list, &format!("a list, such as {example}"))?;
        if list.len() > MAX_LIST_LENGTH {
            self.report(key, format!("{key} is over the limit of {MAX_LIST_LENGTH} items"));
            return None;
        }
        Some(list)
    }

    pub(super) fn expect<T>(&mut self, key: &str, value: Option<T>, right: &str) -> Option<T> {
        if value.is_none() {
            self.report(key, format!("{key} must be {right}"));
        }
        value
    }

    fn read_number<U: Unit>(
        &mut self,
        key: &str,
        value: Option<&Value>,
        range: &RangeInclusive<f64>,
    ) -> Option<U> {
        let number = value
            .and_then(|value| value.as_float().or(value.as_integer().map(|whole| whole as f64)))
            .filter(|number| range.contains(number) && (!U::WHOLE || number.fract() == 0.0));
        let quotes = if value.is_some_and(Value::is_str) { ", without quotes" } else { "" };
        let right = || format!("{} from {} to {}{quotes}", U::COUNTS, range.start(), range.end());
        number.map(U::from_number).or_else(|| self.expect(key, None, &right()))
    }

    fn read_choice(
        &mut self,
        key: &str,
        value: Option<&Value>,
        choices: &[&'static str],
    ) -> Option<&'static str> {
        let word = self.expect(key, value.and_then(Value::as_str), "a name in quotes")?.trim();
        let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(word));
        if choice.is_none() {
            let at = value.and_then(Value::span).unwrap_or(self.span(key)).start;
            self.report_at(at, cannot_be(key, word, choices));
        }
        choice.copied()
    }
}
