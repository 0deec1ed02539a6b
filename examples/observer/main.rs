//! Observer: a library's desk takes a book back, and other parts of the library react.

mod library;
mod with_channel;
mod with_closure;
mod with_pattern;
mod with_weak;
mod without_pattern;

use library::{Fines, Reservations, Returned};

const BOOKS: [Returned; 3] = [
    Returned { title: "Bees", days_late: 0 },
    Returned { title: "Maps", days_late: 3 },
    Returned { title: "Tides", days_late: 1 },
];

fn plain_desk() -> without_pattern::Desk {
    without_pattern::Desk { fines: Fines::default(), reservations: Reservations(vec!["Maps"]) }
}

fn observed_desk() -> with_pattern::Desk {
    let mut desk = with_pattern::Desk::default();
    desk.attach("fines", Box::new(Fines::default()));
    desk.attach("reservations", Box::new(Reservations(vec!["Maps"])));
    desk
}

/// The contest starts before the first book, and ends before the last.
fn receipts_with_contest() -> [String; 3] {
    let mut desk = observed_desk();
    with_pattern::start_contest(&mut desk);
    let (first, second) = (desk.take_back(&BOOKS[0]), desk.take_back(&BOOKS[1]));
    desk.detach("contest");
    [first, second, desk.take_back(&BOOKS[2])].map(|receipt| receipt.join(" "))
}

fn main() {
    let (mut plain, mut observed) = (plain_desk(), observed_desk());
    println!("Without the pattern:");
    BOOKS.iter().for_each(|book| println!("  {}", plain.take_back(book).join(" ")));
    println!("With the pattern:");
    BOOKS.iter().for_each(|book| println!("  {}", observed.take_back(book).join(" ")));
    println!("With a contest, which is detached before the last book:");
    receipts_with_contest().iter().for_each(|receipt| println!("  {receipt}"));
    println!("The total of fines, read from outside the desk:");
    println!("  {} cents with a closure", with_closure::total_fines(&BOOKS));
    println!("  {} cents with a weak pointer", with_weak::total_fines(&BOOKS));
    println!("  {} cents with a channel", with_channel::total_fines(&BOOKS));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_desks_print_the_same_receipts() {
        let receipts = [
            "Returned: Bees.",
            "Returned: Maps. Pay 60 cents. It is reserved.",
            "Returned: Tides. Pay 20 cents.",
        ];
        let (mut plain, mut observed) = (plain_desk(), observed_desk());
        assert_eq!(BOOKS.map(|book| plain.take_back(&book).join(" ")), receipts);
        assert_eq!(BOOKS.map(|book| observed.take_back(&book).join(" ")), receipts);
    }

    #[test]
    fn the_contest_counts_books_until_it_is_detached() {
        let [_, second, third] = receipts_with_contest();
        assert!(second.ends_with("It is reserved. Books read this summer: 2."));
        assert_eq!(third, "Returned: Tides. Pay 20 cents.");
    }

    #[test]
    fn every_way_of_owning_an_observer_gives_the_same_total() {
        let ways = [with_closure::total_fines, with_weak::total_fines, with_channel::total_fines];
        assert_eq!(ways.map(|total_fines| total_fines(&BOOKS)), [80; 3]);
    }

    #[test]
    fn a_weak_observer_is_detached_when_it_is_dropped() {
        let (mut desk, fines) = with_weak::desk_with_fines();
        drop(fines);
        assert_eq!(desk.take_back(&BOOKS[1]), ["Returned: Maps."]);
        assert!(desk.observers.is_empty());
    }

    #[test]
    #[should_panic(expected = "already")]
    fn notifying_an_observer_that_is_borrowed_panics() {
        let (mut desk, fines) = with_weak::desk_with_fines();
        let _reading = fines.borrow();
        desk.take_back(&BOOKS[1]);
    }

    #[test]
    fn a_channel_is_detached_when_its_receiver_is_dropped() {
        let mut desk = with_channel::Desk::default();
        let kept = desk.subscribe();
        drop(desk.subscribe());
        desk.take_back(&BOOKS[0]);
        assert_eq!((desk.senders.len(), kept.try_iter().count()), (1, 1));
    }
}
