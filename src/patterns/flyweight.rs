//! Flyweight: many objects share one copy of what they have in common.
//!
//! Roles: a [`Flyweight`] is the shared, unchanging part; [`Flyweights`] keeps one for each key and
//! hands it out. What differs between users, such as place and pose, stays with them and is passed
//! in with each call.
//!
//! Lesson: `design/patterns/flyweight.md`.
//!
//! ```
//! use std::sync::Arc;
//! use mothloom::patterns::flyweight::{Flyweight, Flyweights};
//! use mothloom::patterns::journal::Journal;
//!
//! struct Motif(&'static str, [u8; 4096]);
//! impl Flyweight for Motif {
//!     fn key(&self) -> &str { self.0 }
//!     fn weight(&self) -> usize { self.1.len() }
//! }
//!
//! let (mut book, mut journal) = (Flyweights::default(), Journal::default());
//! book.insert(Arc::new(Motif("rose", [0; 4096])));
//! let border = [0, 64, 128].map(|x| (x, book.share("rose", &mut journal).unwrap()));
//! assert!(Arc::ptr_eq(&border[0].1, &border[2].1)); // three places, one rose
//! ```

use std::collections::BTreeMap;
use std::sync::Arc;

use super::journal::{Action, Journal, name_of};

/// The part of an object that all of its sort have in common.
pub trait Flyweight: Send + Sync {
    /// What it is asked for by.
    fn key(&self) -> &str;

    /// Roughly how many bytes each user is spared.
    fn weight(&self) -> usize;

    /// The type's name, for the journal.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// One flyweight for each key.
pub struct Flyweights<F: Flyweight + ?Sized = dyn Flyweight> {
    by_key: BTreeMap<String, Arc<F>>,
}

impl<F: Flyweight + ?Sized> Default for Flyweights<F> {
    fn default() -> Self {
        Self { by_key: BTreeMap::new() }
    }
}

impl<F: Flyweight + ?Sized> Flyweights<F> {
    /// Stocks a flyweight. If it displaces another, whoever shares the old one keeps it.
    pub fn insert(&mut self, flyweight: Arc<F>) {
        self.by_key.insert(flyweight.key().to_owned(), flyweight);
    }

    /// The flyweight for `key`, to use and put down.
    pub fn get(&self, key: &str) -> Option<&F> {
        self.by_key.get(key).map(|flyweight| &**flyweight)
    }

    /// The flyweight for `key`, to keep. Nothing is copied or allocated.
    // ANCHOR: share
    pub fn share(&self, key: &str, journal: &mut Journal) -> Option<Arc<F>> {
        let flyweight = Arc::clone(self.by_key.get(key)?);
        journal.note(|| (flyweight.name(), Action::Shared(self.sharers(key))));
        Some(flyweight)
    }
    // ANCHOR_END: share

    /// How many users are keeping the flyweight for `key`.
    pub fn sharers(&self, key: &str) -> usize {
        self.by_key.get(key).map_or(0, |flyweight| Arc::strong_count(flyweight) - 1)
    }

    /// Every flyweight, in order of key.
    pub fn iter(&self) -> impl Iterator<Item = &F> {
        self.by_key.values().map(|flyweight| &**flyweight)
    }
}

#[cfg(test)]
mod tests;
