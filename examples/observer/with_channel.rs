//! The desk calls no observer. It sends each of them a copy of the event.

use std::sync::mpsc::{Receiver, Sender, channel};

use crate::library::{Fines, Returned};

#[derive(Default)]
pub struct Desk {
    pub senders: Vec<Sender<Returned>>,
}

// ANCHOR: channel
impl Desk {
    pub fn subscribe(&mut self) -> Receiver<Returned> {
        let (sender, receiver) = channel();
        self.senders.push(sender);
        receiver
    }

    pub fn take_back(&mut self, book: &Returned) {
        // `send` fails if the receiver was dropped, and then the desk forgets that sender.
        self.senders.retain(|sender| sender.send(*book).is_ok());
    }
}
// ANCHOR_END: channel

pub fn total_fines(books: &[Returned]) -> u32 {
    let (mut desk, mut fines) = (Desk::default(), Fines::default());
    let inbox = desk.subscribe();
    books.iter().for_each(|book| desk.take_back(book));
    // Nothing is charged until the events are read.
    for book in inbox.try_iter() {
        fines.charge(&book);
    }
    fines.total
}
