//! Pads, plugged in and pulled out at any time. Each has a port, which says whose it is.
//!
//! Their buttons and sticks are asked for, and SDL's events for them are switched off. A newer SDL
//! reports buttons that the sdl2 crate has never heard of, and the crate panics on reading those.

use sdl2::controller::{Axis as SdlAxis, Button, GameController};
use sdl2::event::{Event as SdlEvent, EventType};
use sdl2::{EventPump, GameControllerSubsystem};

use crate::controls::PadButton;
use crate::screens::{Axis, InputEvent, RawInput};

/// How far a trigger is squeezed before it is a press, in percent.
const TRIGGER_THRESHOLD: i32 = 40;

#[rustfmt::skip]
const BUTTONS: [Button; 21] = {
    use Button::*;
    [
        A, B, X, Y, Back, Guide, Start, LeftStick, RightStick, LeftShoulder, RightShoulder,
        DPadUp, DPadDown, DPadLeft, DPadRight, Misc1, Paddle1, Paddle2, Paddle3, Paddle4, Touchpad,
    ]
};
const TRIGGERS: [(SdlAxis, PadButton); 2] = [
    (SdlAxis::TriggerLeft, PadButton::LEFT_TRIGGER),
    (SdlAxis::TriggerRight, PadButton::RIGHT_TRIGGER),
];
const STICK: [(SdlAxis, Axis); 2] =
    [(SdlAxis::LeftX, Axis::Horizontal), (SdlAxis::LeftY, Axis::Vertical)];

struct Port {
    /// The make of the pad that was here last, so that it can find its way back.
    name: String,
    pad: Option<GameController>,
    /// The buttons and the stick, as they were last reported.
    down: Vec<PadButton>,
    leaning: [i32; 2],
}

pub struct Pads {
    system: GameControllerSubsystem,
    ports: Vec<Port>,
}

impl Pads {
    /// Pads that are already plugged in announce themselves like any other.
    pub fn open(sdl: &sdl2::Sdl, events: &mut EventPump) -> Option<Self> {
        let system = sdl.game_controller().inspect_err(|cause| log::warn!("no pads: {cause}"));
        events.disable_event(EventType::ControllerButtonDown);
        events.disable_event(EventType::ControllerButtonUp);
        events.disable_event(EventType::ControllerAxisMotion);
        Some(Self { system: system.ok()?, ports: Vec::new() })
    }

    /// Whether SDL knows of any, including joysticks that it cannot treat as a pad.
    pub fn any_plugged_in(&self) -> bool {
        self.system.num_joysticks().is_ok_and(|count| count > 0)
    }

    /// All that has been pressed, let go or leant since it was last reported.
    pub fn changes(&mut self) -> Vec<InputEvent> {
        // SDL has been told not to read the pads, or look for new ones, until it is asked.
        self.system.update();
        let mut events = Vec::new();
        for (port, Port { pad, down, leaning, .. }) in self.ports.iter_mut().enumerate() {
            let Some(pad) = pad else { continue };
            let percent = |axis| i32::from(pad.axis(axis)) * 100 / i32::from(i16::MAX);
            let buttons = BUTTONS.iter().filter_map(|&it| Some((ours(it)?, pad.button(it))));
            let triggers =
                TRIGGERS.map(|(axis, button)| (button, percent(axis) > TRIGGER_THRESHOLD));
            for (button, is_down) in buttons.chain(triggers) {
                events.extend(set(down, port, button, is_down));
            }
            for ((sdl_axis, axis), before) in STICK.into_iter().zip(leaning) {
                let percent = percent(sdl_axis);
                if std::mem::replace(before, percent) != percent {
                    events.push(InputEvent::StickMoved { port, axis, percent });
                }
            }
        }
        events
    }

    /// `which` is a device index when a pad is added, and an instance id in every other event.
    pub fn translate(&mut self, event: &SdlEvent) -> Option<InputEvent> {
        match *event {
            SdlEvent::JoyButtonDown { which, button_idx, .. } => {
                self.press(which, &format!("b{button_idx}"))
            }
            SdlEvent::JoyHatMotion { which, hat_idx, state, .. } => {
                self.press(which, &format!("h{hat_idx}.{}", state.to_raw()))
            }
            SdlEvent::ControllerDeviceAdded { which, .. } => {
                self.plug_in(which);
                None
            }
            SdlEvent::ControllerDeviceRemoved { which, .. } => {
                let port = self.port_of(which)?;
                self.ports[port].pad = None;
                Some(InputEvent::PadLost(port))
            }
            _ => None,
        }
    }

    /// A tap may be over before [`Self::changes`] asks, so a press is also taken from the raw
    /// joystick's event. The pad's mapping says which button a raw `part` is, as in `,a:b0,`.
    fn press(&mut self, instance_id: u32, part: &str) -> Option<InputEvent> {
        let port = self.port_of(instance_id)?;
        let Port { pad, down, .. } = &mut self.ports[port];
        let mapping = pad.as_ref()?.mapping() + ",";
        let is_it = |button: &Button| mapping.contains(&format!(",{}:{part},", button.string()));
        set(down, port, ours(BUTTONS.into_iter().find(is_it)?)?, true)
    }

    fn plug_in(&mut self, device_index: u32) {
        let pad = match self.system.open(device_index) {
            Ok(pad) if self.port_of(pad.instance_id()).is_some() => return,
            Ok(pad) => pad,
            Err(cause) => return log::warn!("cannot open a pad: {cause}"),
        };
        let port = Port { name: pad.name(), pad: Some(pad), down: Vec::new(), leaning: [0; 2] };
        log::info!("pad plugged in: {}", port.name);
        let empty = self.ports.iter_mut().filter(|other| other.pad.is_none());
        match empty.min_by_key(|other| other.name != port.name) {
            Some(empty) => *empty = port,
            None => self.ports.push(port),
        }
    }

    fn port_of(&self, instance_id: u32) -> Option<usize> {
        let holds =
            |port: &Port| port.pad.as_ref().is_some_and(|it| it.instance_id() == instance_id);
        self.ports.iter().position(holds)
    }
}

fn ours(button: Button) -> Option<PadButton> {
    PadButton::numbered(button as u8)
}

/// Notes in `down` how `button` is, and gives the event if that is news.
fn set(
    down: &mut Vec<PadButton>,
    port: usize,
    button: PadButton,
    is_down: bool,
) -> Option<InputEvent> {
    let was_down = down.contains(&button);
    down.retain(|other| *other != button);
    down.extend(is_down.then_some(button));
    let event = if is_down { InputEvent::Pressed } else { InputEvent::Released };
    (is_down != was_down).then(|| event(RawInput::Button(port, button)))
}
