//! Untangle the scoring, so that rules stack in any order
//!
//! `points` works, but each new switch has made it harder to read. It also applies its rules in
//! one fixed order.
//!
//! The change: each level now builds its own scoring. It starts with a base and adds rules, in any
//! order and as often as it likes. `with_streak_bonus(with_cap(50, by_kind()))` applies the cap
//! first and the streak bonus second. Levels also bring bases and rules that you will never see.
//!
//! Use Strategy for the bases and Decorator for the rules:
//!
//! 1. Read `points` to find the two bases and the three rules that are mixed together in it.
//! 2. Give each one a type that implements `Scoring`, and return it from its function below.
//! 3. Add the one new rule, `with_promotion`.
//! 4. Rewrite `points` to build a scoring from those functions. Its results must not change.
//!
//! Keep the name and signature of every `pub fn`. `Scoring` and the other types are in
//! `exercises/given/untangle_scoring.rs`.

use super::given::{Alien, Hit, Scoring, Settings};

/// What `hit` is worth under the switches of the options menu.
pub fn points(settings: Settings, hit: Hit) -> u32 {
    let mut total = 5;
    if !settings.practice {
        total = if hit.alien == Alien::Scout { 10 } else { 30 };
        if hit.alien == Alien::Boss {
            total += 70;
        }
    }
    if settings.streak_bonus && hit.streak >= 3 {
        if hit.streak >= 6 {
            total *= 3;
            if settings.height_bonus {
                total += hit.row * 6;
            }
        } else if settings.height_bonus {
            total = total * 2 + hit.row * 4;
        } else {
            total *= 2;
        }
    } else if settings.height_bonus {
        total += hit.row * 2;
    }
    match settings.cap {
        Some(limit) if total > limit => limit,
        _ => total,
    }
}

/// The usual base: each kind of alien has its own value.
pub fn by_kind() -> Box<dyn Scoring> {
    todo!("write `by_kind`")
}

/// A base in which every hit is worth `points`. Practice uses it.
pub fn flat(points: u32) -> Box<dyn Scoring> {
    todo!("write `flat`")
}

/// What `inner` gives, plus the bonus for the alien's row.
pub fn with_height_bonus(inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    todo!("write `with_height_bonus`")
}

/// What `inner` gives, multiplied if the streak is long enough.
pub fn with_streak_bonus(inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    todo!("write `with_streak_bonus`")
}

/// What `inner` gives, but never more than `limit`.
pub fn with_cap(limit: u32, inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    todo!("write `with_cap`")
}

/// What `inner` would give if a scout were a bomber, and a bomber were a boss. A boss stays a boss.
pub fn with_promotion(inner: Box<dyn Scoring>) -> Box<dyn Scoring> {
    todo!("write `with_promotion`")
}
