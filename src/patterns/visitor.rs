//! Visitor: choose what happens by the types of two objects, with no downcast and no `match`.
//!
//! Roles: a [`Visitor`] has one method for each type that it can meet; an [`Element`] knows which
//! of them is its own. Calling [`Element::accept`] dispatches on the element, and its call back
//! dispatches on the visitor: double dispatch. [`visit`] takes a visitor through a tree, and the
//! visitor's [`Answer`] steers it. [`walk`] does the same, and tells a journal.
//!
//! The methods for each type go in a trait of the user's that extends `Visitor`.
//!
//! Lesson: `design/patterns/visitor.md`.
//!
//! ```
//! use mothloom::patterns::visitor::{Answer, Element, Visitor, visit};
//! use mothloom::patterns::{composite::Component, iterator::Tree};
//!
//! struct Knot;
//! impl Component for Knot {}
//! impl Tree for Knot {
//!     fn children(&self) -> &[Box<Self>] { &[] }
//! }
//!
//! trait Tool: Visitor {
//!     fn visit_knot(&mut self, knot: &Knot) -> Answer;
//! }
//! impl<T: Tool + ?Sized> Element<T> for Knot {
//!     fn accept(&self, tool: &mut T) -> Answer { tool.visit_knot(self) }
//! }
//!
//! struct Comb;
//! impl Visitor for Comb {}
//! impl Tool for Comb {
//!     fn visit_knot(&mut self, _: &Knot) -> Answer { Answer::Hit }
//! }
//!
//! let tool: &mut dyn Tool = &mut Comb;
//! assert_eq!(visit(&Knot, tool), 1);
//! ```

use super::composite::Component;
use super::geometry::{Point, Rect};
use super::iterator::Tree;
use super::journal::{Action, Journal, name_of};

/// What a visitor makes of an element.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer {
    /// Something inside may matter: visit the children.
    Descend,
    /// Nothing here matters: skip all the children.
    Ignore,
    /// The element itself is what was looked for. Its children are skipped.
    Hit,
}

/// What all visitors have in common.
pub trait Visitor {
    /// The only part of the world that this visitor cares about. Unless it says, all of it.
    fn reach(&self) -> Rect {
        Rect { min: Point::new(i32::MIN, i32::MIN), max: Point::new(i32::MAX, i32::MAX) }
    }

    /// The usual answer to a group that has a place: look inside only if its box is within reach.
    fn visit_group(&self, bounds: Option<Rect>) -> Answer {
        match bounds {
            Some(bounds) if bounds.touches(self.reach()) => Answer::Descend,
            _ => Answer::Ignore,
        }
    }

    /// The type's name, for the journal.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// Something that visitors of the family `V` can visit.
pub trait Element<V: Visitor + ?Sized>: Component + Tree {
    /// Calls the one method of `visitor` that is for this type.
    fn accept(&self, visitor: &mut V) -> Answer;
}

/// Takes `visitor` through the tree under `element`, parents first, and counts its hits.
pub fn visit<E: Element<V> + ?Sized, V: Visitor + ?Sized>(element: &E, visitor: &mut V) -> usize {
    walk(element, visitor, &mut Journal::default())
}

/// [`visit`], with each answer noted in `journal`.
pub fn walk<E, V>(element: &E, visitor: &mut V, journal: &mut Journal) -> usize
where
    E: Element<V> + ?Sized,
    V: Visitor + ?Sized,
{
    let answer = element.accept(visitor);
    journal.note(|| {
        let bounds = element.bounds().unwrap_or_default();
        (visitor.name(), Action::Visited(element.name(), bounds, answer))
    });
    match answer {
        Answer::Descend => {
            journal.depth += 1;
            let hits =
                element.children().iter().map(|child| walk(&**child, visitor, journal)).sum();
            journal.depth -= 1;
            hits
        }
        Answer::Ignore => 0,
        Answer::Hit => 1,
    }
}

#[cfg(test)]
mod tests;
