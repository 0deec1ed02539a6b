//! State: what a library book does with an event depends on whether it is in, out or overdue.

mod on_display;
#[cfg(test)]
mod tests;
mod with_pattern;
mod with_typestate;
mod without_pattern;

use on_display::OnDisplay;
use with_pattern::{Book, BookState, OnShelf};
use without_pattern::Status;

/// One event, and the method that handles it in each of the two books.
#[derive(Clone, Copy)]
struct Event {
    name: &'static str,
    by_enum: fn(&mut without_pattern::Book),
    by_pattern: fn(&mut Book),
}

const LEND: Event =
    Event { name: "lend", by_enum: without_pattern::Book::lend, by_pattern: Book::lend };
const GIVE_BACK: Event = Event {
    name: "give_back",
    by_enum: without_pattern::Book::give_back,
    by_pattern: Book::give_back,
};
const END_WEEK: Event = Event {
    name: "end_week",
    by_enum: without_pattern::Book::end_week,
    by_pattern: Book::end_week,
};

const LATE_RETURN: &[Event] = &[LEND, LEND, END_WEEK, END_WEEK, END_WEEK, GIVE_BACK];
const NEW_BOOK: &[Event] = &[LEND, END_WEEK, LEND];

/// The name of the state, and the late fees, after each event.
type History = Vec<(&'static str, u32)>;

fn run_enum(events: &[Event]) -> History {
    let mut book = without_pattern::Book { status: Status::OnShelf, late_fees: 0 };
    let step = |event: &Event| {
        (event.by_enum)(&mut book);
        (book.state_name(), book.late_fees)
    };
    events.iter().map(step).collect()
}

fn run_pattern(first: Box<dyn BookState>, events: &[Event]) -> History {
    let mut book = Book { state: first, late_fees: 0 };
    let step = |event: &Event| {
        (event.by_pattern)(&mut book);
        (book.state.name(), book.late_fees)
    };
    events.iter().map(step).collect()
}

/// The weeks that are left of a second loan.
fn run_typestate() -> u32 {
    let book = with_typestate::Book { state: with_typestate::OnShelf };
    // Remove `.give_back()`, and this line does not compile.
    book.lend().give_back().lend().state.weeks_left
}

fn print(title: &str, events: &[Event], history: History) {
    println!("{title}");
    for (event, (state, late_fees)) in events.iter().zip(history) {
        println!("  {:<9} -> {state:<9} late fees: {late_fees}", event.name);
    }
}

fn main() {
    print("With an enum:", LATE_RETURN, run_enum(LATE_RETURN));
    print("With the pattern:", LATE_RETURN, run_pattern(Box::new(OnShelf), LATE_RETURN));
    print("A new book, on display:", NEW_BOOK, run_pattern(Box::new(OnDisplay), NEW_BOOK));
    println!("With typestate, a second loan has {} weeks left.", run_typestate());
}
