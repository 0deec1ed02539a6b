//! Object Pool: make the objects once, then lend them out and take them back.
//!
//! Roles: a [`Poolable`] object can be reset; the [`Pool`] owns them all; a [`Handle`] names one
//! loan and goes stale when the loan ends; [`ObjectPool`] is any pool, whatever it holds.
//!
//! Lesson: `design/patterns/object_pool.md`.
//!
//! ```
//! use mothloom::patterns::object_pool::{Pool, Poolable};
//!
//! #[derive(Default)]
//! struct Bobbin { metres: u32 }
//! impl Poolable for Bobbin {
//!     fn reset(&mut self) { self.metres = 0 }
//! }
//!
//! let mut rack = Pool::<Bobbin>::new(1);
//! let (first_loan, bobbin) = rack.acquire().unwrap();
//! bobbin.metres = 50;
//! rack.release(first_loan);
//!
//! assert_eq!(rack.acquire().unwrap().1.metres, 0); // the same bobbin, reset
//! assert!(rack.get(first_loan).is_none()); // and the old handle cannot reach it
//! ```

use std::hash::{Hash, Hasher};

use super::journal::{Action, Journal, name_of};

/// An object that can be used again.
pub trait Poolable {
    /// Forgets the last loan, so that nothing of it leaks into the next.
    fn reset(&mut self);

    /// Whether it has finished its work and waits for [`ObjectPool::release_spent`].
    fn is_spent(&self) -> bool {
        false
    }

    /// The type's name, for the journal.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// One loan from a pool. It never names the slot's next tenant, whose generation is later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handle {
    slot: usize,
    generation: u64,
}

#[derive(Clone, Hash)]
struct PoolSlot<T> {
    object: T,
    generation: u64,
    lent: bool,
}

/// A fixed stock of objects. Only [`new`](Self::new) and [`grow`](Self::grow) allocate.
pub struct Pool<T> {
    slots: Vec<PoolSlot<T>>,
    active: Vec<usize>,
    reserve: Vec<usize>,
    acquired: usize,
    released: usize,
}

impl<T: Poolable + Default> Pool<T> {
    /// A pool with `capacity` objects in reserve.
    pub fn new(capacity: usize) -> Self {
        let mut pool =
            Self { slots: vec![], active: vec![], reserve: vec![], acquired: 0, released: 0 };
        pool.grow(capacity);
        pool
    }

    /// Adds `more` objects to the reserve. Handles stay good.
    pub fn grow(&mut self, more: usize) {
        let (old, new) = (self.slots.len(), self.slots.len() + more);
        self.slots.resize_with(new, || PoolSlot {
            object: T::default(),
            generation: 0,
            lent: false,
        });
        self.active.reserve(new);
        self.reserve.reserve(new);
        self.reserve.extend((old..new).rev());
    }
}

impl<T: Poolable> Pool<T> {
    /// Lends an object, or `None` if all are out.
    // ANCHOR: acquire
    pub fn acquire(&mut self) -> Option<(Handle, &mut T)> {
        let index = self.reserve.pop()?;
        self.active.push(index);
        self.acquired += 1;
        let slot = &mut self.slots[index];
        slot.lent = true;
        Some((Handle { slot: index, generation: slot.generation }, &mut slot.object))
    }
    // ANCHOR_END: acquire

    /// Ends a loan. A stale handle does nothing and gives `false`.
    pub fn release(&mut self, handle: Handle) -> bool {
        let live = self.get(handle).is_some();
        if live {
            self.release_where(|index, _| index == handle.slot);
        }
        live
    }

    /// The object, unless the handle is stale.
    // ANCHOR: get
    pub fn get(&self, handle: Handle) -> Option<&T> {
        let slot = self.slots.get(handle.slot)?;
        (slot.lent && slot.generation == handle.generation).then_some(&slot.object)
    }
    // ANCHOR_END: get

    /// The object, to change, unless the handle is stale.
    pub fn get_mut(&mut self, handle: Handle) -> Option<&mut T> {
        self.get(handle)?;
        Some(&mut self.slots[handle.slot].object)
    }

    /// The objects on loan, oldest loan first.
    pub fn iter(&self) -> impl Iterator<Item = (Handle, &T)> {
        self.active.iter().map(|&index| {
            let slot = &self.slots[index];
            (Handle { slot: index, generation: slot.generation }, &slot.object)
        })
    }

    /// Lets `change` at each object on loan, oldest loan first.
    pub fn for_each_mut(&mut self, mut change: impl FnMut(&mut T)) {
        for &index in &self.active {
            change(&mut self.slots[index].object);
        }
    }

    fn release_where(&mut self, done: impl Fn(usize, &dyn Poolable) -> bool) {
        self.active.retain(|&index| {
            let slot = &mut self.slots[index];
            let object: &mut dyn Poolable = &mut slot.object;
            if done(index, object) {
                object.reset();
                slot.lent = false;
                slot.generation += 1;
                self.reserve.push(index);
                self.released += 1;
            }
            slot.lent
        });
    }
}

impl<T: Clone> Clone for Pool<T> {
    fn clone(&self) -> Self {
        let with_room = |list: &[usize]| {
            let mut copy = Vec::with_capacity(self.slots.len());
            copy.extend(list);
            copy
        };
        let (active, reserve) = (with_room(&self.active), with_room(&self.reserve));
        Self { slots: self.slots.clone(), active, reserve, ..*self }
    }

    /// Allocates nothing, unless `source` is of another size.
    fn clone_from(&mut self, source: &Self) {
        if self.slots.len() != source.slots.len() {
            return *self = source.clone();
        }
        for (own, other) in self.slots.iter_mut().zip(&source.slots) {
            // Objects in reserve have been reset, so one is as good as another.
            if own.lent || other.lent {
                own.object.clone_from(&other.object);
            }
            (own.generation, own.lent) = (other.generation, other.lent);
        }
        self.active.clone_from(&source.active);
        self.reserve.clone_from(&source.reserve);
        (self.acquired, self.released) = (source.acquired, source.released);
    }
}

impl<T: Hash> Hash for Pool<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.slots.hash(state);
        // One by one: a slice of `usize` is hashed as raw bytes, which differ between machines.
        self.active.iter().chain(&self.reserve).for_each(|index| index.hash(state));
    }
}

/// What every pool can do, so that pools of different things can be swept and shown together.
pub trait ObjectPool {
    /// The name of the pooled type.
    fn name(&self) -> &'static str;
    /// How many objects there are.
    fn capacity(&self) -> usize;
    /// How many are on loan.
    fn active(&self) -> usize;
    /// How many wait in reserve.
    fn reserve(&self) -> usize;
    /// The object in a slot, if it is on loan.
    fn slot(&self, index: usize) -> Option<&dyn Poolable>;
    /// Takes back every object that [is spent](Poolable::is_spent).
    fn release_spent(&mut self);
    /// Takes back every object.
    fn release_all(&mut self);
    /// Tells the journal of the loans begun and ended since the last report.
    fn report(&mut self, journal: &mut Journal);
}

impl<T: Poolable> ObjectPool for Pool<T> {
    fn name(&self) -> &'static str {
        self.slots.first().map_or(name_of::<T>(), |slot| slot.object.name())
    }

    fn capacity(&self) -> usize {
        self.slots.len()
    }

    fn active(&self) -> usize {
        self.active.len()
    }

    fn reserve(&self) -> usize {
        self.reserve.len()
    }

    fn slot(&self, index: usize) -> Option<&dyn Poolable> {
        let slot = self.slots.get(index).filter(|slot| slot.lent)?;
        Some(&slot.object)
    }

    fn release_spent(&mut self) {
        self.release_where(|_, object| object.is_spent());
    }

    fn release_all(&mut self) {
        self.release_where(|_, _| true);
    }

    fn report(&mut self, journal: &mut Journal) {
        if self.acquired > 0 {
            journal.note(|| (self.name(), Action::Acquired(self.acquired)));
        }
        if self.released > 0 {
            journal.note(|| (self.name(), Action::Released(self.released)));
        }
        (self.acquired, self.released) = (0, 0);
    }
}

#[cfg(test)]
mod tests;
