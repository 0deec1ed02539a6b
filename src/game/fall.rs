//! The ways in which a bomb falls: a strategy each.

use std::sync::Arc;

use super::field::{fine, heading, to_and_fro};
use crate::patterns::factory::Factory;
use crate::patterns::geometry::Point;
use crate::patterns::strategy::Strategy;

pub trait Fall: Strategy {
    /// The velocity with which a bomb leaves `from`, when the ship is at `target`.
    fn launch(&self, _from: Point, _target: Point, speed: i32) -> Point {
        Point::new(0, speed)
    }

    /// How far it moves on the tick when it is `age` ticks old.
    fn step(&self, velocity: Point, _age: u32) -> Point {
        velocity
    }

    /// The chart that shows it.
    fn sprite(&self) -> &'static str {
        "cinder"
    }
}

pub fn falls() -> Factory<Arc<dyn Fall>> {
    Factory::<Arc<dyn Fall>>::new("fall")
        .with("straight", || Arc::new(StraightFall))
        .with("feather", || Arc::new(FeatherFall))
        .with("slant", || Arc::new(SlantFall))
}

pub struct StraightFall;

impl Strategy for StraightFall {}
impl Fall for StraightFall {}

/// Slowly, from side to side.
pub struct FeatherFall;

impl Strategy for FeatherFall {}

impl Fall for FeatherFall {
    fn launch(&self, _from: Point, _target: Point, speed: i32) -> Point {
        Point::new(0, speed * 3 / 4)
    }

    fn step(&self, velocity: Point, age: u32) -> Point {
        // The sideways speed goes to and fro, from its fastest, so the path is a smooth wave.
        const FASTEST: i32 = fine(1) * 2 / 3;
        velocity + Point::new(to_and_fro(i64::from(age) * 8 + i64::from(FASTEST), FASTEST), 0)
    }

    fn sprite(&self) -> &'static str {
        "cinder-feather"
    }
}

/// Towards where the ship was, but never flatter than one across for two down.
pub struct SlantFall;

impl Strategy for SlantFall {}

impl Fall for SlantFall {
    fn launch(&self, from: Point, target: Point, speed: i32) -> Point {
        let down = (target.y - from.y).max(fine(1));
        let across = (target.x - from.x).clamp(-down / 2, down / 2);
        heading(from, from + Point::new(across, down), speed)
    }
}
