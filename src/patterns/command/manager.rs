//! The queue under both managers: an ordered active list over a reserve of pooled entries.

use std::collections::VecDeque;

use crate::patterns::object_pool::{Handle, ObjectPool, Pool, Poolable};

/// Entries in the order of their keys. It allocates only when the reserve runs out.
#[derive(Hash)]
pub struct Manager<T> {
    pool: Pool<T>,
    active: VecDeque<Handle>,
}

impl<T: Poolable + Default> Manager<T> {
    /// A manager with `capacity` entries in reserve.
    pub fn new(capacity: usize) -> Self {
        Self { pool: Pool::new(capacity), active: VecDeque::with_capacity(capacity) }
    }

    /// Puts `entry` at the back of the active list. An empty reserve grows, for a command that
    /// was dropped would be a far worse fault than an allocation.
    pub fn add(&mut self, entry: T) -> Handle {
        if self.pool.reserve() == 0 {
            self.pool.grow(self.pool.capacity().max(1));
        }
        let (handle, slot) = self.pool.acquire().expect("the reserve was just topped up");
        *slot = entry;
        self.active.push_back(handle);
        handle
    }

    /// Moves an entry to its place in a list that is otherwise in order of `key`.
    pub fn reorder<K: Ord>(&mut self, handle: Handle, key: impl Fn(&T) -> K) {
        let Some(own) = self.pool.get(handle).map(&key) else { return };
        self.active.retain(|&other| other != handle);
        let ahead = |&other: &Handle| self.pool.get(other).is_some_and(|entry| key(entry) <= own);
        self.active.insert(self.active.partition_point(ahead), handle);
    }

    /// Returns an entry to the reserve. A stale handle does nothing and gives `false`.
    pub fn remove(&mut self, handle: Handle) -> bool {
        self.active.retain(|&other| other != handle);
        self.pool.release(handle)
    }

    /// The entry, to change, unless the handle is stale.
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.pool.get_mut(handle)
    }

    /// The active list, front first.
    pub fn iter(&self) -> impl Iterator<Item = (Handle, &T)> {
        self.active.iter().filter_map(|&handle| Some((handle, self.pool.get(handle)?)))
    }

    /// The pool behind both lists, to look at.
    pub fn pool(&self) -> &dyn ObjectPool {
        &self.pool
    }
}

impl<T: Clone> Clone for Manager<T> {
    fn clone(&self) -> Self {
        let mut active = VecDeque::with_capacity(self.active.capacity());
        active.extend(&self.active);
        Self { pool: self.pool.clone(), active }
    }

    fn clone_from(&mut self, source: &Self) {
        self.pool.clone_from(&source.pool);
        self.active.clone_from(&source.active);
    }
}
