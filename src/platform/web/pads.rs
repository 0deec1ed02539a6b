//! Pads, as the Gamepad API's standard layout reports them. A browser sends no events for their
//! buttons, so the page asks each frame and this finds what has changed.

use crate::controls::PadButton;
use crate::screens::{Axis, InputEvent, RawInput};

const BUTTONS: &str = "A B X Y LeftShoulder RightShoulder LeftTrigger RightTrigger Back Start \
    LeftStick RightStick Up Down Left Right Guide";

#[derive(Clone, Copy, Default)]
pub struct PadState {
    /// A bit for each button, in the order of [`BUTTONS`].
    pub buttons: u32,
    /// The left stick, across and down, in percent.
    pub stick: [i32; 2],
}

impl PadState {
    /// What has happened to the pad in `port` since it was as `before`.
    pub fn changes(self, before: Self, port: usize) -> Vec<InputEvent> {
        let changed = BUTTONS
            .split(' ')
            .enumerate()
            .filter(|(bit, _)| (self.buttons ^ before.buttons) >> bit & 1 == 1);
        let buttons = changed.filter_map(|(bit, name)| {
            let event = if self.buttons >> bit & 1 == 1 {
                InputEvent::Pressed
            } else {
                InputEvent::Released
            };
            Some(event(RawInput::Button(port, PadButton::named(name)?)))
        });
        let axes = [Axis::Horizontal, Axis::Vertical].into_iter().zip(self.stick).zip(before.stick);
        let moved = axes.filter(|((_, now), before)| now != before);
        buttons
            .chain(moved.map(|((axis, percent), _)| InputEvent::StickMoved { port, axis, percent }))
            .collect()
    }
}
