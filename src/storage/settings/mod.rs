//! What a player can choose, and the few operations that an options screen needs.
//!
//! A screen walks [`SETTINGS`] and never names a setting; other code reads the fields.

pub mod file;
mod table;
#[cfg(test)]
mod tests;

use strum::{EnumString, IntoStaticStr, VariantNames};

pub use crate::game::Difficulty;
pub use file::check;
pub use table::{SETTINGS, Settings};

use super::Platform;
use crate::controls::{Control, ControlScheme, Controls, Direction, InputAction, KeyCode};

/// How the picture reaches the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum VideoPath {
    Auto,
    Surface,
    Gpu,
}

/// How a thumb steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum TouchScheme {
    Slide,
    Pads,
}

/// The colours of the first shuttle's tether, in the order of the view's `FLOSSES`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Floss {
    Rose,
    Fern,
    Heather,
    Candy,
    Gold,
}

impl Floss {
    pub const ALL: [Self; 5] = [Self::Rose, Self::Fern, Self::Heather, Self::Candy, Self::Gold];

    /// How many unlock it. Until then it can be chosen, but the first is used.
    pub fn medals(self) -> u32 {
        [0, 5, 15, 27, 45][self as usize]
    }

    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// What a setting may be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingKind {
    Toggle,
    /// From the least to the most.
    Percent(u8, u8),
    Choice(&'static [&'static str]),
    Binding(ControlScheme, InputAction),
}

/// A value of the [`SettingKind`] with the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingValue {
    Toggle(bool),
    Percent(u8),
    Choice(&'static str),
    Binding(Controls),
}

/// One press on the options screen. The file may hold any number in range.
const PERCENT_STEP: u8 = 5;

/// One row of the table.
#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    /// The page or heading that it comes under. A group's rows are next to each other.
    pub group: &'static str,
    pub label: &'static str,
    pub help: &'static str,
    pub kind: SettingKind,
    get: fn(&Settings) -> SettingValue,
    set: fn(&mut Settings, SettingValue),
}

impl Settings {
    pub fn value(&self, setting: &Setting) -> SettingValue {
        (setting.get)(self)
    }

    /// The value in words. Keys have our names; a screen that knows the layout can do better.
    pub fn show(&self, setting: &Setting) -> String {
        match self.value(setting) {
            SettingValue::Toggle(on) => if on { "on" } else { "off" }.to_owned(),
            SettingValue::Percent(percent) => format!("{percent}%"),
            SettingValue::Choice(name) => name.to_owned(),
            SettingValue::Binding(controls) => controls.list(", ", |control| control.to_string()),
        }
    }

    /// One press of left or right. Numbers stop at their ends, choices go round.
    pub fn step(&mut self, setting: &Setting, step: Direction) {
        use SettingValue::{Choice, Percent, Toggle};
        let value = match (self.value(setting), setting.kind, step) {
            (Toggle(on), ..) => Toggle(!on),
            (Percent(now), SettingKind::Percent(least, _), Direction::Left) => {
                Percent(now.saturating_sub(PERCENT_STEP).max(least))
            }
            (Percent(now), SettingKind::Percent(_, most), _) => {
                Percent(now.saturating_add(PERCENT_STEP).min(most))
            }
            (Choice(now), SettingKind::Choice(names), _) => {
                let place = names.iter().position(|name| *name == now).unwrap_or(0);
                Choice(names[step.wrap(place, names.len())])
            }
            (unchanged, ..) => unchanged,
        };
        (setting.set)(self, value);
    }

    /// Back to the default. `Settings::default()` resets them all.
    pub fn reset(&mut self, setting: &Setting) {
        self.put(setting, Self::default().value(setting));
    }

    /// Takes each of `other` that was changed from its default, but for those that suit a display.
    pub fn adopt(&mut self, other: &Self) {
        let (own, defaults) = (*self, Self::default());
        for setting in SETTINGS.iter().filter(|row| other.value(row) != defaults.value(row)) {
            self.put(setting, other.value(setting));
        }
        (self.full_screen, self.video) = (own.full_screen, own.video);
    }

    fn put(&mut self, setting: &Setting, value: SettingValue) {
        match value {
            SettingValue::Binding(controls) => self.assign(setting, controls),
            value => (setting.set)(self, value),
        }
    }

    /// Makes `control` the only one for this action. False if the row cannot take it: a key for a
    /// pad's row, a menu's key for a shortcut, or the only control of another action when this one
    /// has none to give in return.
    pub fn rebind(&mut self, setting: &Setting, control: Control) -> bool {
        self.try_assign(setting, control, Controls::default())
    }

    /// As [`Self::rebind`], but the action keeps its other controls, as many as there is room for.
    pub fn bind_also(&mut self, setting: &Setting, control: Control) -> bool {
        self.try_assign(setting, control, self.controls(setting).without(control))
    }

    /// The controls bound to an action, for prompts.
    pub fn bound(&self, scheme: ControlScheme, action: InputAction) -> Controls {
        let row = SETTINGS.iter().find(|row| row.kind == SettingKind::Binding(scheme, action));
        row.map_or_default(|row| self.controls(row))
    }

    /// Everything that `control` is bound to. The caller knows which schemes are in use.
    pub fn actions(
        &self,
        control: Control,
    ) -> impl Iterator<Item = (ControlScheme, InputAction)> + use<> {
        let settings = *self;
        SETTINGS.iter().filter_map(move |row| match row.kind {
            SettingKind::Binding(scheme, action) if settings.controls(row).contains(control) => {
                Some((scheme, action))
            }
            _ => None,
        })
    }

    fn controls(&self, setting: &Setting) -> Controls {
        match self.value(setting) {
            SettingValue::Binding(controls) => controls,
            _ => Controls::default(),
        }
    }

    fn try_assign(&mut self, setting: &Setting, control: Control, kept: Controls) -> bool {
        let SettingKind::Binding(scheme, action) = setting.kind else { return false };
        let mut next = *self;
        next.assign(setting, std::iter::once(control).chain(kept.iter()).collect());
        let unbound = |settings: &Self, row| settings.controls(row).is_empty();
        let strands = setting.conflicts().any(|row| unbound(&next, row) && !unbound(self, row));
        let fits = (scheme == ControlScheme::Pad) == matches!(control, Control::Pad(_))
            && action.allows(control)
            && !strands;
        if fits {
            *self = next;
        }
        fits
    }

    /// Takes `controls` from any action that they would clash with. An action that is left with
    /// none gets one of those that were given up, so that swapping two keys is one step.
    fn assign(&mut self, setting: &Setting, controls: Controls) {
        let given_up = controls.iter().fold(self.controls(setting), Controls::without);
        (setting.set)(self, SettingValue::Binding(controls));
        for other in setting.conflicts() {
            let before = self.controls(other);
            let mut left = controls.iter().fold(before, Controls::without);
            if left != before && left.is_empty() {
                let is_free =
                    |spare| other.conflicts().all(|it| !self.controls(it).contains(spare));
                let spares = given_up.iter().filter(|&it| other.can_inherit(it) && is_free(it));
                left = spares.take(1).collect();
            }
            (other.set)(self, SettingValue::Binding(left));
        }
    }
}

impl Setting {
    /// Whether it changes anything there. The file holds every setting all the same.
    pub fn applies_on(&self, platform: Platform) -> bool {
        match platform {
            Platform::Desktop => self.key != "touch",
            Platform::Browser => !["video", "key_picture"].contains(&self.key),
        }
    }

    /// Whether a swap may hand it `control`. Esc stays free, so that it still pauses.
    fn can_inherit(&self, control: Control) -> bool {
        let SettingKind::Binding(_, action) = self.kind else { return false };
        action.allows(control)
            && (control != Control::Key(KeyCode::ESCAPE) || action == InputAction::Pause)
    }

    /// The other bindings that can be in use at the same time as this one.
    fn conflicts(&self) -> impl Iterator<Item = &'static Setting> {
        SETTINGS.iter().filter(|other| match (self.kind, other.kind) {
            (SettingKind::Binding(ours, _), SettingKind::Binding(theirs, _)) => {
                ours.overlaps(theirs) && self.key != other.key
            }
            _ => false,
        })
    }
}
