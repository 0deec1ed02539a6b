//! The Gang of Four's Factory Method: the type of the exporter chooses the format.

use crate::formats::{Bullets, ListFormat};
use crate::numbers::Numbers;

// ANCHOR: factory-method
pub trait Exporter {
    /// The factory method.
    fn create_format(&self) -> Box<dyn ListFormat>;

    fn export(&self, items: &[&str]) -> Vec<String> {
        let mut format = self.create_format();
        items.iter().map(|item| format.line(item)).collect()
    }
}

pub struct EmailExporter;

impl Exporter for EmailExporter {
    fn create_format(&self) -> Box<dyn ListFormat> {
        Box::new(Bullets)
    }
}

pub struct PaperExporter;

impl Exporter for PaperExporter {
    fn create_format(&self) -> Box<dyn ListFormat> {
        Box::new(Numbers { count: 0 })
    }
}
// ANCHOR_END: factory-method
