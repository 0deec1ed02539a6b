//! The contract of a pool of missiles. You cannot change this file.

/// Names one loan of a missile. The contract says nothing about the number inside. Use a handle
/// only with the pool that gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Handle(pub u64);

/// A fixed number of missiles, which are lent out and taken back. Each has an amount of fuel.
///
/// A handle is *live* from `acquire` until it is released. After that it is *stale* for ever.
///
/// 1. No more handles than the capacity are live at once.
/// 2. While fewer handles than the capacity are live, `acquire` succeeds.
/// 3. Every loan starts with a fuel of 0. After that, only `set_fuel` on its own handle changes it.
/// 4. `fuel` gives `None` for a stale handle.
/// 5. `set_fuel` with a stale handle returns `false` and changes nothing.
/// 6. `release` with a stale handle returns `false` and changes nothing.
/// 7. `release_all` makes every live handle stale.
/// 8. `live` lists each live handle once, and no others, in any order.
pub trait Pool {
    /// Lends a missile, or gives `None` if all are in use.
    fn acquire(&mut self) -> Option<Handle>;

    /// Takes a missile back. Returns `true` if the handle was live.
    fn release(&mut self, handle: Handle) -> bool;

    /// Takes every missile back.
    fn release_all(&mut self);

    /// The missile's fuel, if the handle is live.
    fn fuel(&self, handle: Handle) -> Option<u32>;

    /// Sets the missile's fuel. Returns `true` if the handle is live.
    fn set_fuel(&mut self, handle: Handle, fuel: u32) -> bool;

    /// The live handles.
    fn live(&self) -> Vec<Handle>;
}

/// Makes a pool with this capacity and no live handles. A test may call it many times.
pub type NewPool<'a> = &'a dyn Fn(usize) -> Box<dyn Pool>;

/// A test's name and its function. The test fails if the function panics, as `assert!` does.
pub type Test = (&'static str, fn(NewPool));
