//! A registry: one table from name to constructor.

use std::collections::BTreeMap;

use crate::formats::{Bullets, Checkboxes, ListFormat};

// ANCHOR: registry
type Constructor = fn() -> Box<dyn ListFormat>;

#[derive(Default)]
pub struct FormatRegistry {
    constructors: BTreeMap<&'static str, Constructor>,
}

impl FormatRegistry {
    pub fn register(&mut self, name: &'static str, constructor: Constructor) {
        self.constructors.insert(name, constructor);
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.constructors.keys().copied().collect()
    }

    pub fn make(&self, name: &str) -> Result<Box<dyn ListFormat>, String> {
        match self.constructors.get(name) {
            Some(constructor) => Ok(constructor()),
            None => Err(format!("no format {name:?}; use one of {:?}", self.names())),
        }
    }
}
// ANCHOR_END: registry

// ANCHOR: standard
pub fn standard_formats() -> FormatRegistry {
    let mut registry = FormatRegistry::default();
    registry.register("bullets", || Box::new(Bullets));
    registry.register("checkboxes", || Box::new(Checkboxes));
    registry
}
// ANCHOR_END: standard
