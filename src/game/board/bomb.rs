//! Bombs, which come from a pool and go back to it. Players see cinders.

use crate::game::fall::Fall;
use crate::game::field::{FIELD_BOTTOM, WIDTH, fine};
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::object_pool::{Handle, Pool, Poolable};
use crate::patterns::strategy::Slot;

/// Half the size of the part that burns: less than is drawn, so a near miss is a miss.
pub const BOMB_HALF: Point = Point::new(fine(3) / 2, fine(2));

pub type Bombs = Pool<Leaf<Bomb>>;

#[derive(Clone, Default, Hash)]
pub struct Bomb {
    /// Its own loan, by which contacts and events name it.
    pub handle: Option<Handle>,
    pub fall: Option<Slot<dyn Fall>>,
    pub velocity: Point,
    /// Ticks since it began to fall.
    pub age: u32,
    /// Ticks before it does. Until then it is only a warning of the lane that it will take.
    pub fuse: u32,
    pub spent: bool,
}

impl Bomb {
    /// Whether it can burn, or be shot.
    pub fn is_live(&self) -> bool {
        self.fuse == 0 && !self.spent
    }

    /// How far it moves in a tick, at its present age.
    pub fn step(&self) -> Point {
        self.fall.as_ref().map_or(self.velocity, |fall| fall.get().step(self.velocity, self.age))
    }
}

// ANCHOR: poolable
impl Poolable for Leaf<Bomb> {
    fn reset(&mut self) {
        *self = Self::default();
    }

    fn is_spent(&self) -> bool {
        self.item.spent
    }
    // ANCHOR_END: poolable

    fn name(&self) -> &'static str {
        Component::name(self)
    }
}

impl Bombs {
    /// Drops a bomb from `at`. If the pool is empty the air is full enough, and none is dropped.
    pub(crate) fn drop_bomb(
        &mut self,
        at: Point,
        velocity: Point,
        fall: Slot<dyn Fall>,
        fuse: u32,
    ) {
        // ANCHOR: object-pool-drop
        if let Some((handle, bomb)) = self.acquire() {
            bomb.rect = Rect::around(at, BOMB_HALF);
            bomb.item.handle = Some(handle);
            (bomb.item.velocity, bomb.item.fall, bomb.item.fuse) = (velocity, Some(fall), fuse);
        }
        // ANCHOR_END: object-pool-drop
    }

    pub(crate) fn is_live(&self, bomb: Handle) -> bool {
        self.get(bomb).is_some_and(|bomb| bomb.item.is_live())
    }

    /// Moves every bomb for a tick, and says whether any is spent.
    pub(crate) fn advance(&mut self) -> bool {
        let mut any_spent = false;
        self.for_each_mut(|bomb| {
            if bomb.item.fuse > 0 {
                bomb.item.fuse -= 1;
                return;
            }
            bomb.translate(bomb.item.step());
            bomb.item.age += 1;
            let at = bomb.centre();
            bomb.item.spent |= at.y > FIELD_BOTTOM || !(0..WIDTH).contains(&at.x);
            any_spent |= bomb.item.spent;
        });
        any_spent
    }
}
