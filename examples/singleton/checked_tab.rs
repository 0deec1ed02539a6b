//! The change request: a version of `tab` that checks the title, with the same signature.

use crate::with_pattern::Dictionary;

// ANCHOR: change
pub fn tab(title: &str) -> String {
    format!("[{}]", Dictionary::instance().check(title))
}
// ANCHOR_END: change
