//! The storage is a type parameter, so it is chosen when the program is compiled.

use crate::with_pattern::{Statistic, Storage};

// ANCHOR: generic
pub struct Total<S>(pub S);

impl<S: Storage> Statistic for Total<S> {
    fn record(&mut self, distance: u32) {
        self.0.save(self.0.load() + distance);
    }
    // ANCHOR_END: generic
    fn value(&self) -> u32 {
        self.0.load()
    }
}
