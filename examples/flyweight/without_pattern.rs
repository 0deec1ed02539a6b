//! Each sale owns a copy of everything that its receipt needs.

use crate::catalogue::{PRODUCTS, scans};

// ANCHOR: sale
pub struct Sale {
    name: String,
    ingredients: String,
    cents: u32,
    quantity: u32,
}

impl Sale {
    pub fn new(code: usize, quantity: u32) -> Self {
        let (name, ingredients, cents) = PRODUCTS[code];
        Self { name: name.to_owned(), ingredients: ingredients.to_owned(), cents, quantity }
    }

    pub fn receipt_line(&self) -> String {
        let Self { name, ingredients, cents, quantity } = self;
        format!("{quantity} x {name} ({ingredients}): {} cents", quantity * cents)
    }
}
// ANCHOR_END: sale

pub fn record(count: usize) -> Vec<Sale> {
    scans(count).map(|(code, quantity)| Sale::new(code, quantity)).collect()
}

/// The sales, and the text that each one owns.
pub fn bytes(sales: &[Sale]) -> usize {
    let text: usize = sales.iter().map(|sale| sale.name.len() + sale.ingredients.len()).sum();
    size_of_val(sales) + text
}
