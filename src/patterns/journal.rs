//! A record of what the patterns did. `--trace` and the Underside both read it.
//!
//! A closed journal costs one test of a flag: the entry is not even built.
//!
//! ```
//! use mothloom::patterns::journal::{Action, Journal, Pattern};
//!
//! let mut journal = Journal::default();
//! journal.note(|| unreachable!("it starts closed"));
//! journal.set_open(true);
//! journal.note(|| ("Shelf", Action::Moved));
//! assert_eq!(journal.entries()[0].action().pattern(), Pattern::Composite);
//! ```

use super::geometry::Rect;
#[doc(hidden)]
pub use super::old_names::Deed;
use super::visitor::Answer;

/// The pattern that acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// See [`command`](super::command).
    Command,
    /// See [`composite`](super::composite).
    Composite,
    /// See [`flyweight`](super::flyweight).
    Flyweight,
    /// See [`object_pool`](super::object_pool).
    ObjectPool,
    /// See [`observer`](super::observer).
    Observer,
    /// See [`state`](super::state).
    State,
    /// See [`strategy`](super::strategy).
    Strategy,
    /// See [`visitor`](super::visitor).
    Visitor,
}

impl Pattern {
    /// The name of the pattern's module.
    pub fn module(self) -> &'static str {
        match self {
            Self::Command => "command",
            Self::Composite => "composite",
            Self::Flyweight => "flyweight",
            Self::ObjectPool => "object_pool",
            Self::Observer => "observer",
            Self::State => "state",
            Self::Strategy => "strategy",
            Self::Visitor => "visitor",
        }
    }
}

/// What was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A command was executed by the named manager.
    ExecutedBy(&'static str),
    /// A whole tree was moved with one call.
    Moved,
    /// This many children left a tree.
    Pruned(usize),
    /// A flyweight gained a sharer, and now has this many.
    Shared(usize),
    /// A pool handed out this many objects.
    Acquired(usize),
    /// A pool took back this many objects.
    Released(usize),
    /// An observer acted on the named event.
    Heard(&'static str),
    /// A state was entered from the named one.
    EnteredFrom(&'static str),
    /// A strategy was asked to do its job.
    Consulted,
    /// A strategy took the place of the named one.
    Replaced(&'static str),
    /// A visitor met the named element, which has this box, and gave this answer.
    Visited(&'static str, Rect, Answer),
}

impl Action {
    /// The pattern that does such things.
    pub fn pattern(self) -> Pattern {
        match self {
            Self::ExecutedBy(_) => Pattern::Command,
            Self::Moved | Self::Pruned(_) => Pattern::Composite,
            Self::Shared(_) => Pattern::Flyweight,
            Self::Acquired(_) | Self::Released(_) => Pattern::ObjectPool,
            Self::Heard(_) => Pattern::Observer,
            Self::EnteredFrom(_) => Pattern::State,
            Self::Consulted | Self::Replaced(_) => Pattern::Strategy,
            Self::Visited(..) => Pattern::Visitor,
        }
    }
}

/// One thing that a pattern did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The name in the source of the type that acted.
    pub name: &'static str,
    #[doc(hidden)]
    pub deed: Action,
    depth: usize,
}

impl Entry {
    /// What it did.
    pub fn action(self) -> Action {
        self.deed
    }

    /// For a visit, how far below the root the element was. Otherwise 0.
    pub fn depth(self) -> usize {
        self.depth
    }
}

/// The entries since the last [`clear`](Self::clear). It starts closed.
#[derive(Clone, Debug, Default)]
pub struct Journal {
    open: bool,
    entries: Vec<Entry>,
    /// How many groups a visitor is inside just now.
    pub(super) depth: usize,
}

impl Journal {
    /// A journal that is already recording.
    pub fn opened() -> Self {
        Self { open: true, ..Self::default() }
    }

    /// Starts or stops recording.
    pub fn set_open(&mut self, open: bool) {
        self.open = open;
    }

    /// Records who did what. `entry` is called only if the journal is open.
    #[inline]
    pub fn note(&mut self, entry: impl FnOnce() -> (&'static str, Action)) {
        if self.open {
            let (name, action) = entry();
            self.entries.push(Entry { name, deed: action, depth: self.depth });
        }
    }

    /// The entries, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Forgets the entries.
    pub fn clear(&mut self) {
        self.entries.clear();
    }
}

/// A world that keeps its own journal, for mechanisms that lend the world out whole.
pub trait Journaled {
    /// The journal.
    fn journal(&mut self) -> &mut Journal;
}

/// A type's name as the source spells it, without its path or parameters.
pub fn name_of<T: ?Sized>() -> &'static str {
    let full = std::any::type_name::<T>();
    let path = full.split('<').next().unwrap_or(full);
    path.rsplit("::").next().unwrap_or(path)
}

#[cfg(test)]
mod tests;
