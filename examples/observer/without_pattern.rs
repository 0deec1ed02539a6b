//! The desk calls each part of the library by name.

use crate::library::{Fines, Reservations, Returned};

// ANCHOR: desk
pub struct Desk {
    pub fines: Fines,
    pub reservations: Reservations,
}

impl Desk {
    pub fn take_back(&mut self, book: &Returned) -> Vec<String> {
        let mut receipt = vec![format!("Returned: {}.", book.title)];
        receipt.extend(self.fines.charge(book));
        receipt.extend(self.reservations.hold(book));
        receipt
    }
}
// ANCHOR_END: desk
