//! Messages that wait for a reader who may be slow. The queue is bounded, and adding never waits.
//!
//! Clients send again what was lost, so a binary message that does not fit is dropped. A text
//! replaces the earlier ones that start with the same word, so when texts pile up the last of each
//! is kept.

use std::collections::{HashSet, VecDeque};
use std::sync::{Mutex, MutexGuard};

use tokio::sync::Notify;

use crate::net::Message;

/// Roughly what a message costs in memory besides its bytes.
const OVERHEAD: usize = 64;

pub struct Queue {
    /// In bytes. Texts may take a quarter as much again.
    limit: usize,
    contents: Mutex<Contents>,
    changed: Notify,
}

#[derive(Default)]
struct Contents {
    messages: VecDeque<Message>,
    weight: usize,
    is_closed: bool,
}

impl Queue {
    pub fn new(limit: usize) -> Self {
        Self { limit, contents: Mutex::default(), changed: Notify::new() }
    }

    pub fn push(&self, message: Message) {
        let mut contents = self.contents();
        let total = contents.weight + weight(&message);
        if contents.is_closed || matches!(message, Message::Binary(_)) && total > self.limit {
            return;
        }
        contents.messages.push_back(message);
        contents.weight = total;
        if total > self.limit + self.limit / 4 {
            contents.keep_last_texts(self.limit);
        }
        self.changed.notify_one();
    }

    pub fn pop(&self) -> Option<Message> {
        let mut contents = self.contents();
        let message = contents.messages.pop_front()?;
        contents.weight -= weight(&message);
        Some(message)
    }

    /// Waits for a message. Gives `None` once the queue is closed and empty.
    pub async fn next(&self) -> Option<Message> {
        loop {
            let was_closed = self.contents().is_closed;
            match self.pop() {
                None if !was_closed => self.changed.notified().await,
                message => return message,
            }
        }
    }

    /// Takes no more messages. Those that it has can still be read.
    pub fn close(&self) {
        self.contents().is_closed = true;
        self.changed.notify_one();
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap()
    }
}

impl Contents {
    fn keep_last_texts(&mut self, limit: usize) {
        let mut words = HashSet::new();
        self.weight = 0;
        for message in std::mem::take(&mut self.messages).into_iter().rev() {
            let Message::Text(text) = &message else { continue };
            let total = self.weight + weight(&message);
            if total <= limit && words.insert(text.split(' ').next().map(str::to_owned)) {
                self.weight = total;
                self.messages.push_front(message);
            }
        }
    }
}

fn weight(message: &Message) -> usize {
    match message {
        Message::Text(text) => OVERHEAD + text.len(),
        Message::Binary(bytes) => OVERHEAD + bytes.len(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(words: impl ToString) -> Message {
        Message::Text(words.to_string())
    }

    fn drain(queue: &Queue) -> Vec<Message> {
        std::iter::from_fn(|| queue.pop()).collect()
    }

    #[test]
    fn a_full_queue_drops_binary_messages_and_still_takes_a_text() {
        let queue = Queue::new(1000);
        let binary = |byte| Message::Binary(vec![byte; 500 - OVERHEAD]);
        (0..9).for_each(|byte| queue.push(binary(byte)));
        queue.push(text("pong"));
        assert_eq!(drain(&queue), [binary(0), binary(1), text("pong")]);
        queue.push(binary(9));
        assert_eq!(drain(&queue), [binary(9)]);
    }

    #[test]
    fn the_last_text_of_each_kind_outlasts_any_number_of_others() {
        let queue = Queue::new(1000);
        queue.push(text("joined A 0 f"));
        (0..1000).for_each(|watchers| queue.push(text(format!("players 1 2 {watchers}"))));
        (0..1000).for_each(|_| queue.push(text("pong")));
        let kept = drain(&queue);
        assert_eq!(kept[..3], ["joined A 0 f", "players 1 2 999", "pong"].map(text));
        assert!(kept.len() < 20, "{}", kept.len());
    }

    #[test]
    fn texts_that_all_differ_are_bounded_too() {
        let queue = Queue::new(1000);
        (0..1000).for_each(|number| queue.push(text(number)));
        let kept = drain(&queue);
        assert!(kept.len() < 20 && kept.last() == Some(&text(999)), "{kept:?}");
    }
}
