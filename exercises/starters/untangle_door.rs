//! Untangle the hangar door, from flags to states
//!
//! `Door` works. But it has four flags, which make 16 combinations, and only five of those mean
//! anything.
//!
//! The change: levels want to give the door states of their own. One level freezes the door, and
//! later lets it continue exactly where it stopped. Another jams it until the player turns the key.
//! You will never see those states, so you cannot add a flag for each.
//!
//! Use State:
//!
//! 1. Read `handle`, and draw the five states with the events that lead from one to another.
//! 2. Give each state a type that implements `DoorState` and holds only the data that it needs.
//! 3. Make `Door` hold its current state and pass every call to it. It must behave as it does now.
//! 4. Write `closed`, `locked` and `Door::replace_state`.
//!
//! Keep the name `Door`, and the name and signature of every `pub fn`. `DoorState` and the other
//! types are in `exercises/given/untangle_door.rs`.

use super::given::{DoorState, Event, FULL_GAP, Transition, WAIT_TICKS};

pub struct Door {
    is_locked: bool,
    is_open: bool,
    is_moving: bool,
    is_closing: bool,
    gap: u32,
    waited: u32,
}

impl Door {
    /// A door that is closed but not locked.
    pub fn new() -> Self {
        Self {
            is_locked: false,
            is_open: false,
            is_moving: false,
            is_closing: false,
            gap: 0,
            waited: 0,
        }
    }

    pub fn name(&self) -> &'static str {
        if self.is_moving {
            if self.is_closing { "closing" } else { "opening" }
        } else if self.is_open {
            "open"
        } else if self.is_locked {
            "locked"
        } else {
            "closed"
        }
    }

    pub fn gap(&self) -> u32 {
        self.gap
    }

    pub fn handle(&mut self, event: Event) {
        if event == Event::Key && !self.is_moving && !self.is_open {
            self.is_locked = !self.is_locked;
        }
        if event == Event::Button && !self.is_locked && (!self.is_moving || self.is_closing) {
            self.is_closing = self.is_open;
            self.is_moving = true;
            self.is_open = false;
        }
        if event == Event::Ship {
            self.is_closing = false;
            self.waited = 0;
        }
        if event == Event::Tick {
            if self.is_moving && self.is_closing {
                self.gap -= 1;
                if self.gap == 0 {
                    self.is_moving = false;
                    self.is_closing = false;
                }
            } else if self.is_moving {
                self.gap = (self.gap + 1).min(FULL_GAP);
                if self.gap == FULL_GAP {
                    self.is_moving = false;
                    self.is_open = true;
                    self.waited = 0;
                }
            } else if self.is_open {
                self.waited += 1;
                if self.waited == WAIT_TICKS {
                    self.is_open = false;
                    self.is_moving = true;
                    self.is_closing = true;
                }
            }
        }
    }

    /// Gives the door a new state. Returns the old one, which can continue later, in any door.
    pub fn replace_state(&mut self, state: Box<dyn DoorState>) -> Box<dyn DoorState> {
        todo!("write `Door::replace_state`")
    }
}

/// The state of a door that is closed but not locked.
pub fn closed() -> Box<dyn DoorState> {
    todo!("write `closed`")
}

/// The state of a door that is locked.
pub fn locked() -> Box<dyn DoorState> {
    todo!("write `locked`")
}
