//! The journal holds one tick. This keeps enough of the ticks before it for an eye to catch up.

use std::collections::VecDeque;

use crate::patterns::geometry::Rect;
use crate::patterns::journal::{Action, Entry};
use crate::patterns::visitor::Answer;

/// More than any page has lines for.
const MAX_KEPT: usize = 1500;

/// An entry of the journal, and the tick that it was written on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DatedEntry {
    pub tick: u32,
    pub name: &'static str,
    pub action: Action,
}

/// All that the visitors of one type did on the last tick that they were sent out.
pub struct VisitorPass {
    pub visitor: &'static str,
    pub tick: u32,
    /// Each piece's name, its box, the visitor's answer, and how deep in its tree it is.
    pub visits: Vec<(&'static str, Rect, Answer, usize)>,
}

#[derive(Default)]
pub struct RecentJournal {
    /// Without the visits that came to nothing, of which there are dozens on every tick.
    entries: VecDeque<DatedEntry>,
    /// The latest of each visitor that has been seen, in order of name.
    pub passes: Vec<VisitorPass>,
}

impl RecentJournal {
    pub fn note(&mut self, tick: u32, entries: &[Entry]) {
        for entry in entries {
            let (name, action) = (entry.name, entry.action());
            if let Action::Visited(piece, bounds, answer) = action {
                self.pass_of(name, tick).visits.push((piece, bounds, answer, entry.depth()));
            }
            if is_news(action) {
                self.entries.push_back(DatedEntry { tick, name, action });
            }
        }
        self.entries.drain(..self.entries.len().saturating_sub(MAX_KEPT));
    }

    pub fn newest_first(&self) -> impl Iterator<Item = DatedEntry> {
        self.entries.iter().rev().copied()
    }

    fn pass_of(&mut self, visitor: &'static str, tick: u32) -> &mut VisitorPass {
        let place = self.passes.binary_search_by_key(&visitor, |pass| pass.visitor);
        let index = place.unwrap_or_else(|index| {
            self.passes.insert(index, VisitorPass { visitor, tick, visits: Vec::new() });
            index
        });
        let pass = &mut self.passes[index];
        if std::mem::replace(&mut pass.tick, tick) != tick {
            pass.visits.clear();
        }
        pass
    }
}

/// Whether an action is more than a visitor passing by.
pub fn is_news(action: Action) -> bool {
    !matches!(action, Action::Visited(_, _, answer) if answer != Answer::Hit)
}

impl DatedEntry {
    /// What it says, after the name.
    pub fn in_words(self) -> String {
        match self.action {
            Action::ExecutedBy(manager) => format!("run by {manager}"),
            Action::Moved => "moved, with all in it".into(),
            Action::Pruned(count) => format!("lost {count} of its leaves"),
            Action::Shared(count) => format!("is shared by {count}"),
            Action::Acquired(count) => format!("×{count} taken from its pool"),
            Action::Released(count) => format!("×{count} given back to its pool"),
            Action::Heard(event) => format!("acted on {event}"),
            Action::EnteredFrom(state) => format!("← {state}"),
            Action::Consulted => "was consulted".into(),
            Action::Replaced(strategy) => format!("replaced {strategy}"),
            Action::Visited(piece, ..) => format!("hit {piece}"),
        }
    }
}
