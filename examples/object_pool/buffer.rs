//! The memory that one download needs. Each buffer that is made is counted.

use std::cell::Cell;

const CAPACITY: usize = 64_000;

thread_local! {
    static MADE: Cell<usize> = const { Cell::new(0) };
}

pub struct Buffer(Vec<u8>);

impl Buffer {
    pub fn allocate() -> Self {
        MADE.set(MADE.get() + 1);
        Self(Vec::with_capacity(CAPACITY))
    }

    /// Adds as much of `data` as fits, and returns how many bytes the buffer now holds.
    pub fn write(&mut self, data: &[u8]) -> usize {
        self.0.extend(data.iter().take(CAPACITY - self.0.len()));
        self.0.len()
    }

    /// Forgets the data and keeps the memory.
    pub fn reset(&mut self) {
        self.0.clear();
    }
}

/// The result of `work`, and how many buffers it made.
pub fn count_made<T>(work: impl FnOnce() -> T) -> (T, usize) {
    let before = MADE.get();
    (work(), MADE.get() - before)
}
