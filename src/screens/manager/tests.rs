//! The way in for tests that set a screen's parts up directly.

use super::{Context, GameStateManager};

impl GameStateManager {
    pub fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }
}
