//! The names that files may use for behaviour. The game's factories supply them, so registering a
//! new type is all it takes for files to be allowed to name it.

/// What a hint can wait for the player to do.
pub const GOALS: [&str; 8] = ["move", "throw", "spear", "cut", "catch", "mend", "tug", "hook"];

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    pub sways: Vec<&'static str>,
    pub falls: Vec<&'static str>,
    pub behaviours: Vec<&'static str>,
    pub charms: Vec<&'static str>,
    /// Those that a keepsake can give for good.
    pub lasting_charms: Vec<&'static str>,
    pub bosses: Vec<&'static str>,
    pub attacks: Vec<&'static str>,
}
