//! Yarn: what a cut alien becomes. It falls, and whoever catches it can mend a shield.

use crate::game::field::{FIELD_BOTTOM, fine};
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::object_pool::{Handle, Pool, Poolable};

/// Half its size: more than is drawn, so a near catch is a catch.
const HALF: Point = Point::new(fine(5), fine(3));

pub type Yarns = Pool<Leaf<Yarn>>;

#[derive(Clone, Default, Hash)]
pub struct Yarn {
    /// Its own loan, by which contacts and events name it.
    pub handle: Option<Handle>,
    /// The kind of alien that it was, which gives it its colour.
    pub letter: char,
    pub spent: bool,
}

impl Poolable for Leaf<Yarn> {
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn is_spent(&self) -> bool {
        self.item.spent
    }

    fn name(&self) -> &'static str {
        Component::name(self)
    }
}

impl Yarns {
    pub(crate) fn drop_yarn(&mut self, at: Point, letter: char) {
        if let Some((handle, yarn)) = self.acquire() {
            let item = Yarn { handle: Some(handle), letter, spent: false };
            *yarn = Leaf::new(item, Rect::around(at, HALF));
        }
    }

    /// Moves each piece by the `step` for its place, and says whether any is spent.
    pub(crate) fn advance(&mut self, step: impl Fn(Point) -> Point) -> bool {
        let mut any_spent = false;
        self.for_each_mut(|yarn| {
            yarn.translate(step(yarn.centre()));
            yarn.item.spent |= yarn.centre().y > FIELD_BOTTOM;
            any_spent |= yarn.item.spent;
        });
        any_spent
    }
}
