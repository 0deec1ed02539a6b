//! What every way shares: the event, and two parts of a library that care about it.

/// A reader has brought a book back.
#[derive(Clone, Copy)]
pub struct Returned {
    pub title: &'static str,
    pub days_late: u32,
}

const CENTS_A_DAY: u32 = 20;

#[derive(Default)]
pub struct Fines {
    pub total: u32,
}

impl Fines {
    /// Charges for a late book, and gives a line for the receipt.
    pub fn charge(&mut self, book: &Returned) -> Option<String> {
        let cents = book.days_late * CENTS_A_DAY;
        self.total += cents;
        (cents > 0).then(|| format!("Pay {cents} cents."))
    }
}

/// The titles that other readers are waiting for.
pub struct Reservations(pub Vec<&'static str>);

impl Reservations {
    /// Keeps a reserved book for the next reader, and gives a line for the receipt.
    pub fn hold(&mut self, book: &Returned) -> Option<String> {
        let place = self.0.iter().position(|&title| title == book.title)?;
        self.0.remove(place);
        Some("It is reserved.".into())
    }
}
