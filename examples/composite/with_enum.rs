//! The tree as an enum: a variant for each kind of node, and a `match` for each operation.

// ANCHOR: enum
pub enum Luggage {
    Item { grams: u32, is_liquid: bool },
    Bag { empty_grams: u32, contents: Vec<Luggage> },
}

impl Luggage {
    pub fn grams(&self) -> u32 {
        match self {
            Self::Item { grams, .. } => *grams,
            Self::Bag { empty_grams, contents } => {
                empty_grams + contents.iter().map(Self::grams).sum::<u32>()
            }
        }
    }
    // ANCHOR_END: enum

    pub fn has_liquid(&self) -> bool {
        match self {
            Self::Item { is_liquid, .. } => *is_liquid,
            Self::Bag { contents, .. } => contents.iter().any(Self::has_liquid),
        }
    }
}

pub fn packed_suitcase() -> Luggage {
    let shampoo = Luggage::Item { grams: 250, is_liquid: true };
    let comb = Luggage::Item { grams: 20, is_liquid: false };
    let wash_bag = Luggage::Bag { empty_grams: 80, contents: vec![shampoo, comb] };
    let boots = Luggage::Item { grams: 1200, is_liquid: false };
    Luggage::Bag { empty_grams: 3000, contents: vec![boots, wash_bag] }
}
