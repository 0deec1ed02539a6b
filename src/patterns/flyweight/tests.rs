//! The toy flyweights are the species in a forest of many trees.

use super::*;

struct Species {
    key: &'static str,
    picture: Vec<u8>,
}

impl Flyweight for Species {
    fn key(&self) -> &str {
        self.key
    }

    fn weight(&self) -> usize {
        self.picture.len()
    }
}

fn species(key: &'static str, bytes: usize) -> Arc<dyn Flyweight> {
    Arc::new(Species { key, picture: vec![0; bytes] })
}

fn nursery() -> Flyweights {
    let mut nursery = Flyweights::default();
    nursery.insert(species("oak", 900));
    nursery.insert(species("ash", 400));
    nursery
}

fn plant(nursery: &Flyweights, key: &str) -> Arc<dyn Flyweight> {
    nursery.share(key, &mut Journal::default()).unwrap()
}

#[test]
fn everyone_who_asks_for_a_key_gets_the_very_same_object() {
    let nursery = nursery();
    assert!(Arc::ptr_eq(&plant(&nursery, "oak"), &plant(&nursery, "oak")));
    assert!(!Arc::ptr_eq(&plant(&nursery, "oak"), &plant(&nursery, "ash")));
}

#[test]
#[cfg(with_crates)]
fn sharing_allocates_nothing() {
    let (nursery, mut forest) = (nursery(), Vec::with_capacity(1000));
    let planting = || forest.resize_with(1000, || plant(&nursery, "oak"));
    assert_eq!(allocation_counter::measure(planting).count_total, 0);
    assert_eq!(nursery.sharers("oak"), 1000);
}

#[test]
fn sharers_are_counted_as_they_come_and_go() {
    let nursery = nursery();
    let trees = [plant(&nursery, "oak"), plant(&nursery, "oak")];
    assert_eq!((nursery.sharers("oak"), nursery.sharers("ash")), (2, 0));
    drop(trees);
    assert_eq!(nursery.sharers("oak"), 0);
}

#[test]
fn looking_at_a_flyweight_is_not_sharing_it() {
    let nursery = nursery();
    let oak = nursery.get("oak").unwrap();
    assert_eq!((nursery.sharers("oak"), oak.weight()), (0, 900));
}

#[test]
fn an_unknown_key_gives_nothing_and_leaves_no_trace() {
    let (nursery, mut journal) = (nursery(), Journal::opened());
    assert!(nursery.get("elm").is_none() && nursery.share("elm", &mut journal).is_none());
    assert_eq!((nursery.sharers("elm"), journal.entries().len()), (0, 0));
}

#[test]
fn whoever_shares_a_displaced_flyweight_keeps_it() {
    let mut nursery = nursery();
    let old = plant(&nursery, "oak");
    nursery.insert(species("oak", 1));
    assert_eq!(nursery.sharers("oak"), 0);
    assert_eq!((old.weight(), plant(&nursery, "oak").weight()), (900, 1));
}

#[test]
fn flyweights_are_listed_in_order_of_key() {
    assert_eq!(nursery().iter().map(Flyweight::key).collect::<Vec<_>>(), ["ash", "oak"]);
}

#[test]
fn the_journal_hears_of_each_new_sharer() {
    let (nursery, mut journal) = (nursery(), Journal::opened());
    let _trees = [nursery.share("oak", &mut journal), nursery.share("oak", &mut journal)];
    assert_eq!(journal.lines(), [("Species", Action::Shared(1)), ("Species", Action::Shared(2))]);
}
