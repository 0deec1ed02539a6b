//! How good each bot is. Levels are tuned against these numbers, never the other way round.

use crate::content::units::Percent;
use crate::game::field::{WIDTH, fine};

/// Times are in ticks and lengths in fine units.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// It acts on the screen as it was this long ago.
    pub reaction: u32,
    /// How far from where it meant to it may throw.
    pub aim_error: i32,
    /// The longest that it dawdles before it picks its next throw.
    pub dawdle: i32,
    /// How far it will go out of its way for a cut; `None` if it spears whenever it can.
    pub cut_range: Option<i32>,
    /// Whether it tugs, to get under a device.
    pub tugs: bool,
    /// How far it will go for a charm.
    pub charm_range: i32,
    /// How far ahead it sees trouble coming.
    pub foresight: i32,
    /// How far off it may be about where a bomb will land.
    pub judgement_error: i32,
    /// Whether it goes on with its work for as long as it can still see a way out.
    pub has_nerve: bool,
    /// The share of the time in which its eyes are on the aliens, and it dodges nothing.
    pub distracted: Percent,
}

/// Reacts in 400 ms and aims loosely.
pub const NOVICE: Skill = Skill {
    reaction: 24,
    aim_error: fine(8),
    dawdle: 30,
    cut_range: None,
    tugs: false,
    charm_range: 0,
    foresight: 40,
    judgement_error: fine(5),
    has_nerve: false,
    distracted: Percent(30),
};

/// Reacts in 250 ms, and cuts when it is easy.
pub const STEADY: Skill = Skill {
    reaction: 15,
    aim_error: fine(4),
    dawdle: 20,
    cut_range: Some(fine(12)),
    tugs: false,
    charm_range: fine(50),
    foresight: 50,
    judgement_error: fine(3),
    has_nerve: false,
    distracted: Percent(15),
};

/// Reacts in 150 ms, and plans cuts across the whole field.
pub const MASTER: Skill = Skill {
    reaction: 9,
    aim_error: fine(1),
    dawdle: 4,
    cut_range: Some(WIDTH),
    tugs: true,
    charm_range: fine(90),
    foresight: 70,
    judgement_error: fine(1),
    has_nerve: true,
    distracted: Percent(2),
};
