//! The change request: a new operation, added with no edit to `with_pattern.rs`.

use crate::with_pattern::{Bus, StageVisitor, Taxi, Walk};

// ANCHOR: fare
#[derive(Default)]
pub struct Fare {
    pub cents: u32,
    has_ticket: bool,
}

impl StageVisitor for Fare {
    fn visit_walk(&mut self, _: &Walk) {}

    fn visit_bus(&mut self, _: &Bus) {
        self.cents += if self.has_ticket { 0 } else { 250 };
        self.has_ticket = true;
    }

    fn visit_taxi(&mut self, taxi: &Taxi) {
        self.cents += taxi.kilometres * 180;
    }
}
// ANCHOR_END: fare
