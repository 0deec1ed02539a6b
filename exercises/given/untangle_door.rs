//! What the rest of the game knows about the hangar door. You cannot change this file.

/// The gap of a door that is fully open. A moving door changes its gap by 1 on each tick.
pub const FULL_GAP: u32 = 3;

/// How many ticks an open door waits before it starts to close.
pub const WAIT_TICKS: u32 = 4;

/// Something that happens to a door.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// The player presses the door's button.
    Button,
    /// The player turns the key.
    Key,
    /// A ship is in the doorway.
    Ship,
    /// Time passes.
    Tick,
}

/// A state's answer to an event.
pub enum Transition {
    /// The door keeps this state.
    Stay,
    /// The door drops this state and takes another.
    To(Box<dyn DoorState>),
}

/// One way for a door to behave.
pub trait DoorState {
    /// What the state is called. It never changes: another name means another state.
    fn name(&self) -> &'static str;

    /// How far the door is open, from 0 to `FULL_GAP`.
    fn gap(&self) -> u32;

    /// Reacts to `event`, and says which state the door has next.
    fn handle(&mut self, event: Event) -> Transition;
}
