//! A pool makes its buffers once, and lends them by handle.

use crate::buffer::Buffer;

// ANCHOR: types
pub struct BufferPool {
    slots: Vec<BufferSlot>,
    free: Vec<usize>,
}

struct BufferSlot {
    buffer: Buffer,
    generation: u64,
}

#[derive(Clone, Copy)]
pub struct Handle {
    index: usize,
    generation: u64,
}
// ANCHOR_END: types

impl BufferPool {
    // ANCHOR: methods
    pub fn new(size: usize) -> Self {
        let slots = (0..size).map(|_| BufferSlot { buffer: Buffer::allocate(), generation: 0 });
        Self { slots: slots.collect(), free: (0..size).rev().collect() }
    }

    pub fn acquire(&mut self) -> Option<Handle> {
        let index = self.free.pop()?;
        Some(Handle { index, generation: self.slots[index].generation })
    }

    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut Buffer> {
        let slot = self.slots.get_mut(handle.index)?;
        (slot.generation == handle.generation).then_some(&mut slot.buffer)
    }

    pub fn release(&mut self, handle: Handle) {
        let Some(buffer) = self.get_mut(handle) else { return };
        buffer.reset();
        self.slots[handle.index].generation += 1;
        self.free.push(handle.index);
    }
    // ANCHOR_END: methods
}

// ANCHOR: client
pub fn download_all(files: &[&[u8]]) -> Option<usize> {
    let (mut pool, mut bytes) = (BufferPool::new(3), 0);
    for file in files {
        let handle = pool.acquire()?;
        bytes += pool.get_mut(handle)?.write(file);
        pool.release(handle);
    }
    Some(bytes)
}
// ANCHOR_END: client
