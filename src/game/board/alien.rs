//! An alien: a leaf of the grid. Players see a moth.

use std::sync::Arc;

use super::column::{Load, Support};
use super::piece::PieceEditor;
use super::{Piece, PieceVisitor, Spares, Species};
use crate::game::field::{FIELD_BOTTOM, LANE, LEFTMOST, RIGHTMOST, distance, fine, towards};
use crate::game::ids::AlienId;
use crate::game::thread::{Curve, WHOLE};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::visitor::Answer;

#[derive(Clone, Hash)]
// ANCHOR: alien
pub struct Alien {
    pub id: AlienId,
    /// Shared with every alien of its kind.
    pub species: Arc<Species>,
    pub hit_points: u32,
    pub grip: Grip,
    // ANCHOR_END: alien
    pub points: u32,
    /// Its `x` on a garland, if it is on one.
    pub seat: Option<i32>,
    /// How much further it is being let down, or wound up if this is negative. On a garland, it is
    /// how far it has to move to the right.
    pub slack: i32,
    /// How far it has flown below its place on the thread.
    pub strayed: i32,
    /// The tick on which it attacks. Until then it shivers, as a warning.
    pub strikes_at: Option<u32>,
    /// Beats that it has spent getting ready to hatch or spin.
    pub waited: u32,
    /// Missiles glance off it.
    pub guarded: bool,
    /// Missiles only wound it, even when that leaves it no hit points.
    pub needs_cut: bool,
    /// Set when it is taken. It stays in the tree, untouchable, until removal is safe.
    pub fate: Option<Fate>,
}

/// What holds an alien up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grip {
    Thread,
    /// Nothing: it dives with this velocity.
    Diving(Point),
    /// Its wings, on the way back to its thread.
    Climbing,
    /// It is a boss's body, and the boss's rig moves it.
    Rig,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    Speared,
    Cut,
}

impl Alien {
    /// An alien of `species`, with its middle at the origin.
    pub(super) fn leaf(species: Arc<Species>, id: AlienId) -> Leaf<Self> {
        let kind = &species.kind;
        let half = Point::new(kind.width.fine / 2, kind.height.fine / 2);
        let alien = Self {
            id,
            hit_points: kind.hit_points,
            grip: Grip::Thread,
            points: kind.points,
            seat: None,
            slack: 0,
            strayed: 0,
            strikes_at: None,
            waited: 0,
            guarded: false,
            needs_cut: false,
            fate: None,
            species,
        };
        Leaf::new(alien, Rect::around(Point::default(), half))
    }

    /// What stands for its kind in a level file.
    pub fn letter(&self) -> char {
        self.species.kind.letter
    }

    pub fn is_diving(&self) -> bool {
        matches!(self.grip, Grip::Diving(_))
    }

    /// Whether no missile cuts the thread above it.
    pub fn shields(&self) -> bool {
        self.species.behaviours.iter().any(|slot| slot.get().shields())
    }

    /// Whether it hangs in its place, with nothing begun.
    pub fn is_at_rest(&self) -> bool {
        self.grip == Grip::Thread && self.slack == 0 && self.strikes_at.is_none()
    }

    /// Sends it back to its thread, if it is diving.
    pub fn end_dive(&mut self) {
        if self.is_diving() {
            self.grip = Grip::Climbing;
        }
    }
}

impl Leaf<Alien> {
    /// The height of its place on the thread, whether it is there or not.
    pub(crate) fn rest_y(&self) -> i32 {
        self.centre().y - self.item.strayed
    }

    /// Its place on its thread or its garland, for telling which side of a cut it is on.
    pub(crate) fn place(&self) -> Point {
        Point::new(self.item.seat.unwrap_or(self.centre().x), self.rest_y())
    }

    /// Takes up some slack, and gives its place on a thread: the height at rest, and where that is.
    fn slide(&mut self, from: &Support) -> (i32, Point) {
        let mut y = self.rest_y() + from.sunk;
        let top = from.line.anchor.y;
        if self.item.slack != 0 {
            let step = self.take_up_slack(from.let_down);
            y = if step < 0 { (y + step).max(top + fine(6)) } else { y + step };
        }
        let y = y.max(from.ceiling).min(FIELD_BOTTOM);
        let swung = if from.plumb == WHOLE { y } else { top + (y - top) * from.plumb / WHOLE };
        (y, Point::new(from.line.x_at(swung).clamp(LEFTMOST, RIGHTMOST), swung))
    }

    /// The same on a garland.
    fn sit(&mut self, curve: Curve) -> (i32, Point) {
        // Where the cord is steep, a step along it is a small one across.
        let (from, step) = (self.place().x, self.take_up_slack(fine(1) / 2));
        let along = distance(curve.point_at(from), curve.point_at(from + step)).max(1);
        let x = from + step * step.abs() / along;
        let x = x.clamp(curve.left.x + curve.width / 12, curve.right().x - curve.width / 12);
        self.item.seat = Some(x);
        let y = curve.point_at(x).y.min(FIELD_BOTTOM);
        (y, Point::new(x, y))
    }

    fn take_up_slack(&mut self, speed: i32) -> i32 {
        let step = self.item.slack.clamp(-speed, speed);
        self.item.slack -= step;
        step
    }

    /// Where its bombs leave from.
    pub(crate) fn bottom(&self) -> Point {
        Point::new(self.centre().x, self.rect.max.y)
    }
}

// ANCHOR: visitor-accept
impl Piece for Leaf<Alien> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_alien(self)
    }
    // ANCHOR_END: visitor-accept

    fn edit(&mut self, editor: &mut dyn PieceEditor) {
        editor.edit_alien(self);
    }

    fn hang(&mut self, from: &Support) -> Load {
        let (y, place) = match from.curve {
            Some(curve) => self.sit(curve),
            None => self.slide(from),
        };
        let at = match self.item.grip {
            Grip::Thread => place,
            Grip::Diving(velocity) => self.centre() + velocity,
            Grip::Climbing => towards(self.centre(), place, from.climb),
            Grip::Rig => return Load::default(),
        };
        match self.item.grip {
            Grip::Diving(_) if at.y >= LANE => self.item.grip = Grip::Climbing,
            Grip::Climbing if at == place => self.item.grip = Grip::Thread,
            _ => {}
        }
        self.item.strayed = at.y - y;
        self.move_to(at);
        Load { aliens: 1, lowest: Some(place.y), weight: self.item.species.kind.weight, turning: 0 }
    }

    fn recycle(self: Box<Self>, spares: &mut Spares) {
        spares.aliens.push(self);
    }
}
