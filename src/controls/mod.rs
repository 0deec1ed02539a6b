//! Keys, pad buttons and the actions that they are bound to, named the same on every machine.

mod bindings;
mod keys;

pub use bindings::{ControlScheme, Controls, InputAction};
pub use keys::{Control, KeyCode, PadButton};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

impl Direction {
    /// The place that lies this way from `place`, in a ring of `count`. Left and up go back.
    pub fn wrap(self, place: usize, count: usize) -> usize {
        (place + if matches!(self, Self::Left | Self::Up) { count - 1 } else { 1 }) % count
    }
}
