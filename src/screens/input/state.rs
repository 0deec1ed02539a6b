//! What is being held, in the order that it was pressed.

use super::steering::{Steering, mouse_player};
use super::{Axis, Device, Direction, KeyLabels, RawInput};
use crate::controls::{ControlScheme, InputAction};
use crate::game::{Input, World};
use crate::storage::Settings;

/// Ticks before a held direction repeats in a menu, and between repeats.
const REPEAT_AFTER: u32 = 22;
const REPEAT_EVERY: u32 = 5;

/// A stick is let go this far inside where it took hold, so that it cannot chatter on the edge.
const STICK_SLACK: i32 = 4;

#[derive(Debug)]
struct HeldInput {
    input: RawInput,
    /// The ticks that have seen it.
    ticks: u32,
    /// Let go before any tick saw it. It still counts, once.
    released: bool,
}

#[derive(Debug, Default)]
pub struct InputState {
    holds: Vec<HeldInput>,
    /// The game has let this tick go by, so a tap must wait for the next.
    keeps_taps: bool,
    pub labels: KeyLabels,
    pub steering: Steering,
}

impl InputState {
    pub fn press(&mut self, input: RawInput) {
        self.labels.device = input.device();
        self.consume(input);
        self.holds.push(HeldInput { input, ticks: 0, released: false });
    }

    pub fn release(&mut self, input: RawInput) {
        self.holds.retain_mut(|hold| {
            hold.released |= hold.input == input;
            !hold.released || hold.ticks == 0
        });
    }

    /// Lets go of all that is held on the pad in `port`, or with `None` on all but pads.
    pub fn release_device(&mut self, port: Option<usize>) {
        self.holds.retain(|hold| hold.input.port() != port);
        match port {
            None => self.steering.stop_all(),
            Some(_) if self.labels.device == Device::Pad => self.labels.device = Device::Keys,
            Some(_) => {}
        }
    }

    pub fn release_all(&mut self) {
        self.holds.clear();
    }

    /// Forgets the newest press, which worked a menu and must not also fire a missile.
    pub fn consume(&mut self, input: RawInput) {
        self.holds.retain(|hold| hold.input != input);
    }

    fn is_held(&self, input: RawInput) -> bool {
        self.holds.iter().any(|hold| hold.input == input && !hold.released)
    }

    pub fn is_empty(&self) -> bool {
        self.holds.is_empty()
    }

    /// Follows a stick, and gives the input to press if it has just left its dead zone.
    pub fn move_stick(
        &mut self,
        port: usize,
        axis: Axis,
        percent: i32,
        dead_zone: u8,
    ) -> Option<RawInput> {
        let directions = match axis {
            Axis::Horizontal => [(Direction::Left, -percent), (Direction::Right, percent)],
            Axis::Vertical => [(Direction::Up, -percent), (Direction::Down, percent)],
        };
        let mut pressed = None;
        for (direction, lean) in directions {
            let input = RawInput::Stick(port, direction);
            if lean <= i32::from(dead_zone) {
                self.release(input);
            } else if lean > i32::from(dead_zone) + STICK_SLACK && !self.is_held(input) {
                pressed = Some(input);
            }
        }
        pressed
    }

    /// The buttons for this tick of a game. If there is an `own_ship`, every control works that one.
    pub fn buttons(
        &mut self,
        world: &World,
        own_ship: Option<usize>,
        settings: &Settings,
    ) -> Input {
        let (ships, throws_itself) =
            (&world.ships, settings.auto_throw && !world.needs_fresh_throw());
        let (mut input, players) = (Input::default(), own_ship.map_or(ships.len(), |_| 1));
        for hold in &self.holds {
            let Some((player, action)) = meaning(hold.input, players, settings) else { continue };
            let buttons = &mut input.0[own_ship.unwrap_or(player)];
            match action {
                // Later presses come later in the list, and so have the last word.
                InputAction::Left => (buttons.left, buttons.right) = (true, false),
                InputAction::Right => (buttons.left, buttons.right) = (false, true),
                InputAction::Throw => buttons.throw = true,
                InputAction::Tug => buttons.tug = true,
                _ => {}
            }
        }
        for (ship, buttons) in ships.iter().zip(&mut input.0) {
            self.steering.steer(
                ship,
                ship.player == own_ship.unwrap_or(mouse_player(players)),
                buttons,
            );
            buttons.throw |= throws_itself;
        }
        input
    }

    /// What `input` does to a ship, in a game of so many `players`.
    pub fn action_of(input: RawInput, players: usize, settings: &Settings) -> Option<InputAction> {
        meaning(input, players, settings).map(|(_, action)| action)
    }

    /// The newest input, on each tick that holding it should count as pressing it again.
    pub fn repeating(&self) -> Option<RawInput> {
        let hold = self.holds.last()?;
        hold.ticks.checked_sub(REPEAT_AFTER)?.is_multiple_of(REPEAT_EVERY).then_some(hold.input)
    }

    pub fn keep_taps(&mut self) {
        self.keeps_taps = true;
    }

    pub fn end_tick(&mut self) {
        if std::mem::take(&mut self.keeps_taps) {
            return;
        }
        self.holds.retain_mut(|hold| {
            hold.ticks = hold.ticks.saturating_add(1);
            !hold.released
        });
    }
}

/// Whose ship `input` works, and how.
fn meaning(input: RawInput, players: usize, settings: &Settings) -> Option<(usize, InputAction)> {
    let at_pad = input.port().unwrap_or(0) % players;
    match input {
        RawInput::Stick(..) => Some((at_pad, input.fixed_action()?)),
        RawInput::Mouse(_) => Some((mouse_player(players), input.fixed_action()?)),
        RawInput::Touch(player, _) => Some((player % players, input.fixed_action()?)),
        _ => settings.actions(input.control()?).find_map(|(scheme, action)| {
            match (scheme, players) {
                (ControlScheme::Pad, _) => Some((at_pad, action)),
                (ControlScheme::Solo, 1) | (ControlScheme::Player1, 2) => Some((0, action)),
                (ControlScheme::Player2, 2) => Some((1, action)),
                _ => None,
            }
        }),
    }
}
