//! How events, commands and contacts name things, since they cannot hold a reference to them.

/// Names an alien within its wave, and is never used for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AlienId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MissileId {
    pub player: usize,
    /// 0, or 1 for the missile that the Twin charm adds.
    pub number: usize,
}

/// Which shield a patch is in, and which of its patches it is, row by row from the top.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct PatchId {
    pub shield: usize,
    pub patch: usize,
}
