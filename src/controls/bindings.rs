//! The actions that keys and buttons can be bound to.

use super::{Control, KeyCode, PadButton};

/// The controls bound to one action. Prompts show the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Controls([Option<Control>; Self::MOST]);

impl Controls {
    pub const MOST: usize = 4;

    pub fn iter(self) -> impl Iterator<Item = Control> {
        self.0.into_iter().flatten()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The `name` of each, with `between` between them; or "none".
    pub fn list(self, between: &str, name: impl Fn(Control) -> String) -> String {
        let names: Vec<String> = self.iter().map(name).collect();
        if names.is_empty() { "none".to_owned() } else { names.join(between) }
    }

    pub fn contains(self, control: Control) -> bool {
        self.0.contains(&Some(control))
    }

    pub fn without(self, control: Control) -> Self {
        self.iter().filter(|&other| other != control).collect()
    }
}

/// Keeps the first [`Controls::MOST`].
impl FromIterator<Control> for Controls {
    fn from_iter<I: IntoIterator<Item = Control>>(controls: I) -> Self {
        let mut controls = controls.into_iter().fuse();
        Self(std::array::from_fn(|_| controls.next()))
    }
}

/// What a control can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputAction {
    Left,
    Right,
    Throw,
    Tug,
    Pause,
    Mute,
    FullScreen,
    Picture,
    Underside,
}

impl InputAction {
    /// An action that works on every screen cannot have a key that the menus need.
    pub fn allows(self, control: Control) -> bool {
        let is_shortcut =
            matches!(self, Self::Mute | Self::FullScreen | Self::Picture | Self::Underside);
        !matches!(control, Control::Key(key) if is_shortcut && key.works_menus())
    }
}

/// A set of bindings that are in use together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ControlScheme {
    /// One player at the keyboard.
    Solo,
    /// The first of two players at one keyboard.
    Player1,
    Player2,
    /// The keys that work however many are playing: pause, mute and the like.
    Shared,
    Pad,
}

impl ControlScheme {
    /// Whether both can be in use at once, so that one control must not serve in each.
    pub fn overlaps(self, other: Self) -> bool {
        match (self, other) {
            (Self::Pad, _) | (_, Self::Pad) => self == other,
            (Self::Shared, _) | (_, Self::Shared) => true,
            _ => (self == Self::Solo) == (other == Self::Solo),
        }
    }

    /// The key, or for the pad the button, of this name.
    pub fn control_named(self, name: &str) -> Option<Control> {
        match self {
            Self::Pad => PadButton::named(name).map(Control::Pad),
            _ => KeyCode::named(name).map(Control::Key),
        }
    }

    pub fn control_names(self) -> Vec<&'static str> {
        match self {
            Self::Pad => PadButton::names().map(|(_, name)| name).collect(),
            _ => KeyCode::names().map(|(_, name)| name).collect(),
        }
    }
}
