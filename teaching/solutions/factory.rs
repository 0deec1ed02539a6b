//! A solution to exercises/starters/factory.rs.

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
    sways().with("still", || Arc::new(StillSway))
}

pub fn forecast(words: &str) -> Result<Vec<Arc<dyn Sway>>, UnknownName> {
    let factory = weathers();
    words.split_whitespace().map(|word| factory.make(word)).collect()
}
