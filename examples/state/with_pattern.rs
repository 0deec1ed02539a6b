//! Each state is a type, and the book passes every event to its current state.

// ANCHOR: trait
/// The state to change to, or `None` to stay.
pub type Next = Option<Box<dyn BookState>>;

pub trait BookState {
    fn name(&self) -> &'static str;

    fn lend(&self) -> Next {
        None
    }

    fn give_back(&self) -> Next {
        None
    }

    fn end_week(&mut self, _late_fees: &mut u32) -> Next {
        None
    }
}
// ANCHOR_END: trait

pub struct OnShelf;

impl BookState for OnShelf {
    fn name(&self) -> &'static str {
        "OnShelf"
    }

    fn lend(&self) -> Next {
        Some(Box::new(OnLoan { weeks_left: 2 }))
    }
}

// ANCHOR: on-loan
struct OnLoan {
    weeks_left: u32,
}

impl BookState for OnLoan {
    fn name(&self) -> &'static str {
        "OnLoan"
    }

    fn give_back(&self) -> Next {
        Some(Box::new(OnShelf))
    }

    fn end_week(&mut self, _late_fees: &mut u32) -> Next {
        self.weeks_left -= 1;
        if self.weeks_left == 0 { Some(Box::new(Overdue)) } else { None }
    }
}
// ANCHOR_END: on-loan

struct Overdue;

impl BookState for Overdue {
    fn name(&self) -> &'static str {
        "Overdue"
    }

    fn give_back(&self) -> Next {
        Some(Box::new(OnShelf))
    }

    fn end_week(&mut self, late_fees: &mut u32) -> Next {
        *late_fees += 1;
        None
    }
}

// ANCHOR: context
pub struct Book {
    pub state: Box<dyn BookState>,
    pub late_fees: u32,
}

impl Book {
    pub fn end_week(&mut self) {
        if let Some(next) = self.state.end_week(&mut self.late_fees) {
            self.state = next;
        }
    }
    // ANCHOR_END: context

    pub fn lend(&mut self) {
        if let Some(next) = self.state.lend() {
            self.state = next;
        }
    }

    pub fn give_back(&mut self) {
        if let Some(next) = self.state.give_back() {
            self.state = next;
        }
    }
}
