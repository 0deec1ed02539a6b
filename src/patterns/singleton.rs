//! Singleton: one value for the whole program, made when it is first wanted.
//!
//! Roles: a [`Singleton`] in a `static` owns the value and is the only way to it. It gives out
//! shared references alone: a global that can change would tie every test and every game to
//! every other.
//!
//! Lesson: `design/patterns/singleton.md`.
//!
//! ```
//! use mothloom::patterns::singleton::Singleton;
//!
//! static SHADES: Singleton<Vec<&str>> = Singleton::new(|| "madder weld woad".split(' ').collect());
//!
//! assert!(!SHADES.is_made());
//! assert_eq!(SHADES.get()[2], "woad");
//! assert!(std::ptr::eq(SHADES.get(), SHADES.get()));
//! ```

use std::sync::OnceLock;

/// The one `T`.
// ANCHOR: singleton
pub struct Singleton<T> {
    value: OnceLock<T>,
    make: fn() -> T,
}
// ANCHOR_END: singleton

impl<T> Singleton<T> {
    /// A singleton that will call `make` once, when it is first asked.
    pub const fn new(make: fn() -> T) -> Self {
        Self { value: OnceLock::new(), make }
    }

    /// The value. Threads that ask while it is being made wait for it.
    // ANCHOR: get
    pub fn get(&self) -> &T {
        self.value.get_or_init(self.make)
    }
    // ANCHOR_END: get

    /// Whether anyone has asked yet.
    pub fn is_made(&self) -> bool {
        self.value.get().is_some()
    }
}

#[cfg(test)]
mod tests;
