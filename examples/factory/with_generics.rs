//! A type parameter chooses the format, and `Default` is its constructor.

use crate::formats::ListFormat;

// ANCHOR: generic
pub fn export<F: ListFormat + Default>(items: &[&str]) -> Vec<String> {
    let mut format = F::default();
    items.iter().map(|item| format.line(item)).collect()
}
// ANCHOR_END: generic
