//! The borrower owns the buffer, inside a guard that gives it back when it is dropped.

use std::cell::RefCell;

use crate::buffer::Buffer;

pub struct BufferPool {
    free: RefCell<Vec<Buffer>>,
}

impl BufferPool {
    pub fn new(size: usize) -> Self {
        Self { free: RefCell::new((0..size).map(|_| Buffer::allocate()).collect()) }
    }

    pub fn acquire(&self) -> Option<Loan<'_>> {
        Some(Loan { buffer: Some(self.free.borrow_mut().pop()?), pool: self })
    }
}

// ANCHOR: guard
pub struct Loan<'a> {
    /// An `Option`, so that `drop` can move the buffer out.
    buffer: Option<Buffer>,
    pool: &'a BufferPool,
}

impl Drop for Loan<'_> {
    fn drop(&mut self) {
        if let Some(mut buffer) = self.buffer.take() {
            buffer.reset();
            self.pool.free.borrow_mut().push(buffer);
        }
    }
}
// ANCHOR_END: guard

impl Loan<'_> {
    pub fn buffer(&mut self) -> &mut Buffer {
        self.buffer.as_mut().expect("only `drop` takes the buffer")
    }
}

pub fn download_all(files: &[&[u8]]) -> Option<usize> {
    let (pool, mut bytes) = (BufferPool::new(3), 0);
    for file in files {
        bytes += pool.acquire()?.buffer().write(file);
    }
    Some(bytes)
}
