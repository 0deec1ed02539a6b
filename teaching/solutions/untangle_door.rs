//! A solution to exercises/starters/untangle_door.rs.
//!
//! Each state holds only its own data, so a door that is both locked and open cannot be written.
//! `Door` names no state but the first, so a level's states work as well as these five.

use super::given::{DoorState, Event, FULL_GAP, Transition, WAIT_TICKS};

pub struct Door {
    state: Box<dyn DoorState>,
}

impl Door {
    /// A door that is closed but not locked.
    pub fn new() -> Self {
        Self { state: closed() }
    }

    pub fn name(&self) -> &'static str {
        self.state.name()
    }

    pub fn gap(&self) -> u32 {
        self.state.gap()
    }

    pub fn handle(&mut self, event: Event) {
        if let Transition::To(next) = self.state.handle(event) {
            self.state = next;
        }
    }

    /// Gives the door a new state. Returns the old one, which can continue later, in any door.
    pub fn replace_state(&mut self, state: Box<dyn DoorState>) -> Box<dyn DoorState> {
        std::mem::replace(&mut self.state, state)
    }
}

pub fn closed() -> Box<dyn DoorState> {
    Box::new(Closed)
}

pub fn locked() -> Box<dyn DoorState> {
    Box::new(Locked)
}

fn to(state: impl DoorState + 'static) -> Transition {
    Transition::To(Box::new(state))
}

struct Locked;

impl DoorState for Locked {
    fn name(&self) -> &'static str {
        "locked"
    }

    fn gap(&self) -> u32 {
        0
    }

    fn handle(&mut self, event: Event) -> Transition {
        match event {
            Event::Key => to(Closed),
            _ => Transition::Stay,
        }
    }
}

struct Closed;

impl DoorState for Closed {
    fn name(&self) -> &'static str {
        "closed"
    }

    fn gap(&self) -> u32 {
        0
    }

    fn handle(&mut self, event: Event) -> Transition {
        match event {
            Event::Key => to(Locked),
            Event::Button => to(Opening { gap: 0 }),
            _ => Transition::Stay,
        }
    }
}

struct Opening {
    gap: u32,
}

impl DoorState for Opening {
    fn name(&self) -> &'static str {
        "opening"
    }

    fn gap(&self) -> u32 {
        self.gap
    }

    fn handle(&mut self, event: Event) -> Transition {
        match event {
            // The gap is already full if the door turned round before it had moved.
            Event::Tick if self.gap + 1 >= FULL_GAP => return to(Open { waited: 0 }),
            Event::Tick => self.gap += 1,
            _ => {}
        }
        Transition::Stay
    }
}

struct Open {
    waited: u32,
}

impl DoorState for Open {
    fn name(&self) -> &'static str {
        "open"
    }

    fn gap(&self) -> u32 {
        FULL_GAP
    }

    fn handle(&mut self, event: Event) -> Transition {
        match event {
            Event::Button => return to(Closing { gap: FULL_GAP }),
            Event::Tick if self.waited + 1 == WAIT_TICKS => return to(Closing { gap: FULL_GAP }),
            Event::Tick => self.waited += 1,
            Event::Ship => self.waited = 0,
            Event::Key => {}
        }
        Transition::Stay
    }
}

struct Closing {
    gap: u32,
}

impl DoorState for Closing {
    fn name(&self) -> &'static str {
        "closing"
    }

    fn gap(&self) -> u32 {
        self.gap
    }

    fn handle(&mut self, event: Event) -> Transition {
        match event {
            Event::Button | Event::Ship => return to(Opening { gap: self.gap }),
            Event::Tick if self.gap == 1 => return to(Closed),
            Event::Tick => self.gap -= 1,
            Event::Key => {}
        }
        Transition::Stay
    }
}
