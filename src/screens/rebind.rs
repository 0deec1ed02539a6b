//! Waits for the key or button that an action is to be bound to.

use super::input::Device;
use super::options::Options;
use super::{Context, GameState, InputEvent, NextScreen, Painter, RawInput, go};
use crate::audio::MenuSound;
use crate::controls::{Control, ControlScheme, KeyCode};
use crate::patterns::state::State;
use crate::storage::settings::SettingKind;
use crate::storage::{SETTINGS, Setting, Settings};
use crate::view::{Area, Colour};

/// [`Settings::rebind`] or [`Settings::bind_also`].
type Bind = fn(&mut Settings, &Setting, Control) -> bool;

pub struct Rebind {
    setting: &'static Setting,
    bind: Bind,
    options: Options,
}

impl Rebind {
    pub fn new(setting: &'static Setting, bind: Bind, options: Options) -> Self {
        Self { setting, bind, options }
    }

    fn is_for_pad(&self) -> bool {
        matches!(self.setting.kind, SettingKind::Binding(ControlScheme::Pad, _))
    }

    fn bind(&self, context: &mut Context, control: Control) {
        let before = context.store.settings;
        let bound = (self.bind)(&mut context.store.settings, self.setting, control);
        context.music.play_menu(if bound { MenuSound::Confirm } else { MenuSound::Refuse });
        let (after, name) = (context.store.settings, context.input.labels.name(control));
        let others = SETTINGS.iter().filter(|row| row.key != self.setting.key);
        let robbed = others.filter(|row| before.value(row) != after.value(row));
        let robbed: Vec<String> =
            robbed.map(|row| format!("{} ({})", row.label, row.group)).collect();
        context.notices.answer(&match self.setting.kind {
            _ if bound && robbed.is_empty() => return,
            _ if bound => format!("{name} is taken from {}.", robbed.join(" and ")),
            SettingKind::Binding(_, action) if !action.allows(control) => {
                format!("The menus need {name}; choose another key.")
            }
            _ => format!("{name} is all that another action has; change that first."),
        });
    }
}

impl State<Context> for Rebind {}

impl GameState for Rebind {
    /// Esc, a click, or the other kind of device leaves the binding as it was.
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        let control = match event {
            InputEvent::Pressed(RawInput::Key(KeyCode::ESCAPE)) | InputEvent::Clicked(_) => None,
            InputEvent::Pressed(RawInput::Mouse(_) | RawInput::Touch(..)) => None,
            InputEvent::Pressed(input) if let Some(control) = input.control() => Some(control),
            _ => return Some(NextScreen::Stay),
        };
        let fits = |control: &Control| matches!(control, Control::Pad(_)) == self.is_for_pad();
        if let Some(control) = control.filter(fits) {
            self.bind(context, control);
        }
        Some(go(self.options.clone()))
    }

    fn uses_key(&self, _context: &Context, _key: KeyCode) -> bool {
        true
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        self.options.draw(context, painter);
        painter.canvas.fade();
        painter.canvas.panel(Area::new(50, 54, 220, 72), Colour::Teal);
        painter.heading(self.setting.label, 65, Colour::Teal);
        let words = if self.is_for_pad() { "Press a button on the pad" } else { "Press a key" };
        painter.line(words, 89, Colour::Cream);
        let way_out = if painter.labels.device == Device::Touch { "B" } else { "Esc" };
        painter.centred_keys(&[(way_out, "keep it as it is")], 107);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
