//! A solution to exercises/starters/request_1.rs.

use super::Pattern;
use super::given::{Enemy, Point};

// I chose this because the game must treat one alien and a group of any depth in the same way.
// Decorator also holds an `Enemy` and is one, but it holds exactly one, and a squad holds many.
pub const PATTERN: Pattern = Pattern::Composite;

/// The leaf.
struct Alien {
    /// `None` once it is destroyed.
    place: Option<Point>,
    points: u32,
}

impl Enemy for Alien {
    fn places(&self) -> Vec<Point> {
        self.place.into_iter().collect()
    }

    fn move_by(&mut self, x: i32, y: i32) {
        if let Some(place) = &mut self.place {
            place.x += x;
            place.y += y;
        }
    }

    fn hit(&mut self, place: Point) -> Option<u32> {
        if self.place != Some(place) {
            return None;
        }
        self.place = None;
        Some(self.points)
    }

    fn points_left(&self) -> u32 {
        if self.place.is_some() { self.points } else { 0 }
    }
}

pub fn alien(place: Point, points: u32) -> Box<dyn Enemy> {
    Box::new(Alien { place: Some(place), points })
}

/// The composite. It asks its members every time, because only they know how they behave.
struct Squad {
    members: Vec<Box<dyn Enemy>>,
    bonus: u32,
}

impl Squad {
    fn is_destroyed(&self) -> bool {
        self.places().is_empty()
    }
}

impl Enemy for Squad {
    fn places(&self) -> Vec<Point> {
        self.members.iter().flat_map(|member| member.places()).collect()
    }

    fn move_by(&mut self, x: i32, y: i32) {
        for member in &mut self.members {
            member.move_by(x, y);
        }
    }

    fn hit(&mut self, place: Point) -> Option<u32> {
        let points = self.members.iter_mut().find_map(|member| member.hit(place))?;
        Some(if self.is_destroyed() { points + self.bonus } else { points })
    }

    fn points_left(&self) -> u32 {
        if self.is_destroyed() {
            return 0;
        }
        self.bonus + self.members.iter().map(|member| member.points_left()).sum::<u32>()
    }
}

pub fn squad(members: Vec<Box<dyn Enemy>>, bonus: u32) -> Box<dyn Enemy> {
    Box::new(Squad { members, bonus })
}
