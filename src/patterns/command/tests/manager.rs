//! The queue under both managers.

use super::*;
use crate::patterns::object_pool::Poolable;

#[derive(Default)]
struct Ticket(u32);

impl Poolable for Ticket {
    fn reset(&mut self) {
        self.0 = 0;
    }
}

fn queue_of<const N: usize>(numbers: [u32; N]) -> (Manager<Ticket>, [Handle; N]) {
    let mut queue = Manager::new(0);
    let handles = numbers.map(|number| queue.add(Ticket(number)));
    (queue, handles)
}

fn numbers(queue: &Manager<Ticket>) -> Vec<u32> {
    queue.iter().map(|(_, ticket)| ticket.0).collect()
}

#[test]
fn an_empty_reserve_doubles_rather_than_refusing() {
    let (queue, _) = queue_of([5, 4, 3, 2, 1]);
    assert_eq!(numbers(&queue), [5, 4, 3, 2, 1]);
    assert_eq!(queue.pool().capacity(), 8);
}

#[test]
fn a_removed_entry_goes_back_to_the_reserve_once() {
    let (mut queue, [first, _]) = queue_of([1, 2]);
    assert!(queue.remove(first));
    assert!(!queue.remove(first));
    assert_eq!((numbers(&queue), queue.pool().reserve()), (vec![2], 1));
}

#[test]
fn a_reordered_entry_goes_behind_its_equals() {
    let (mut queue, [first, ..]) = queue_of([10, 20, 30]);
    queue.get_mut(first).unwrap().0 = 25;
    queue.reorder(first, |ticket| ticket.0 / 10);
    assert_eq!(numbers(&queue), [20, 25, 30]);
}

#[test]
fn reordering_a_stale_handle_does_not_bring_it_back() {
    let (mut queue, [first, _]) = queue_of([1, 2]);
    queue.remove(first);
    queue.add(Ticket(3));
    queue.reorder(first, |ticket| ticket.0);
    assert_eq!(numbers(&queue), [2, 3]);
}
