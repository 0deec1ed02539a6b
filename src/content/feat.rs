//! What a level's own medal asks for.

use strum::{EnumCount, EnumString, VariantNames};

use super::table::TableReader;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    pub kind: FeatKind,
    pub count: u32,
}

/// Something that is counted while a level is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum FeatKind {
    /// The most aliens that one throw has brought down.
    BigCut,
    /// Throws that cut twice.
    DoubleCuts,
    /// Devices that were brought down whole.
    Mobiles,
    Pulleys,
    Garlands,
    /// Throws that cut after a tug, or after going round a pin.
    TugCuts,
    PinCuts,
    Catches,
    Mends,
    Snuffs,
    /// With these two, fewer is better.
    Spears,
    Seconds,
}

impl Feat {
    /// The feat in a level's `medal` table.
    pub(super) fn read(table: &mut TableReader<'_, '_>) -> Option<Self> {
        table.require("feat", "feat = \"big_cut\"");
        table.require("count", "count = 8");
        let kind = table.choice("feat", FeatKind::VARIANTS);
        let count = table.number("count", 0.0..=999.0);
        Some(Self { kind: kind?.parse().ok()?, count: count? })
    }

    pub fn is_met_by(self, count: u32) -> bool {
        match self.kind {
            FeatKind::Spears | FeatKind::Seconds => count <= self.count,
            _ => count >= self.count,
        }
    }

    /// What the player is asked to do.
    pub fn describe(self) -> String {
        let (before, one, many, after) = match self.kind {
            FeatKind::BigCut => ("Bring down", "moth", "moths", " in one throw"),
            FeatKind::DoubleCuts => ("Make", "double cut", "double cuts", ""),
            FeatKind::Mobiles => ("Cut down", "mobile", "mobiles", " by the top thread"),
            FeatKind::Pulleys => ("Drop both sides of", "pulley", "pulleys", ""),
            FeatKind::Garlands => ("Bring down", "garland", "garlands", " with a double cut"),
            FeatKind::TugCuts => ("Make", "cut", "cuts", " after a tug"),
            FeatKind::PinCuts => ("Make", "cut", "cuts", " by way of a pin"),
            FeatKind::Catches => ("Catch", "ball", "balls", " of yarn"),
            FeatKind::Mends => ("Mend", "patch", "patches", ""),
            FeatKind::Snuffs => ("Snuff", "cinder", "cinders", ""),
            FeatKind::Spears if self.count == 0 => return "Spear no moth: only cut".to_owned(),
            FeatKind::Spears => ("Spear no more than", "moth", "moths", ""),
            FeatKind::Seconds => ("Finish within", "second", "seconds", ""),
        };
        format!("{before} {} {}{after}", self.count, if self.count == 1 { one } else { many })
    }
}
