//! A type for each level: a suitcase holds items and bags, and a bag holds items.

// ANCHOR: levels
pub struct Item {
    pub grams: u32,
    pub is_liquid: bool,
}

pub struct Bag {
    pub empty_grams: u32,
    pub items: Vec<Item>,
}

pub struct Suitcase {
    pub empty_grams: u32,
    pub items: Vec<Item>,
    pub bags: Vec<Bag>,
}

impl Suitcase {
    pub fn grams(&self) -> u32 {
        let weigh = |items: &[Item]| items.iter().map(|item| item.grams).sum::<u32>();
        let bags: u32 = self.bags.iter().map(|bag| bag.empty_grams + weigh(&bag.items)).sum();
        self.empty_grams + weigh(&self.items) + bags
    }

    pub fn has_liquid(&self) -> bool {
        let in_bags = self.bags.iter().flat_map(|bag| &bag.items);
        self.items.iter().chain(in_bags).any(|item| item.is_liquid)
    }
}
// ANCHOR_END: levels

pub fn packed_suitcase() -> Suitcase {
    let (shampoo, comb) =
        (Item { grams: 250, is_liquid: true }, Item { grams: 20, is_liquid: false });
    let wash_bag = Bag { empty_grams: 80, items: vec![shampoo, comb] };
    let boots = Item { grams: 1200, is_liquid: false };
    Suitcase { empty_grams: 3000, items: vec![boots], bags: vec![wash_bag] }
}
