//! The change request: a new state, written without editing the book or its other states.

use crate::with_pattern::{BookState, Next, OnShelf};

// ANCHOR: change
pub struct OnDisplay;

impl BookState for OnDisplay {
    fn name(&self) -> &'static str {
        "OnDisplay"
    }

    fn end_week(&mut self, _late_fees: &mut u32) -> Next {
        Some(Box::new(OnShelf))
    }
}
// ANCHOR_END: change
