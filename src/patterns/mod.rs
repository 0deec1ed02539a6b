//! Twelve classic patterns, each a mechanism that knows nothing of the game or SDL.
//!
//! The game supplies the concrete types. Every module has the same shape: its roles, its code, and
//! its tests in `NAME/tests.rs` (`cargo patterns NAME`). Its lesson is
//! `design/patterns/NAME.md`.
//!
//! Two small modules serve the twelve: [`geometry`] has the boxes that trees are made of, and
//! [`journal`] records what the patterns do.

pub mod command;
pub mod composite;
pub mod factory;
pub mod flyweight;
pub mod iterator;
pub mod object_pool;
pub mod observer;
pub mod proxy;
pub mod singleton;
pub mod state;
pub mod strategy;
pub mod visitor;

pub mod geometry;
pub mod journal;
mod old_names;
