//! An observer is a closure, which may borrow from the function that made it.

use crate::library::{Fines, Returned};

type Listener<'a> = Box<dyn FnMut(&Returned) + 'a>;

/// `'a` is how long the closures borrow. The desk cannot live longer than that.
#[derive(Default)]
struct Desk<'a> {
    observers: Vec<Listener<'a>>,
}

impl<'a> Desk<'a> {
    fn attach(&mut self, observer: impl FnMut(&Returned) + 'a) {
        self.observers.push(Box::new(observer));
    }

    fn take_back(&mut self, book: &Returned) {
        self.observers.iter_mut().for_each(|notify| notify(book));
    }
}

// ANCHOR: closure
pub fn total_fines(books: &[Returned]) -> u32 {
    let mut fines = Fines::default();
    let mut desk = Desk::default();
    desk.attach(|book| _ = fines.charge(book));
    books.iter().for_each(|book| desk.take_back(book));
    drop(desk); // Without this line, the next one does not compile.
    fines.total
}
// ANCHOR_END: closure
