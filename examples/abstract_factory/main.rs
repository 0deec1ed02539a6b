//! Abstract Factory: each parcel carrier has a label printer, and a scanner that reads its labels.

mod with_associated_types;
mod with_pattern;
mod without_pattern;

use with_pattern::{Bike, Post, Rail, send};
use without_pattern::Carrier;

fn main() {
    for carrier in [Carrier::Post, Carrier::Bike] {
        println!("Without the pattern:   {:?}", without_pattern::send(carrier, 26));
    }
    for carrier in [&Post as &dyn with_pattern::Carrier, &Bike, &Rail] {
        println!("With the pattern:      {:?}", send(carrier, 26));
    }
    let order = with_associated_types::send(&with_associated_types::Post, 26);
    println!("With associated types: {order:?}");
}

#[test]
fn all_ways_print_and_read_the_same_labels() {
    assert_eq!(send(&Post, 26), ("P-26".to_owned(), Some(26)));
    assert_eq!(send(&Bike, 26), ("1a".to_owned(), Some(26)));
    assert_eq!(without_pattern::send(Carrier::Post, 26), send(&Post, 26));
    assert_eq!(without_pattern::send(Carrier::Bike, 26), send(&Bike, 26));
    assert_eq!(with_associated_types::send(&with_associated_types::Post, 26), Some(26));
}

#[test]
fn a_new_family_works_with_the_same_client() {
    assert_eq!(send(&Rail, 26), ("000026".to_owned(), Some(26)));
}

#[test]
fn products_of_two_families_can_be_mixed_and_then_give_a_wrong_order() {
    use with_pattern::Carrier;
    assert_eq!(Bike.scanner().scan(&Rail.printer().print(26)), Some(38));
}
