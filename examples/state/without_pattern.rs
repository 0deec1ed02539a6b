//! The states are an enum, and each event is a `match`.

// ANCHOR: enum
#[derive(Clone, Copy)]
pub enum Status {
    OnShelf,
    OnLoan { weeks_left: u32 },
    Overdue,
}

pub struct Book {
    pub status: Status,
    pub late_fees: u32,
}
// ANCHOR_END: enum

// ANCHOR: events
impl Book {
    pub fn lend(&mut self) {
        match self.status {
            Status::OnShelf => self.status = Status::OnLoan { weeks_left: 2 },
            Status::OnLoan { .. } | Status::Overdue => {}
        }
    }

    pub fn give_back(&mut self) {
        match self.status {
            Status::OnLoan { .. } | Status::Overdue => self.status = Status::OnShelf,
            Status::OnShelf => {}
        }
    }

    pub fn end_week(&mut self) {
        match &mut self.status {
            Status::OnShelf => {}
            Status::OnLoan { weeks_left: 1 } => self.status = Status::Overdue,
            Status::OnLoan { weeks_left } => *weeks_left -= 1,
            Status::Overdue => self.late_fees += 1,
        }
    }
    // ANCHOR_END: events

    pub fn state_name(&self) -> &'static str {
        match self.status {
            Status::OnShelf => "OnShelf",
            Status::OnLoan { .. } => "OnLoan",
            Status::Overdue => "Overdue",
        }
    }
}
