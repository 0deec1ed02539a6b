//! What is counted while a level is played, and the medals that it comes to.

use strum::EnumCount;

use crate::content::Level;
use crate::content::feat::FeatKind;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Medals {
    /// No life was lost.
    pub whole: bool,
    /// It took no more throws than its par.
    pub thrifty: bool,
    /// Its own feat was done.
    pub own: bool,
}

/// The counts for one level.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Feats {
    pub throws: u32,
    pub losses: u32,
    counts: [u32; FeatKind::COUNT],
}

impl Feats {
    pub fn count(&self, kind: FeatKind) -> u32 {
        self.counts[kind as usize]
    }

    pub(super) fn add(&mut self, kind: FeatKind, is_done: bool) {
        self.counts[kind as usize] += u32::from(is_done);
    }

    pub(super) fn raise_to(&mut self, kind: FeatKind, count: u32) {
        self.counts[kind as usize] = count.max(self.count(kind));
    }

    /// What they win, if `level` is cleared with them.
    pub(super) fn medals(&self, level: &Level) -> Medals {
        Medals {
            whole: self.losses == 0,
            thrifty: level.par.is_some_and(|par| self.throws <= par),
            own: level.feat.is_some_and(|feat| feat.is_met_by(self.count(feat.kind))),
        }
    }
}
