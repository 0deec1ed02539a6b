//! Strategy: one loom weaves tabby or twill, and can change from one to the other in mid cloth.

use std::sync::Arc;

use mothloom::patterns::journal::Journal;
use mothloom::patterns::strategy::{Slot, Strategy};

const WIDTH: usize = 32;

trait Weave: Strategy {
    /// Whether the weft passes over this thread in this row.
    fn over(&self, thread: usize, row: usize) -> bool;
}

struct Tabby;
struct Twill {
    float: usize,
}

impl Strategy for Tabby {}
impl Strategy for Twill {}

impl Weave for Tabby {
    fn over(&self, thread: usize, row: usize) -> bool {
        thread % 2 == row % 2
    }
}

impl Weave for Twill {
    fn over(&self, thread: usize, row: usize) -> bool {
        (thread + row) % (2 * self.float) < self.float
    }
}

struct Loom {
    weave: Slot<dyn Weave>,
}

impl Loom {
    fn row(&self, row: usize) -> String {
        let weave = self.weave.get();
        (0..WIDTH).map(|thread| if weave.over(thread, row) { '#' } else { '.' }).collect()
    }
}

// ANCHOR: other-way
/// A generic loom takes any closure, and the call can be inlined. But the weave is now part of
/// the loom's type: to change it, you need another loom.
struct FixedLoom<F> {
    over: F,
}

impl<F: Fn(usize, usize) -> bool> FixedLoom<F> {
    fn row(&self, row: usize) -> String {
        (0..WIDTH).map(|thread| if (self.over)(thread, row) { '#' } else { '.' }).collect()
    }
}

fn with_generics() -> Vec<String> {
    let tabby = FixedLoom { over: |thread, row| thread % 2 == row % 2 };
    let twill = FixedLoom { over: |thread, row| (thread + row) % 6 < 3 };
    (0..10).map(|row| if row < 4 { tabby.row(row) } else { twill.row(row) }).collect()
}
// ANCHOR_END: other-way

fn main() {
    let mut loom = Loom { weave: Slot::new(Arc::new(Tabby)) };
    let mut cloth = vec![];
    for row in 0..10 {
        if row == 4 {
            loom.weave.swap(Arc::new(Twill { float: 3 }), &mut Journal::default());
        }
        cloth.push(loom.row(row));
        println!("{}  {}", cloth[row], loom.weave.get().name());
    }
    assert_eq!(cloth, with_generics());
}

#[test]
fn both_ways_agree() {
    main();
}
