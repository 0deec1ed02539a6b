//! The ships and their missiles. A ship's states and a missile's are two machines: merged, their
//! three and four states would be twelve. Players see a shuttle and a needle.

mod missile;
pub mod missile_states;
pub mod states;

use std::ops::Deref;

use smallvec::SmallVec;

pub use missile::Missile;
pub use states::Ship;

use self::states::{ShipState, ShipStateReady};
use super::Buttons;
use super::clock::Clock;
use super::event::GameEvent;
use super::field::{LANE, MIDDLE, SHIP_HALF, fine};
use super::ids::MissileId;
use super::output::Output;
use crate::content::Tuning;
use crate::content::tuning::MissileTuning;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::Journal;
use crate::patterns::state::Machine;

/// One ship for each player.
#[derive(Clone, Hash)]
pub struct Ships(SmallVec<ShipManager, 2>);

impl Ships {
    pub(super) fn new(players: usize, tuning: &Tuning) -> Self {
        Self((0..players).map(|player| ShipManager::new(player, players, tuning)).collect())
    }

    /// The middle of the ship that is nearest to `x`.
    pub fn nearest(&self, x: i32) -> Point {
        let places = self.iter().map(|manager| manager.ship.centre());
        places.min_by_key(|at| (at.x - x).abs()).expect("a game has a player")
    }

    pub fn missile(&self, id: MissileId) -> &Missile {
        &self[id.player].missiles[id.number]
    }

    /// Every missile of every ship, thrown or not.
    pub fn missiles(&self) -> impl Iterator<Item = &Missile> {
        self.iter().flat_map(|manager| &manager.missiles)
    }

    pub(super) fn missile_mut(&mut self, id: MissileId) -> &mut Missile {
        &mut self.0[id.player].missiles[id.number]
    }

    /// Takes on new numbers, between two levels.
    pub(super) fn retune(&mut self, tuning: &Tuning) {
        for manager in &mut self.0 {
            manager.ship.item.speed = tuning.ship.speed.step;
            manager.missiles.iter_mut().for_each(|it| it.flight.tuning = tuning.missile);
        }
    }

    pub(super) fn managers_mut(&mut self) -> &mut [ShipManager] {
        &mut self.0
    }
}

impl Deref for Ships {
    type Target = [ShipManager];

    fn deref(&self) -> &[ShipManager] {
        &self.0
    }
}

/// What a press of throw may do just now.
#[derive(Clone, Copy)]
pub struct ThrowLimits {
    /// How many of a ship's missiles may be used.
    pub missiles: usize,
    /// Whether holding the button throws again.
    pub repeats: bool,
}

/// One player's ship, the state that it is in, and its missiles.
#[derive(Clone, Hash)]
pub struct ShipManager {
    pub player: usize,
    pub ship: Leaf<Ship>,
    pub state: Machine<&'static dyn ShipState>,
    /// The second is thrown only with a charm.
    pub missiles: [Missile; 2],
    held: Buttons,
    /// A press of throw is remembered up to this tick, so one that is a little early counts.
    throw_until: u32,
    /// No missile leaves before this tick.
    next_throw: u32,
}

impl ShipManager {
    fn new(player: usize, players: usize, tuning: &Tuning) -> Self {
        let x = MIDDLE + fine(46) * (2 * player as i32 + 1 - players as i32);
        let item = Ship { speed: tuning.ship.speed.step, velocity: 0 };
        let mut ship = Leaf::new(item, Rect::around(Point::new(x, LANE), SHIP_HALF));
        let nose = Point::new(x, ship.rect.min.y);
        Self {
            player,
            missiles: [0, 1].map(|number| Missile::new(MissileId { player, number }, nose, tuning)),
            state: Machine::start(&ShipStateReady as _, &mut ship),
            ship,
            held: Buttons::NONE,
            throw_until: 0,
            next_throw: 0,
        }
    }

    /// Where its missiles leave from and come home to.
    pub fn nose(&self) -> Point {
        Point::new(self.ship.centre().x, self.ship.rect.min.y)
    }

    /// Whether `buttons` begin a press of throw.
    pub(super) fn is_new_throw(&self, buttons: Buttons) -> bool {
        buttons.throw && !self.held.throw
    }

    /// Does what the buttons ask, as far as each state allows. It says whether it threw.
    pub(super) fn obey(
        &mut self,
        buttons: Buttons,
        limits: ThrowLimits,
        clock: &Clock,
        tuning: &MissileTuning,
        output: &mut Output,
    ) -> bool {
        if self.is_new_throw(buttons) {
            self.throw_until = clock.end_of_hold() + tuning.early_throw.0;
        }
        self.held = buttons;
        if clock.is_held() {
            return false;
        }
        let was_still = self.ship.item.velocity == 0;
        self.steer(buttons, &mut output.journal);
        if was_still && self.ship.item.velocity != 0 {
            output.raise(GameEvent::StartedMoving);
        }
        // ANCHOR: throw
        let (now, at) = (clock.now(), self.nose());
        let wanted = (buttons.throw && limits.repeats) || now <= self.throw_until;
        let mut usable = self.missiles.iter_mut().take(limits.missiles);
        let has_thrown = wanted
            && now >= self.next_throw
            && usable.any(|missile| missile.throw(at, &mut output.journal));
        if has_thrown {
            (self.throw_until, self.next_throw) = (0, now + tuning.twin_gap.0);
            output.raise(GameEvent::Thrown { at });
        }
        // ANCHOR_END: throw
        for missile in self.missiles.iter().filter(|it| buttons.tug && it.state().can_snag()) {
            let (missile, at) = (missile.flight.id, missile.flight.at);
            output.raise(GameEvent::Snagged { missile, at, tugged: true });
        }
        has_thrown
    }

    fn steer(&mut self, buttons: Buttons, journal: &mut Journal) {
        let before = self.ship.centre().x;
        let ship = &mut self.ship;
        match (buttons.left, buttons.right) {
            (true, false) => self.state.handle(ship, journal, |state, ship| state.move_left(ship)),
            (false, true) => self.state.handle(ship, journal, |state, ship| state.move_right(ship)),
            _ => {}
        }
        ship.item.velocity = ship.centre().x - before;
    }

    pub(super) fn advance_missiles(&mut self, output: &mut Output) {
        let home = self.nose();
        for missile in &mut self.missiles {
            if let Some(result) = missile.advance(home, &mut output.journal) {
                output.raise(GameEvent::CameHome { result, at: home });
            }
        }
    }
}
