//! The change request: a new format, added without editing the registry.

use crate::formats::ListFormat;
use crate::with_pattern::FormatRegistry;

// ANCHOR: change
pub struct Numbers {
    pub count: u32,
}

impl ListFormat for Numbers {
    fn line(&mut self, item: &str) -> String {
        self.count += 1;
        format!("{}. {item}", self.count)
    }
}

pub fn add_numbers(registry: &mut FormatRegistry) {
    registry.register("numbers", || Box::new(Numbers { count: 0 }));
}
// ANCHOR_END: change
