//! A strategy against a `match`: the leans of 100 columns, by a sway that is chosen at run time.

use std::sync::Arc;

use divan::{Bencher, black_box};
use mothloom::patterns::strategy::{Slot, Strategy};

const COLUMNS: usize = 100;
const LEANS: [i32; 8] = [0, 71, 100, 71, 0, -71, -100, -71];

fn pendulum(swing: usize, _column: usize) -> i32 {
    LEANS[swing % 8]
}

fn ripple(swing: usize, column: usize) -> i32 {
    LEANS[(swing + 7 * column) % 8]
}

/// Asks for every column's lean. The compiler cannot work out any answer in advance.
fn swing_all(lean: impl Fn(usize, usize) -> i32) {
    let swing = black_box(3);
    for column in 0..COLUMNS {
        black_box(lean(swing, black_box(column)));
    }
}

trait Sway: Strategy {
    fn lean(&self, swing: usize, column: usize) -> i32;
}

struct Pendulum;
struct Ripple;

impl Strategy for Pendulum {}
impl Strategy for Ripple {}

impl Sway for Pendulum {
    fn lean(&self, swing: usize, column: usize) -> i32 {
        pendulum(swing, column)
    }
}

impl Sway for Ripple {
    fn lean(&self, swing: usize, column: usize) -> i32 {
        ripple(swing, column)
    }
}

#[divan::bench]
fn trait_object(bencher: Bencher) {
    let slots: [Slot<dyn Sway>; 2] = [Slot::new(Arc::new(Pendulum)), Slot::new(Arc::new(Ripple))];
    bencher.bench_local(|| {
        let sway = black_box(&slots)[1].get();
        swing_all(|swing, column| sway.lean(swing, column));
    });
}

#[derive(Clone, Copy)]
enum SwayKind {
    Pendulum,
    Ripple,
}

#[divan::bench]
fn enum_and_match(bencher: Bencher) {
    let kinds = [SwayKind::Pendulum, SwayKind::Ripple];
    bencher.bench_local(|| {
        let kind = black_box(&kinds)[1];
        swing_all(|swing, column| match kind {
            SwayKind::Pendulum => pendulum(swing, column),
            SwayKind::Ripple => ripple(swing, column),
        });
    });
}

#[divan::bench]
fn type_parameter(bencher: Bencher) {
    bencher.bench_local(|| swing_all(ripple));
}
