//! The products: ways to write one line of a shopping list.

// ANCHOR: product
pub trait ListFormat {
    fn line(&mut self, item: &str) -> String;
}
// ANCHOR_END: product

#[derive(Default)]
pub struct Bullets;

impl ListFormat for Bullets {
    fn line(&mut self, item: &str) -> String {
        format!("- {item}")
    }
}

pub struct Checkboxes;

impl ListFormat for Checkboxes {
    fn line(&mut self, item: &str) -> String {
        format!("[ ] {item}")
    }
}
