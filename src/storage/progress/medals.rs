//! The three medals of a level. Each is kept once won, whatever the terms and the edition.

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::content::Level;
use crate::game::Cleared;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    /// No spool was lost.
    Whole,
    /// Within the level's par.
    Thrifty,
    /// The level's own feat.
    Own,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Thrifty, Self::Own];

    /// Those that `level` has to give. A pack's level need have no par and no feat.
    pub fn of(level: &Level) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|medal| match medal {
            _ if level.throws.is_some() => false,
            Self::Whole => true,
            Self::Thrifty => level.par.is_some(),
            Self::Own => level.feat.is_some(),
        })
    }

    pub fn is_earned_by(self, cleared: &Cleared) -> bool {
        [cleared.medals.whole, cleared.medals.thrifty, cleared.medals.own][self as usize]
    }
}

impl Progress {
    pub fn has_medal(&self, level: &str, medal: Medal) -> bool {
        self.medals[medal as usize].contains(level)
    }

    /// The count that unlocks things. A pack's medals are left out, since anyone can write a pack.
    pub fn medal_count(&self) -> u32 {
        self.medals.iter().flatten().filter(|level| !level.contains('/')).count() as u32
    }
}
