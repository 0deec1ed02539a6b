//! Iterator: go through a tree as if it were a list, without knowing its shape.
//!
//! Roles: a [`Tree`] is the aggregate; [`Forward`] and [`Reverse`] are its iterators. They are
//! `std::iter::Iterator`s, so `find`, `filter` and the rest come free. Each keeps its path from
//! the root inside itself, and allocates only in a tree of more than [`INLINE_DEPTH`] levels.
//!
//! Lesson: `design/patterns/iterator.md`.
//!
//! ```
//! use mothloom::patterns::iterator::{Tree, forward, reverse};
//!
//! struct Ply(&'static str, Vec<Box<Ply>>);
//! impl Tree for Ply {
//!     fn children(&self) -> &[Box<Self>] { &self.1 }
//! }
//!
//! let strand = |name| Box::new(Ply(name, vec![]));
//! let yarn = Ply("yarn", vec![strand("wool"), strand("silk")]);
//! assert!(forward(&yarn).map(|step| step.node.0).eq(["yarn", "wool", "silk"]));
//! assert!(reverse(&yarn).map(|step| step.depth).eq([1, 1, 0]));
//! ```

use std::slice;

/// How many levels a tree may have before an iterator over it allocates.
pub const INLINE_DEPTH: usize = 8;

#[cfg(with_crates)]
type Path<T> = smallvec::SmallVec<T, INLINE_DEPTH>;
/// The patterns alone depend on no crate, so there an iterator allocates at any depth.
#[cfg(not(with_crates))]
type Path<T> = Vec<T>;

/// A node that may have nodes under it.
pub trait Tree {
    /// The nodes directly under this one.
    fn children(&self) -> &[Box<Self>];
}

/// A node, and how far below the root it is.
pub struct Step<'a, N: ?Sized> {
    /// The node.
    pub node: &'a N,
    /// 0 for the root.
    pub depth: usize,
}

/// Every node, a parent before its children, first child first.
pub fn forward<N: Tree + ?Sized>(root: &N) -> Forward<'_, N> {
    Forward { root: Some(root), path: Path::new() }
}

/// Exactly [`forward`] backwards: last child first, a parent after its children.
pub fn reverse<N: Tree + ?Sized>(root: &N) -> Reverse<'_, N> {
    Reverse { path: Path::from_iter([(root, root.children().iter())]) }
}

/// The nodes of one level that are still to come.
type Siblings<'a, N> = slice::Iter<'a, Box<N>>;

/// The iterator made by [`forward`].
// ANCHOR: forward
pub struct Forward<'a, N: ?Sized> {
    root: Option<&'a N>,
    path: Path<Siblings<'a, N>>,
}

impl<'a, N: Tree + ?Sized> Iterator for Forward<'a, N> {
    type Item = Step<'a, N>;

    fn next(&mut self) -> Option<Self::Item> {
        let node = match self.root.take() {
            Some(root) => root,
            None => loop {
                match self.path.last_mut()?.next() {
                    Some(sibling) => break &**sibling,
                    None => self.path.pop(),
                };
            },
        };
        let depth = self.path.len();
        self.path.push(node.children().iter());
        Some(Step { node, depth })
    }
}
// ANCHOR_END: forward

/// The iterator made by [`reverse`].
pub struct Reverse<'a, N: ?Sized> {
    path: Path<(&'a N, Siblings<'a, N>)>,
}

impl<'a, N: Tree + ?Sized> Iterator for Reverse<'a, N> {
    type Item = Step<'a, N>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(child) = self.path.last_mut()?.1.next_back() {
            self.path.push((child, child.children().iter()));
        }
        let (node, _) = self.path.pop()?;
        Some(Step { node, depth: self.path.len() })
    }
}

#[cfg(test)]
mod tests;
