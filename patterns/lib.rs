//! Mothloom's design patterns, without the game.

#[path = "../src/patterns/mod.rs"]
pub mod patterns;
