//! A `match` turns the name into a format.

use crate::formats::{Bullets, Checkboxes, ListFormat};

// ANCHOR: match
/// For the help text and for errors.
pub const NAMES: [&str; 2] = ["bullets", "checkboxes"];

pub fn make_format(name: &str) -> Result<Box<dyn ListFormat>, String> {
    match name {
        "bullets" => Ok(Box::new(Bullets)),
        "checkboxes" => Ok(Box::new(Checkboxes)),
        _ => Err(format!("no format {name:?}; use one of {NAMES:?}")),
    }
}
// ANCHOR_END: match
