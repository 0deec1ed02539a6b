//! The state is a part of the book's type, so a call in the wrong state does not compile.
//!
//! Only lending and giving back are here: whether a book is overdue is not known when compiling.

// ANCHOR: typestate
pub struct OnShelf;

pub struct OnLoan {
    pub weeks_left: u32,
}

pub struct Book<S> {
    pub state: S,
}

impl Book<OnShelf> {
    pub fn lend(self) -> Book<OnLoan> {
        Book { state: OnLoan { weeks_left: 2 } }
    }
}

impl Book<OnLoan> {
    pub fn give_back(self) -> Book<OnShelf> {
        Book { state: OnShelf }
    }
}
// ANCHOR_END: typestate
