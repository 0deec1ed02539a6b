//! The charms that only keepsakes give. They never fall, and never wear off.

use super::{Abilities, Charm};
use crate::game::thread::Material;
use crate::patterns::strategy::Strategy;

/// A miss does not break the chain.
pub struct SlipKnot;

impl Strategy for SlipKnot {}

impl Charm for SlipKnot {
    fn label(&self) -> &'static str {
        "slip-knot"
    }

    fn forgives_a_miss(&self, _: Abilities<'_>) -> bool {
        true
    }
}

/// Yarn mends a shield as soon as it is caught.
pub struct DarningEgg;

impl Strategy for DarningEgg {}

impl Charm for DarningEgg {
    fn label(&self) -> &'static str {
        "darning-egg"
    }

    fn mends_at_once(&self, _: Abilities<'_>) -> bool {
        true
    }
}

/// Falling yarn knocks aliens off.
pub struct HeavyWool;

impl Strategy for HeavyWool {}

impl Charm for HeavyWool {
    fn label(&self) -> &'static str {
        "heavy-wool"
    }

    fn yarn_is_heavy(&self, _: Abilities<'_>) -> bool {
        true
    }
}

/// Every thread parts at the first cut.
pub struct Whetstone;

impl Strategy for Whetstone {}

impl Charm for Whetstone {
    fn label(&self) -> &'static str {
        "whetstone"
    }

    fn cuts_needed(&self, _: Abilities<'_>, _: Material) -> Option<u32> {
        Some(1)
    }
}
