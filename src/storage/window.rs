//! `window.json`: the size that the player gave the window.
//!
//! It is not among the settings, which people share between machines with different screens.

use serde::{Deserialize, Serialize};

use super::reading::{Parsed, lenient_text, refuse_newer};
use crate::content::Problem;

const FORMAT: u64 = 1;

/// In the screen's own units, which on a high-DPI screen may not be pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
    /// The width and height are then those to go back to.
    pub maximised: bool,
}

#[derive(Serialize, Deserialize)]
struct WindowFile {
    format: u64,
    #[serde(flatten)]
    size: Option<WindowSize>,
}

/// A garbled file is only a forgotten size, and not worth setting aside.
pub fn read(file: &str, bytes: &[u8]) -> Result<Parsed<Option<WindowSize>>, Problem> {
    let text = lenient_text(file, bytes, &mut Vec::new()).text;
    let found = serde_json::from_slice::<WindowFile>(text.as_bytes()).ok();
    refuse_newer(file, found.as_ref().map_or(FORMAT, |found| found.format), FORMAT)?;
    let value = found.and_then(|found| found.size);
    Ok(Parsed { value, damage: Vec::new(), warnings: Vec::new() })
}

pub fn write(size: Option<WindowSize>) -> String {
    serde_json::to_string(&WindowFile { format: FORMAT, size }).expect("it holds only numbers")
        + "\n"
}
