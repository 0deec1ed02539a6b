//! What a press means to a menu. These keys cannot be rebound, so no setting can lock a player out.

use super::{Direction, MouseButton, RawInput, TouchButton};
use crate::controls::{Control, ControlScheme, InputAction, KeyCode, PadButton};
use crate::patterns::geometry::Point;
use crate::storage::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Go(Direction),
    Confirm,
    Back,
    /// Whatever is bound to pause, unless it has one of the meanings above.
    Pause,
    PointAt(Point),
    Click(Point),
}

impl Intent {
    pub fn of(input: RawInput, settings: &Settings) -> Option<Self> {
        use Direction::{Down, Left, Right, Up};
        use RawInput::{Button, Key, Mouse, Stick, Touch};
        Some(match input {
            Key(KeyCode::LEFT) | Button(_, PadButton::LEFT) => Self::Go(Left),
            Key(KeyCode::RIGHT) | Button(_, PadButton::RIGHT) => Self::Go(Right),
            Key(KeyCode::UP) | Button(_, PadButton::UP) => Self::Go(Up),
            Key(KeyCode::DOWN) | Button(_, PadButton::DOWN) => Self::Go(Down),
            Key(KeyCode::ENTER | KeyCode::NUM_ENTER | KeyCode::SPACE) => Self::Confirm,
            Button(_, PadButton::A) => Self::Confirm,
            Key(KeyCode::ESCAPE | KeyCode::BACKSPACE) | Button(_, PadButton::B) => Self::Back,
            Touch(_, TouchButton::Left) => Self::Go(Left),
            Touch(_, TouchButton::Right) => Self::Go(Right),
            Touch(_, TouchButton::Up) => Self::Go(Up),
            Touch(_, TouchButton::Down) => Self::Go(Down),
            Touch(_, TouchButton::A) => Self::Confirm,
            Touch(_, TouchButton::B) | Mouse(MouseButton::Right) => Self::Back,
            Touch(_, TouchButton::Pause) | Mouse(MouseButton::Middle) => Self::Pause,
            Stick(_, direction) => Self::Go(direction),
            _ => return Self::of_bound(input.control()?, settings),
        })
    }

    /// A hand that rests on its playing keys can work the menus from there.
    fn of_bound(control: Control, settings: &Settings) -> Option<Self> {
        settings.actions(control).find_map(|bound| match bound {
            (ControlScheme::Solo, InputAction::Left) => Some(Self::Go(Direction::Left)),
            (ControlScheme::Solo, InputAction::Right) => Some(Self::Go(Direction::Right)),
            (ControlScheme::Solo, InputAction::Throw) => Some(Self::Go(Direction::Up)),
            (ControlScheme::Solo, InputAction::Tug) => Some(Self::Go(Direction::Down)),
            (_, InputAction::Pause) => Some(Self::Pause),
            _ => None,
        })
    }
}
