//! What the shop sells. It stands in for a database, from which each read makes new strings.

/// The name, the ingredients and the price in cents. A product's code is its place in this list.
pub const PRODUCTS: [(&str, &str, u32); 4] = [
    ("Rye bread", "rye flour, wheat flour, water, yeast, salt, caraway seeds", 320),
    ("Lentil soup", "water, red lentils, carrots, onions, olive oil, cumin, salt", 210),
    ("Oat biscuits", "oats, wheat flour, butter, brown sugar, honey, baking soda", 180),
    ("Mango yoghurt", "whole milk, mango, sugar, lemon juice, live cultures", 95),
];

/// The same made-up sales every time: a product's code, and a quantity.
pub fn scans(count: usize) -> impl Iterator<Item = (usize, u32)> {
    (0..PRODUCTS.len()).cycle().zip((1..=3).cycle()).take(count)
}
