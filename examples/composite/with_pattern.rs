//! An item and a bag have the same trait, and a bag holds anything that has it.

// ANCHOR: leaf
pub trait Luggage {
    fn grams(&self) -> u32;
    fn has_liquid(&self) -> bool;
}

pub struct Item {
    pub grams: u32,
    pub is_liquid: bool,
}

impl Luggage for Item {
    fn grams(&self) -> u32 {
        self.grams
    }

    fn has_liquid(&self) -> bool {
        self.is_liquid
    }
}
// ANCHOR_END: leaf

// ANCHOR: composite
pub struct Bag {
    pub empty_grams: u32,
    pub contents: Vec<Box<dyn Luggage>>,
}

impl Luggage for Bag {
    fn grams(&self) -> u32 {
        self.empty_grams + self.contents.iter().map(|child| child.grams()).sum::<u32>()
    }

    fn has_liquid(&self) -> bool {
        self.contents.iter().any(|child| child.has_liquid())
    }
}
// ANCHOR_END: composite

pub fn wash_bag() -> Bag {
    let (shampoo, comb) =
        (Item { grams: 250, is_liquid: true }, Item { grams: 20, is_liquid: false });
    Bag { empty_grams: 80, contents: vec![Box::new(shampoo), Box::new(comb)] }
}

pub fn packed_suitcase() -> Bag {
    let boots = Item { grams: 1200, is_liquid: false };
    Bag { empty_grams: 3000, contents: vec![Box::new(boots), Box::new(wash_bag())] }
}

// ANCHOR: change
pub fn suitcase_with_backpack() -> Bag {
    let backpack = Bag { empty_grams: 600, contents: vec![Box::new(wash_bag())] };
    Bag { empty_grams: 3000, contents: vec![Box::new(backpack)] }
}
// ANCHOR_END: change
