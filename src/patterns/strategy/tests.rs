//! The toy strategies are a shop's ways to set a price.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::*;

trait Pricing: Strategy {
    fn price(&self, pence: u32) -> u32;
}

struct Full;
struct Off(u32);

impl Strategy for Full {}
impl Strategy for Off {}

impl Pricing for Full {
    fn price(&self, pence: u32) -> u32 {
        pence
    }
}

impl Pricing for Off {
    fn price(&self, pence: u32) -> u32 {
        pence - self.0
    }
}

fn till() -> Slot<dyn Pricing> {
    Slot::new(Arc::new(Full))
}

#[test]
fn a_swap_changes_the_answer_to_the_same_call() {
    let mut till = till();
    assert_eq!(till.get().price(100), 100);
    till.swap(Arc::new(Off(30)), &mut Journal::default());
    assert_eq!(till.get().price(100), 70);
}

#[test]
fn a_swap_hands_back_the_old_strategy_so_that_it_can_be_undone() {
    let (mut till, mut journal) = (till(), Journal::default());
    let usual = till.swap(Arc::new(Off(30)), &mut journal);
    till.swap(usual, &mut journal);
    assert_eq!(till.get().price(100), 100);
}

#[test]
fn a_clone_shares_the_strategy_but_swaps_on_its_own() {
    let first = till();
    let mut second = first.clone();
    assert!(Arc::ptr_eq(&first.strategy, &second.strategy));
    second.swap(Arc::new(Off(30)), &mut Journal::default());
    assert_eq!([first.get().price(100), second.get().price(100)], [100, 70]);
}

#[test]
fn the_journal_names_the_strategy_that_was_consulted() {
    let mut journal = Journal::opened();
    assert_eq!(till().consult(&mut journal).price(100), 100);
    assert_eq!(journal.lines(), [("Full", Action::Consulted)]);
}

#[test]
fn the_journal_names_both_sides_of_a_swap() {
    let mut journal = Journal::opened();
    till().swap(Arc::new(Off(30)), &mut journal);
    assert_eq!(journal.lines(), [("Off", Action::Replaced("Full"))]);
}

#[test]
#[cfg(with_crates)]
fn swapping_in_a_shared_strategy_allocates_nothing() {
    let (mut till, sale) = (till(), Arc::new(Off(30)));
    let swap = || _ = till.swap(sale.clone(), &mut Journal::default());
    assert_eq!(allocation_counter::measure(swap).count_total, 0);
    assert_eq!(till.get().name(), "Off");
}

#[test]
fn slots_hash_alike_only_if_they_hold_the_same_type_of_strategy() {
    let hash =
        |slot| BuildHasherDefault::<DefaultHasher>::new().hash_one::<Slot<dyn Pricing>>(slot);
    assert_eq!(hash(till()), hash(till()));
    assert_ne!(hash(till()), hash(Slot::new(Arc::new(Off(30)))));
}
