//! A boss's three phases: a state each.

use std::hash::{Hash, Hasher};

use super::attack::{Attack, DartAttack};
use crate::patterns::state::{State, Transition};

type Next = Transition<&'static dyn BossPhase>;

pub const BOSS_PHASES: [&dyn BossPhase; 3] =
    [&BossPhaseWaking, &BossPhaseRoused, &BossPhaseDesperate];

#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct BossContext {
    pub is_open: bool,
    /// Its hit points have gone, and it hangs by its lifeline.
    pub is_spent: bool,
    pub attacks_made: u32,
    /// How far it has glided, to and fro.
    pub glided: i64,
}

pub trait BossPhase: State<BossContext> + Sync {
    /// How fast it glides, in fine units a tick.
    fn glide_step(&self) -> i32;

    fn will_attack(&self, _context: &BossContext) -> bool {
        true
    }

    /// The attack that it makes when a wound leaves it these hit points.
    fn answer_to_wound(&self, _hit_points: u32) -> Option<&'static dyn Attack> {
        None
    }

    /// Its body has been taken.
    fn beaten(&self) -> Next;
}

impl Hash for dyn BossPhase {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// Slow, and too startled to attack while it is open.
pub struct BossPhaseWaking;

impl State<BossContext> for BossPhaseWaking {}

impl BossPhase for BossPhaseWaking {
    fn glide_step(&self) -> i32 {
        40
    }

    fn will_attack(&self, context: &BossContext) -> bool {
        !context.is_open
    }

    fn beaten(&self) -> Next {
        Transition::To(&BossPhaseRoused)
    }
}

/// Attacks whether it is open or not.
pub struct BossPhaseRoused;

impl State<BossContext> for BossPhaseRoused {}

impl BossPhase for BossPhaseRoused {
    fn glide_step(&self) -> i32 {
        80
    }

    fn beaten(&self) -> Next {
        Transition::To(&BossPhaseDesperate)
    }
}

/// Also answers every third wound with darts.
pub struct BossPhaseDesperate;

impl State<BossContext> for BossPhaseDesperate {}

impl BossPhase for BossPhaseDesperate {
    fn glide_step(&self) -> i32 {
        120
    }

    fn answer_to_wound(&self, hit_points: u32) -> Option<&'static dyn Attack> {
        hit_points.is_multiple_of(3).then_some(&DartAttack)
    }

    fn beaten(&self) -> Next {
        Transition::Stay
    }
}
