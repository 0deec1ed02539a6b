//! Each download gets a new buffer, and an id that is never used again.

use std::collections::HashMap;

use crate::buffer::Buffer;

// ANCHOR: downloads
#[derive(Default)]
pub struct Downloads {
    buffers: HashMap<u64, Buffer>,
    last_id: u64,
}

impl Downloads {
    pub fn start(&mut self) -> u64 {
        self.last_id += 1;
        self.buffers.insert(self.last_id, Buffer::allocate());
        self.last_id
    }

    pub fn get_mut(&mut self, id: u64) -> Option<&mut Buffer> {
        self.buffers.get_mut(&id)
    }

    pub fn finish(&mut self, id: u64) {
        self.buffers.remove(&id);
    }
}
// ANCHOR_END: downloads

pub fn download_all(files: &[&[u8]]) -> Option<usize> {
    let (mut downloads, mut bytes) = (Downloads::default(), 0);
    for file in files {
        let id = downloads.start();
        bytes += downloads.get_mut(id)?.write(file);
        downloads.finish(id);
    }
    Some(bytes)
}
