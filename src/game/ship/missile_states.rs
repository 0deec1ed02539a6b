//! A missile's cycle: Ready, Flying, Snagged, Rewinding, and Ready again.

use std::hash::{Hash, Hasher};

use crate::content::tuning::MissileTuning;
use crate::content::units::Percent;
use crate::game::event::ThrowResult;
use crate::game::field::{FIELD_TOP, towards};
use crate::game::ids::MissileId;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::state::{State, Transition};

pub type Next = Transition<&'static dyn MissileState>;

/// The context of a missile's states.
#[derive(Clone, Copy, Debug, Hash)]
pub struct Flight {
    pub id: MissileId,
    pub at: Point,
    /// Where it was a tick ago. It is tested along the whole step, so it cannot skip a thing.
    pub was: Point,
    /// The pin that its tether is hooked over, until it gets there.
    pub pin: Option<Point>,
    /// For a state that lasts a set time.
    pub ticks_left: u32,
    pub result: ThrowResult,
    pub tuning: MissileTuning,
}

impl Flight {
    /// The box around its latest step, widened by `margin` each way.
    pub fn path(&self, margin: i32) -> Rect {
        let (step, margin) = (Rect::spanning(self.was, self.at), Point::new(margin, 0));
        Rect { min: step.min - margin, max: step.max + margin }
    }
}

/// Where a step of the way home ends. The way leads to `pin` first, which it then lets go of.
pub fn reel(from: Point, pin: &mut Option<Point>, home: Point, length: i32) -> Point {
    let at = towards(from, pin.unwrap_or(home), length);
    pin.take_if(|pin| *pin == at);
    at
}

/// How a missile that is out of its ship is drawn.
#[derive(Clone, Copy, Default)]
pub struct MissileLook {
    /// How deep its tether hangs.
    pub sag: Percent,
    pub points_home: bool,
    /// Whether the way home is shown, with the cuts that it would make.
    pub shows_way_home: bool,
}

/// A call that a state does not answer does nothing, so nobody has to ask "can I throw now?".
pub trait MissileState: State<Flight> + Sync {
    /// The state that follows this one in a throw.
    fn next(&self) -> &'static dyn MissileState;

    /// Moves the missile for one tick. Its ship is at `home`.
    fn advance(&self, flight: &mut Flight, home: Point) -> Next;

    fn throw(&self, _flight: &mut Flight, _from: Point) -> Next {
        Transition::Stay
    }

    fn snag(&self, _flight: &mut Flight, _at: Point) -> Next {
        Transition::Stay
    }

    fn recall(&self) -> Next {
        Transition::To(&MissileStateReady)
    }

    fn is_home(&self) -> bool {
        false
    }

    fn can_snag(&self) -> bool {
        false
    }

    fn can_hook(&self) -> bool {
        false
    }

    fn can_spear(&self) -> bool {
        false
    }

    fn can_cut(&self) -> bool {
        false
    }

    fn look(&self, _flight: &Flight) -> MissileLook {
        MissileLook::default()
    }
}

impl Hash for dyn MissileState {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name().hash(state);
    }
}

/// The states of one throw, in order.
pub fn missile_states() -> impl Iterator<Item = &'static dyn MissileState> {
    let after = |state: &&'static dyn MissileState| Some(state.next()).filter(|it| !it.is_home());
    std::iter::successors(Some(&MissileStateReady as _), after)
}

pub struct MissileStateReady;

impl State<Flight> for MissileStateReady {}

impl MissileState for MissileStateReady {
    fn next(&self) -> &'static dyn MissileState {
        &MissileStateFlying
    }

    fn advance(&self, flight: &mut Flight, home: Point) -> Next {
        flight.at = home;
        Transition::Stay
    }

    // ANCHOR: throw
    fn throw(&self, flight: &mut Flight, from: Point) -> Next {
        (flight.at, flight.pin, flight.result) = (from, None, ThrowResult::default());
        Transition::To(self.next())
    }
    // ANCHOR_END: throw

    fn recall(&self) -> Next {
        Transition::Stay
    }

    fn is_home(&self) -> bool {
        true
    }
}

// ANCHOR: flying
pub struct MissileStateFlying;

impl State<Flight> for MissileStateFlying {}

impl MissileState for MissileStateFlying {
    fn next(&self) -> &'static dyn MissileState {
        &MissileStateSnagged
    }

    fn advance(&self, flight: &mut Flight, _home: Point) -> Next {
        flight.at.y = (flight.at.y - flight.tuning.throw_speed.step).max(FIELD_TOP);
        Transition::Stay
    }

    fn snag(&self, flight: &mut Flight, at: Point) -> Next {
        flight.at = at;
        Transition::To(self.next())
    }

    fn can_spear(&self) -> bool {
        true
    }
    // ANCHOR_END: flying

    fn can_snag(&self) -> bool {
        true
    }

    fn can_hook(&self) -> bool {
        true
    }

    fn look(&self, _flight: &Flight) -> MissileLook {
        MissileLook { sag: Percent(40), ..MissileLook::default() }
    }
}

pub struct MissileStateSnagged;

impl State<Flight> for MissileStateSnagged {
    fn enter(&self, flight: &mut Flight) {
        flight.ticks_left = flight.tuning.snag.0;
    }
}

impl MissileState for MissileStateSnagged {
    fn next(&self) -> &'static dyn MissileState {
        &MissileStateRewinding
    }

    fn advance(&self, flight: &mut Flight, _home: Point) -> Next {
        flight.ticks_left = flight.ticks_left.saturating_sub(1);
        if flight.ticks_left == 0 { Transition::To(self.next()) } else { Transition::Stay }
    }

    fn can_hook(&self) -> bool {
        true
    }

    /// The tether sags more, the longer it waits.
    fn look(&self, flight: &Flight) -> MissileLook {
        let (left, whole) = (flight.ticks_left as i32, flight.tuning.snag.0 as i32);
        let sag = Percent(40 + 60 * (whole - left) / whole);
        MissileLook { sag, shows_way_home: true, ..MissileLook::default() }
    }
}

pub struct MissileStateRewinding;

impl State<Flight> for MissileStateRewinding {}

impl MissileState for MissileStateRewinding {
    fn next(&self) -> &'static dyn MissileState {
        &MissileStateReady
    }

    fn advance(&self, flight: &mut Flight, home: Point) -> Next {
        flight.at = reel(flight.at, &mut flight.pin, home, flight.tuning.rewind_speed.step);
        if flight.at == home { Transition::To(self.next()) } else { Transition::Stay }
    }

    fn can_cut(&self) -> bool {
        true
    }

    fn look(&self, _flight: &Flight) -> MissileLook {
        MissileLook { points_home: true, ..MissileLook::default() }
    }
}
