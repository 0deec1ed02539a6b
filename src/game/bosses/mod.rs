//! The bosses, each a rig; and the attacks and phases that they share.

pub mod attack;
mod custom;
mod dowager;
mod eclipse;
pub mod phase;
mod tangle;

use std::sync::Arc;

pub use attack::attacks;

use super::board::Rig;
use crate::patterns::factory::Factory;

pub fn rigs() -> Factory<Arc<dyn Rig>> {
    Factory::<Arc<dyn Rig>>::new("boss")
        .with("dowager", || Arc::new(dowager::DowagerRig))
        .with("tangle", || Arc::new(tangle::TangleRig))
        .with("eclipse", || Arc::new(eclipse::EclipseRig))
        .with("custom", || Arc::new(custom::CustomRig))
}
