//! All sales of a product share one `Product`, which a factory hands out.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::catalogue::{PRODUCTS, scans};

// ANCHOR: split
pub struct Product {
    name: String,
    ingredients: String,
    cents: u32,
}

impl Product {
    /// The quantity differs from sale to sale, so the caller passes it in.
    pub fn receipt_line(&self, quantity: u32) -> String {
        let Self { name, ingredients, cents } = self;
        format!("{quantity} x {name} ({ingredients}): {} cents", quantity * cents)
    }
}

pub struct Sale {
    product: Rc<Product>,
    quantity: u32,
}

impl Sale {
    pub fn receipt_line(&self) -> String {
        self.product.receipt_line(self.quantity)
    }
}
// ANCHOR_END: split

impl Product {
    pub fn load(code: usize) -> Self {
        let (name, ingredients, cents) = PRODUCTS[code];
        Self { name: name.to_owned(), ingredients: ingredients.to_owned(), cents }
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.name.len() + self.ingredients.len()
    }
}

// ANCHOR: factory
#[derive(Default)]
pub struct ProductFactory {
    made: HashMap<usize, Rc<Product>>,
}

impl ProductFactory {
    pub fn get(&mut self, code: usize) -> Rc<Product> {
        Rc::clone(self.made.entry(code).or_insert_with(|| Rc::new(Product::load(code))))
    }
}

pub fn record(count: usize) -> Vec<Sale> {
    let mut factory = ProductFactory::default();
    scans(count).map(|(code, quantity)| Sale { product: factory.get(code), quantity }).collect()
}
// ANCHOR_END: factory

/// The sales, and each product that they point to. Products are told apart by their addresses, so
/// a factory that failed to share would give a large result.
pub fn bytes(sales: &[Sale]) -> usize {
    let mut seen = HashSet::new();
    let distinct = sales.iter().filter(|sale| seen.insert(Rc::as_ptr(&sale.product)));
    size_of_val(sales) + distinct.map(|sale| sale.product.bytes()).sum::<usize>()
}
