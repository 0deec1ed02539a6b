//! Singleton: every weaver in the shop reads one shade card, which is written out only once.

use std::collections::BTreeMap;
use std::thread;

use mothloom::patterns::singleton::Singleton;

type ShadeCard = BTreeMap<&'static str, &'static str>;

static SHADE_CARD: Singleton<ShadeCard> = Singleton::new(|| {
    println!("(the first to ask writes out the card)");
    write_card()
});

fn write_card() -> ShadeCard {
    BTreeMap::from([("madder", "red"), ("weld", "yellow"), ("woad", "blue")])
}

fn label(dye: &str) -> String {
    format!("{dye} gives {}", SHADE_CARD.get()[dye])
}

// ANCHOR: other-way
/// Make one and lend it. The signature now admits what the function depends on, and a test can
/// lend it another card. The price is a parameter in every call on the way down.
fn label_from(card: &ShadeCard, dye: &str) -> String {
    format!("{dye} gives {}", card[dye])
}
// ANCHOR_END: other-way

fn main() {
    let dyes = ["woad", "madder", "weld"];
    println!("Is there a card yet? {}", SHADE_CARD.is_made());
    let weavers = dyes.map(|dye| thread::spawn(move || label(dye)));
    let labels = weavers.map(|weaver| weaver.join().expect("each dye is on the card"));
    println!("Three weavers ask at once: {}.", labels.join(", "));
    println!("Is there a card yet? {}", SHADE_CARD.is_made());

    let card = write_card();
    assert_eq!(labels, dyes.map(|dye| label_from(&card, dye)));
}

#[test]
fn both_ways_agree() {
    main();
}
