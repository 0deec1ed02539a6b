//! A registry against a `match`: making, and then dropping, the last of four named products.

use std::sync::Arc;

use divan::{Bencher, black_box};
use mothloom::patterns::factory::Factory;

const NAME: &str = "gust";

trait Sway {}

struct Pendulum;
struct Ripple;
struct Scissors;
struct Gust;

impl Sway for Pendulum {}
impl Sway for Ripple {}
impl Sway for Scissors {}
impl Sway for Gust {}

fn sways() -> Factory<Arc<dyn Sway>> {
    Factory::<Arc<dyn Sway>>::new("sway")
        .with("pendulum", || Arc::new(Pendulum))
        .with("ripple", || Arc::new(Ripple))
        .with("scissors", || Arc::new(Scissors))
        .with("gust", || Arc::new(Gust))
}

/// It ignores letter case, because the registry does.
fn make_by_match(name: &str) -> Option<Arc<dyn Sway>> {
    match name {
        _ if name.eq_ignore_ascii_case("pendulum") => Some(Arc::new(Pendulum)),
        _ if name.eq_ignore_ascii_case("ripple") => Some(Arc::new(Ripple)),
        _ if name.eq_ignore_ascii_case("scissors") => Some(Arc::new(Scissors)),
        _ if name.eq_ignore_ascii_case("gust") => Some(Arc::new(Gust)),
        _ => None,
    }
}

#[divan::bench]
fn match_on_name(bencher: Bencher) {
    bencher.bench_local(|| drop(black_box(make_by_match(black_box(NAME)))));
}

#[divan::bench]
fn registry(bencher: Bencher) {
    let sways = sways();
    bencher.bench_local(|| drop(black_box(black_box(&sways).make(black_box(NAME)).ok())));
}

#[divan::bench]
fn registry_built_each_time(bencher: Bencher) {
    bencher.bench_local(|| drop(black_box(black_box(sways()).make(black_box(NAME)).ok())));
}
