//! A weather forecast: a line of names becomes the sways that the columns take in turn.
//!
//! 1. In `weathers`, register `StillSway` as "still", on top of the game's own four.
//! 2. In `forecast`, make one sway for each word. A word that the factory does not know is an
//!    error: pass the factory's own on.

use std::sync::Arc;

use crate::content::units::Percent;
use crate::game::sway::{Sway, sways};
use crate::patterns::factory::{Factory, UnknownName};
use crate::patterns::strategy::Strategy;

/// The game changes to the next of these every four seconds.
pub const TODAY: &str = "scissors still gust still ripple";

pub struct StillSway;

impl Strategy for StillSway {}

impl Sway for StillSway {
    fn lean(&self, _swing: usize, _column: usize) -> Percent {
        Percent(0)
    }
}

pub fn weathers() -> Factory<Arc<dyn Sway>> {
    // TODO: add "still".
    sways()
}

pub fn forecast(words: &str) -> Result<Vec<Arc<dyn Sway>>, UnknownName> {
    // TODO: ask `weathers()` for each word.
    Ok(Vec::new())
}
