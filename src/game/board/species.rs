//! What all aliens of a kind have in common, kept once: a flyweight.

use std::hash::{Hash, Hasher};

use super::Behaviour;
use crate::content::alien_kind::AlienKind;
use crate::game::fall::Fall;
use crate::patterns::flyweight::Flyweight;
use crate::patterns::strategy::Slot;

/// A kind, with the names in its file turned into strategies.
#[derive(Clone)]
// ANCHOR: species
pub struct Species {
    pub key: String,
    pub kind: AlienKind,
    pub behaviours: Vec<Slot<dyn Behaviour>>,
    pub fall: Slot<dyn Fall>,
}

impl Flyweight for Species {
    fn key(&self) -> &str {
        &self.key
    }

    fn weight(&self) -> usize {
        size_of::<Self>() + self.kind.name.len() + self.kind.sprite.len()
    }
}
// ANCHOR_END: species

impl Hash for Species {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.key, &self.behaviours, &self.fall).hash(state);
    }
}
