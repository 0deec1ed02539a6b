//! Text from files that people save, and text that is safe to print.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

/// Reads UTF-8, or UTF-16 with its byte-order mark. Lines end with `\n`.
pub fn read(path: &Path) -> Result<String> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}

pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    toml::from_str(&read(path)?).with_context(|| path.display().to_string())
}

/// With every control character but the line end written out, so that a terminal obeys none.
pub fn printable(text: &str) -> String {
    let shown = |it: char| match it {
        '\n' | '\t' => it.to_string(),
        _ if it.is_control() => it.escape_default().to_string(),
        _ => it.to_string(),
    };
    text.chars().map(shown).collect()
}

/// At most `most` characters from the start, and a note if there were more.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}\n(and more)", &text[..end]),
        None => text.to_owned(),
    }
}
