//! Observer: announce what happened once, and let whoever cares react.
//!
//! Roles: the [`Subject`] announces an event to every [`Observer`] attached to it. It knows
//! nothing else about them, and they know nothing of each other.
//!
//! Observers hold no reference to the world: they are lent it for the length of one call.
//!
//! Lesson: `design/patterns/observer.md`.
//!
//! ```
//! use mothloom::patterns::observer::{Observer, Subject};
//!
//! struct Sale(u32);
//!
//! struct Till;
//! impl Observer<Sale, u32> for Till {
//!     fn notify(&self, sale: &Sale, takings: &mut u32) -> bool {
//!         *takings += sale.0;
//!         true
//!     }
//! }
//!
//! let (mut counter, mut takings) = (Subject::default(), 0);
//! let till = counter.attach(Till);
//! counter.notify_all(&Sale(12), &mut takings);
//! counter.detach(till);
//! counter.notify_all(&Sale(30), &mut takings);
//! assert_eq!(takings, 12);
//! ```

use std::marker::PhantomData;
use std::ops::Deref;

use super::journal::{Action, Journaled, name_of};

/// An event that has a name. Only a journal needs one.
pub trait Event {
    /// What to call it in the journal.
    fn name(&self) -> &'static str;
}

/// One reaction to events `E` in a world `W`.
pub trait Observer<E, W> {
    /// Reacts to `event`, and says whether it was any of this observer's business.
    fn notify(&self, event: &E, world: &mut W) -> bool;

    /// The type's name, for the journal.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// Proof of an attachment, and the way to end it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subscription(u64);

/// Tells its observers of events, in the order in which they were attached.
///
/// It holds them by any pointer `P`. With `&'static dyn`, a subject can be cloned.
#[derive(Hash)]
pub struct Subject<E, W, P = Box<dyn Observer<E, W>>> {
    observers: Vec<(Subscription, P)>,
    attached: u64,
    types: PhantomData<fn(&E, &mut W)>,
}

impl<E, W> Default for Subject<E, W> {
    fn default() -> Self {
        Self::empty()
    }
}

impl<E, W> Subject<E, W> {
    /// Boxes an observer and adds it, after those already there.
    pub fn attach(&mut self, observer: impl Observer<E, W> + 'static) -> Subscription {
        self.attach_pointer(Box::new(observer))
    }
}

impl<E, W, P> Subject<E, W, P> {
    /// A subject with no observers.
    pub fn empty() -> Self {
        Self { observers: Vec::new(), attached: 0, types: PhantomData }
    }

    /// Adds an observer, after those already there.
    pub fn attach_pointer(&mut self, observer: P) -> Subscription {
        self.attached += 1;
        let subscription = Subscription(self.attached);
        self.observers.push((subscription, observer));
        subscription
    }

    /// Removes an observer and hands it back, unless it has already gone.
    pub fn detach(&mut self, subscription: Subscription) -> Option<P> {
        let index = self.observers.iter().position(|(own, _)| *own == subscription)?;
        Some(self.observers.remove(index).1)
    }
}

impl<E, W, P: Deref<Target: Observer<E, W>>> Subject<E, W, P> {
    /// Tells every observer of `event`, once.
    pub fn notify_all(&self, event: &E, world: &mut W) {
        for observer in self.observers() {
            observer.notify(event, world);
        }
    }

    /// [`notify_all`](Self::notify_all), with those that acted noted in the world's journal.
    pub fn announce(&self, event: &E, world: &mut W)
    where
        E: Event,
        W: Journaled,
    {
        for observer in self.observers() {
            if observer.notify(event, world) {
                world.journal().note(|| (observer.name(), Action::Heard(event.name())));
            }
        }
    }

    /// The observers, in the order in which they are told.
    pub fn observers(&self) -> impl Iterator<Item = &P::Target> {
        self.observers.iter().map(|(_, observer)| &**observer)
    }
}

impl<E, W, P: Clone> Clone for Subject<E, W, P> {
    fn clone(&self) -> Self {
        Self { observers: self.observers.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Self) {
        self.observers.clone_from(&source.observers);
        self.attached = source.attached;
    }
}

#[cfg(test)]
mod tests;
