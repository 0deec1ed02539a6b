//! The desk owns a list of observers, and knows only their trait.

use crate::library::{Fines, Reservations, Returned};

// ANCHOR: subject
pub trait ReturnObserver {
    fn notify(&mut self, book: &Returned, receipt: &mut Vec<String>);
}

#[derive(Default)]
pub struct Desk {
    observers: Vec<(&'static str, Box<dyn ReturnObserver>)>,
}

impl Desk {
    pub fn attach(&mut self, name: &'static str, observer: Box<dyn ReturnObserver>) {
        self.observers.push((name, observer));
    }

    pub fn detach(&mut self, name: &str) {
        self.observers.retain(|(own_name, _)| *own_name != name);
    }

    pub fn take_back(&mut self, book: &Returned) -> Vec<String> {
        let mut receipt = vec![format!("Returned: {}.", book.title)];
        for (_, observer) in &mut self.observers {
            observer.notify(book, &mut receipt);
        }
        receipt
    }
}
// ANCHOR_END: subject

// ANCHOR: observer
impl ReturnObserver for Fines {
    fn notify(&mut self, book: &Returned, receipt: &mut Vec<String>) {
        receipt.extend(self.charge(book));
    }
}
// ANCHOR_END: observer

impl ReturnObserver for Reservations {
    fn notify(&mut self, book: &Returned, receipt: &mut Vec<String>) {
        receipt.extend(self.hold(book));
    }
}

// ANCHOR: change
struct SummerContest {
    books_read: u32,
}

impl ReturnObserver for SummerContest {
    fn notify(&mut self, _book: &Returned, receipt: &mut Vec<String>) {
        self.books_read += 1;
        receipt.push(format!("Books read this summer: {}.", self.books_read));
    }
}

pub fn start_contest(desk: &mut Desk) {
    desk.attach("contest", Box::new(SummerContest { books_read: 0 }));
}
// ANCHOR_END: change
