//! Other code owns each observer. The desk has a weak pointer to it.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use crate::library::{Fines, Returned};
use crate::with_pattern::ReturnObserver;

// ANCHOR: weak
#[derive(Default)]
pub struct Desk {
    pub observers: Vec<Weak<RefCell<dyn ReturnObserver>>>,
}

impl Desk {
    pub fn take_back(&mut self, book: &Returned) -> Vec<String> {
        let mut receipt = vec![format!("Returned: {}.", book.title)];
        self.observers.retain(|weak| weak.strong_count() > 0); // Forget the dropped ones.
        for observer in self.observers.iter().filter_map(Weak::upgrade) {
            observer.borrow_mut().notify(book, &mut receipt);
        }
        receipt
    }
}
// ANCHOR_END: weak

pub fn desk_with_fines() -> (Desk, Rc<RefCell<Fines>>) {
    let fines = Rc::new(RefCell::new(Fines::default()));
    let weak = Rc::downgrade(&fines);
    (Desk { observers: vec![weak] }, fines)
}

pub fn total_fines(books: &[Returned]) -> u32 {
    let (mut desk, fines) = desk_with_fines();
    for book in books {
        desk.take_back(book);
    }
    fines.borrow().total
}
