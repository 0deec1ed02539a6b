//! What the twelve main patterns cost, each beside the plain way of doing the same work.
//!
//! `cargo bench --no-default-features --bench patterns`. The lessons in `design/patterns/` have
//! the figures.

mod boxes;
mod commands;
mod dispatch;
mod factory;
mod groups;
mod observers;
mod pool;
mod proxy;
mod sharing;
mod singleton;
mod strategy;
mod walks;

fn main() {
    divan::Divan::default().sample_count(2000).config_with_args().main();
}
