//! What `#[derive(Hash)]` needs to give a checksum of all state that is the same on every machine.

use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

pub fn checksum(value: &impl Hash) -> u64 {
    let mut hasher = PortableHasher(Xxh3::new());
    value.hash(&mut hasher);
    hasher.finish()
}

struct PortableHasher(Xxh3);

impl Hasher for PortableHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    /// Lengths, indices and enum tags come through here, and are 32 bits wide in a browser.
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    fn finish(&self) -> u64 {
        self.0.digest()
    }
}

/// `Hash` for trait objects, which cannot have its generic method.
pub trait DynHash {
    fn hash_into(&self, state: &mut dyn Hasher);
}

impl<T: Hash> DynHash for T {
    fn hash_into(&self, mut state: &mut dyn Hasher) {
        self.hash(&mut state);
    }
}

/// Content that play never changes. Copies of a game share it, and the checksum skips it.
#[derive(Debug, Default)]
pub struct Shared<T>(pub Arc<T>);

impl<T> Shared<T> {
    pub fn new(content: T) -> Self {
        Self(Arc::new(content))
    }
}

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

impl<T> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T> Hash for Shared<T> {
    fn hash<H: Hasher>(&self, _state: &mut H) {}
}
