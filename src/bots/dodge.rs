//! Keeping out of harm's way: the nearest place to where a bot wants to be that looks safe.

use super::observation::{Hazard, Observation};
use crate::game::field::{LANE, LEFTMOST, RIGHTMOST, SHIP_HALF, fine};

/// The room that a bot likes to leave between itself and a bomb.
const ELBOW_ROOM: i32 = fine(4);

/// A ship's prospects, as its bot judges them.
pub struct Outlook<'a> {
    pub observation: &'a Observation,
    /// Ticks since the observation.
    pub late: i32,
    pub foresight: i32,
    /// How far to the right of the truth it takes every hazard to be.
    pub error: i32,
    pub x: i32,
    pub step: i32,
    pub hurt_width: i32,
}

impl Outlook<'_> {
    pub fn refuge(&self, wanted: i32, has_nerve: bool) -> i32 {
        if self.risk(wanted) == 0 || (has_nerve && self.can_wait(wanted)) {
            return wanted;
        }
        let cost =
            |place: &i32| (self.risk(*place), (place - wanted).abs() + (place - self.x).abs() * 2);
        self.places().min_by_key(cost).unwrap_or(wanted)
    }

    /// Whether it could head for `wanted` a little longer, and still get somewhere safe.
    fn can_wait(&self, wanted: i32) -> bool {
        const WHILE: i32 = 8;
        let x = self.x + (wanted - self.x).clamp(-WHILE * self.step, WHILE * self.step);
        let later = Outlook { x, late: self.late + WHILE, ..*self };
        Outlook { foresight: WHILE, ..*self }.risk(x) == 0
            && later.places().any(|place| later.risk(place) == 0)
    }

    /// Places that it could run to, nearest first.
    fn places(&self) -> impl Iterator<Item = i32> {
        let steps = (0..=32).map(|turn| if turn % 2 == 0 { turn } else { -turn - 1 });
        steps.map(|steps| (self.x + steps * self.step).clamp(LEFTMOST, RIGHTMOST))
    }

    /// How far inside the elbow room hazards would come, if it ran to `goal` and stayed there.
    fn risk(&self, goal: i32) -> i32 {
        self.observation.hazards.iter().map(|hazard| self.risk_of(hazard, goal)).sum()
    }

    fn risk_of(&self, hazard: &Hazard, goal: i32) -> i32 {
        let (fall, depth) = (hazard.velocity.y.max(1), SHIP_HALF.y + hazard.half.y);
        let ticks_to = |y: i32| (y - hazard.at.y) / fall + hazard.fuse - self.late;
        let (arrives, leaves) = (ticks_to(LANE - depth), ticks_to(LANE + depth) + 2);
        if leaves < 0 || arrives > self.foresight {
            return 0;
        }
        let gap = |ticks: i32| {
            let own = self.x + (goal - self.x).clamp(-self.step * ticks, self.step * ticks);
            own - (hazard.at.x + self.error + hazard.velocity.x * (ticks + self.late - hazard.fuse))
        };
        let (first, last) = (gap(arrives.max(0)), gap(leaves));
        let nearest = if (first < 0) == (last < 0) { first.abs().min(last.abs()) } else { 0 };
        (self.hurt_width / 2 + hazard.half.x + ELBOW_ROOM - nearest).max(0)
    }
}
