//! What the rest of the game knows about scoring. You cannot change this file.

/// The kinds of alien, weakest first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alien {
    Scout,
    Bomber,
    Boss,
}

/// A missile has hit an alien.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    pub alien: Alien,
    /// How high the alien was. The lowest row is 0.
    pub row: u32,
    /// How many hits came before this one with no miss between them.
    pub streak: u32,
}

/// The switches in the options menu.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub practice: bool,
    pub height_bonus: bool,
    pub streak_bonus: bool,
    pub cap: Option<u32>,
}

/// A way to score hits.
pub trait Scoring {
    /// What `hit` is worth.
    fn points(&self, hit: Hit) -> u32;
}
