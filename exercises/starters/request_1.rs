//! Change request 1: aliens that fly in squads
//!
//! The level designer writes:
//!
//! > Today a level has one enemy. I want squads. A squad has members and a bonus. When it is told
//! > to move, each member is told the same. A missile hits only one member: the first in the list
//! > that is at that place. The hit that destroys the last member also wins the bonus.
//! >
//! > My big levels have a fleet of several squads and a boss, with a bonus for the whole fleet.
//! > Later I may want several fleets, with another bonus. Another team writes the bosses: some need
//! > many hits, and some move in their own way. A squad that starts with no members, or only with
//! > destroyed ones, is worth nothing.
//! >
//! > The code that moves, draws and shoots at the level's enemy must not change.
//!
//! 1. Choose the pattern that fits best, and name it in `PATTERN`. `Pattern` has a variant for each
//!    lesson, written like `Pattern::FactoryMethod`.
//! 2. Say why in the comment above it, and name one pattern that you decided against. That comment
//!    is for a person to read: the marker does not judge it.
//! 3. Build it, with types of your own behind `alien` and `squad`.
//!
//! Keep the name and type of `PATTERN`, and the name and signature of both functions. `Enemy` is in
//! `exercises/given/request_1.rs`.

use super::Pattern;
use super::given::{Enemy, Point};

// I chose this because ...
pub const PATTERN: Pattern = Pattern::NotChosen;

/// One alien. A single hit destroys it and wins `points`.
pub fn alien(place: Point, points: u32) -> Box<dyn Enemy> {
    todo!("write `alien`")
}

/// A squad or a fleet.
pub fn squad(members: Vec<Box<dyn Enemy>>, bonus: u32) -> Box<dyn Enemy> {
    todo!("write `squad`")
}
