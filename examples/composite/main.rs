//! Composite: the weight of a suitcase that holds items and bags, written in three ways.

mod with_enum;
mod with_pattern;
mod without_pattern;

use with_pattern::{Item, Luggage, packed_suitcase, suitcase_with_backpack, wash_bag};

/// The client. It cannot tell one item from a full suitcase.
fn label(luggage: &dyn Luggage) -> String {
    describe(luggage.grams(), luggage.has_liquid())
}

fn describe(grams: u32, has_liquid: bool) -> String {
    format!("{grams} g, {}", if has_liquid { "has liquid" } else { "dry" })
}

fn label_in_each_way() -> [String; 3] {
    let (plain, variants) = (without_pattern::packed_suitcase(), with_enum::packed_suitcase());
    [
        describe(plain.grams(), plain.has_liquid()),
        label(&packed_suitcase()),
        describe(variants.grams(), variants.has_liquid()),
    ]
}

fn main() {
    let ways = ["without the pattern", "with the pattern", "with an enum"];
    for (way, label) in ways.iter().zip(label_in_each_way()) {
        println!("The suitcase, {way}: {label}");
    }
    println!("\nWith the pattern, one function labels luggage of any depth.");
    println!("A comb: {}", label(&Item { grams: 20, is_liquid: false }));
    println!("A wash bag: {}", label(&wash_bag()));
    println!("A wash bag in a backpack in a suitcase: {}", label(&suitcase_with_backpack()));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_gives_the_suitcase_the_same_label() {
        assert_eq!(label_in_each_way(), ["4550 g, has liquid"; 3]);
    }

    #[test]
    fn a_bag_in_a_bag_is_weighed_and_searched() {
        assert_eq!(label(&suitcase_with_backpack()), "3950 g, has liquid");
    }

    #[test]
    fn a_suitcase_without_its_wash_bag_is_lighter_and_dry() {
        let (mut plain, mut tree) = (without_pattern::packed_suitcase(), packed_suitcase());
        plain.bags.pop();
        tree.contents.pop();
        assert_eq!(describe(plain.grams(), plain.has_liquid()), "4200 g, dry");
        assert_eq!(label(&tree), "4200 g, dry");
    }
}
