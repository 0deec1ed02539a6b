//! A global against a parameter: 100 calls of a function that reads one number from a table.

use std::sync::Mutex;

use divan::{Bencher, black_box};
use mothloom::patterns::singleton::Singleton;

const READS: usize = 100;

fn table() -> Vec<usize> {
    (0..READS).collect()
}

static SHARED: Singleton<Vec<usize>> = Singleton::new(table);
static LOCKED: Singleton<Mutex<Vec<usize>>> = Singleton::new(|| Mutex::new(table()));

// These are not inlined, so that each call has to reach the table again.

#[inline(never)]
fn read_parameter(table: &[usize], index: usize) -> usize {
    table[index]
}

#[inline(never)]
fn read_shared(index: usize) -> usize {
    SHARED.get()[index]
}

#[inline(never)]
fn read_locked(index: usize) -> usize {
    LOCKED.get().lock().expect("no reader panics")[index]
}

fn read_all(read: impl Fn(usize) -> usize) -> usize {
    (0..READS).map(|index| read(black_box(index))).sum()
}

#[divan::bench]
fn parameter(bencher: Bencher) {
    let table = table();
    bencher.bench_local(|| {
        let table = black_box(table.as_slice());
        read_all(|index| read_parameter(table, index))
    });
}

#[divan::bench]
fn read_only(bencher: Bencher) {
    // Making the value is not what is timed.
    SHARED.get();
    bencher.bench_local(|| read_all(read_shared));
}

#[divan::bench]
fn behind_a_mutex(bencher: Bencher) {
    LOCKED.get();
    bencher.bench_local(|| read_all(read_locked));
}
