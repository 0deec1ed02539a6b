//! One `Vec` owns the products, and a sale holds an index into it.

use crate::catalogue::{PRODUCTS, scans};
use crate::with_pattern::Product;

// ANCHOR: index
pub struct Sale {
    product: u32,
    quantity: u32,
}

impl Sale {
    pub fn receipt_line(&self, products: &[Product]) -> String {
        products[self.product as usize].receipt_line(self.quantity)
    }
}
// ANCHOR_END: index

pub fn record(count: usize) -> (Vec<Product>, Vec<Sale>) {
    let sales = scans(count).map(|(code, quantity)| Sale { product: code as u32, quantity });
    ((0..PRODUCTS.len()).map(Product::load).collect(), sales.collect())
}

pub fn bytes(products: &[Product], sales: &[Sale]) -> usize {
    size_of_val(sales) + products.iter().map(Product::bytes).sum::<usize>()
}
