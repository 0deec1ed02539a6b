//! A solution to exercises/starters/untangle_scoring.rs.
//!
//! A base is a strategy. A rule is a decorator: it holds a `Scoring` and is a `Scoring`, so any
//! rule fits round any other.

use super::given::{Alien, Hit, Scoring, Settings};

/// What `hit` is worth under the switches of the options menu.
pub fn points(settings: Settings, hit: Hit) -> u32 {
    let mut scoring = if settings.practice { flat(5) } else { by_kind() };
    if settings.height_bonus {
        scoring = with_height_bonus(scoring);
    }
    if settings.streak_bonus {
        scoring = with_streak_bonus(scoring);
    }
    if let Some(limit) = settings.cap {
        scoring = with_cap(limit, scoring);
    }
    scoring.points(hit)
}

struct ByKind;

impl Scoring for ByKind {
    fn points(&self, hit: Hit) -> u32 {
        match hit.alien {
            Alien::Scout => 10,
            Alien::Bomber => 30,
            Alien::Boss => 100,
        }
    }
}

pub fn by_kind() -> Box<dyn Scoring> {
    Box::new(ByKind)
}

struct Flat(u32);

impl Scoring for Flat {
    fn points(&self, _hit: Hit) -> u32 {
        self.0
    }
}

pub fn flat(points: u32) -> Box<dyn Scoring> {
    Box::new(Flat(points))
}

struct HeightBonus {
    inner: Box<dyn Scoring>,
}

impl Scoring for HeightBonus {
    fn points(&self, hit: Hit) -> u32 {
        self.inner.points(hit) + 2 * hit.row
    }
}

pub fn with_height_bonus(inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    Box::new(HeightBonus { inner })
}

struct StreakBonus {
    inner: Box<dyn Scoring>,
}

impl Scoring for StreakBonus {
    fn points(&self, hit: Hit) -> u32 {
        let factor = match hit.streak {
            0..=2 => 1,
            3..=5 => 2,
            _ => 3,
        };
        self.inner.points(hit) * factor
    }
}

pub fn with_streak_bonus(inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    Box::new(StreakBonus { inner })
}

struct Cap {
    limit: u32,
    inner: Box<dyn Scoring>,
}

impl Scoring for Cap {
    fn points(&self, hit: Hit) -> u32 {
        self.inner.points(hit).min(self.limit)
    }
}

pub fn with_cap(limit: u32, inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    Box::new(Cap { limit, inner })
}

/// The other rules change the answer. This one changes the question.
struct Promotion {
    inner: Box<dyn Scoring>,
}

impl Scoring for Promotion {
    fn points(&self, hit: Hit) -> u32 {
        let alien = match hit.alien {
            Alien::Scout => Alien::Bomber,
            Alien::Bomber | Alien::Boss => Alien::Boss,
        };
        self.inner.points(Hit { alien, ..hit })
    }
}

pub fn with_promotion(inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    Box::new(Promotion { inner })
}
