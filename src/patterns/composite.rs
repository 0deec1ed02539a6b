//! Composite: treat a group of things as one thing, to any depth.
//!
//! Roles: a [`Component`] is anything in the tree; a [`Composite`] is a group of components; any
//! other component is a leaf. Your own operations go in a trait that extends `Component`.
//!
//! A tree whose things have a place gets more: a [`Leaf`] is one thing with a box, and a group's
//! box is fitted around its children.
//!
//! Lesson: `design/patterns/composite.md`.
//!
//! ```
//! use mothloom::patterns::composite::{Component, Composite};
//!
//! trait Priced: Component {
//!     fn price(&self) -> u32;
//! }
//!
//! struct Button(u32);
//! impl Component for Button {}
//! impl Priced for Button {
//!     fn price(&self) -> u32 { self.0 }
//! }
//!
//! type Bag = Composite<&'static str, dyn Priced>;
//! impl Priced for Bag {
//!     fn price(&self) -> u32 { self.children.iter().map(|child| child.price()).sum() }
//! }
//!
//! let spares = Bag::new("spares", vec![Box::new(Button(1)), Box::new(Button(2))]);
//! let kit = Bag::new("kit", vec![Box::new(spares), Box::new(Button(10))]);
//! assert_eq!(kit.price(), 13);
//! ```

use super::geometry::{Point, Rect};
use super::journal::name_of;

/// A thing or a group of things: the caller need not know which.
///
/// A thing that has no place implements none of these methods.
// ANCHOR: component
pub trait Component {
    /// The box around all of it. An empty group has none.
    fn bounds(&self) -> Option<Rect> {
        None
    }

    /// Moves all of it.
    fn translate(&mut self, _by: Point) {}

    /// Fits every box in it to what the box holds, from the leaves up, and gives its own.
    fn refit(&mut self) -> Option<Rect> {
        self.bounds()
    }
    // ANCHOR_END: component

    /// The name of the type that it carries, for the journal.
    fn name(&self) -> &'static str {
        name_of::<Self>()
    }
}

/// One `T` with a box.
#[derive(Clone, Debug, Default, Hash)]
pub struct Leaf<T> {
    /// What the leaf is.
    pub item: T,
    /// Where it is.
    pub rect: Rect,
}

impl<T> Leaf<T> {
    /// `item`, placed at `rect`.
    pub fn new(item: T, rect: Rect) -> Self {
        Self { item, rect }
    }

    /// The middle of its box.
    pub fn centre(&self) -> Point {
        self.rect.centre()
    }

    /// Puts the middle of its box at `centre`.
    pub fn move_to(&mut self, centre: Point) {
        self.translate(centre - self.centre());
    }
}

impl<T> Component for Leaf<T> {
    fn bounds(&self) -> Option<Rect> {
        Some(self.rect)
    }

    fn translate(&mut self, by: Point) {
        self.rect = self.rect.translated(by);
    }

    fn name(&self) -> &'static str {
        name_of::<T>()
    }
}

/// A `T` that holds children, which may be groups themselves.
///
/// After adding, removing or moving children, [`refit`](Component::refit) the root once.
#[derive(Hash)]
pub struct Composite<T, C: Component + ?Sized = dyn Component> {
    /// What the group is.
    pub item: T,
    /// What it holds.
    pub children: Vec<Box<C>>,
    /// Room that the group takes up itself, as a branch does besides its leaves.
    pub own_rect: Option<Rect>,
    bounds: Option<Rect>,
}

impl<T, C: Component + ?Sized> Composite<T, C> {
    /// `item`, holding `children`, with every box fitted.
    pub fn new(item: T, children: Vec<Box<C>>) -> Self {
        let mut group = Self { item, children, own_rect: None, bounds: None };
        group.refit();
        group
    }

    /// Becomes a copy of `source`, in the room that it already has. `copy` copies each child.
    pub fn copy_from(&mut self, source: &Self, copy: impl FnMut(&C) -> Box<C>)
    where
        T: Clone,
    {
        self.item.clone_from(&source.item);
        self.children.clear();
        self.children.extend(source.children.iter().map(|child| &**child).map(copy));
        (self.own_rect, self.bounds) = (source.own_rect, source.bounds);
    }
}

// ANCHOR: group
impl<T, C: Component + ?Sized> Component for Composite<T, C> {
    fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    fn translate(&mut self, by: Point) {
        for child in &mut self.children {
            child.translate(by);
        }
        self.own_rect = self.own_rect.map(|rect| rect.translated(by));
        self.bounds = self.bounds.map(|rect| rect.translated(by));
    }

    fn refit(&mut self) -> Option<Rect> {
        let boxes = self.children.iter_mut().filter_map(|child| child.refit());
        self.bounds = boxes.chain(self.own_rect).reduce(Rect::union);
        self.bounds
    }
    // ANCHOR_END: group

    fn name(&self) -> &'static str {
        name_of::<T>()
    }
}

#[cfg(test)]
mod tests;
