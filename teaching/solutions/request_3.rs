//! A solution to exercises/starters/request_3.rs.

use super::Pattern;
use super::given::{Action, Key, MAX_NAME_LETTERS, MAX_VOLUME, Panel, Reply};

// I chose this because several objects could handle a key, each decides for itself, and the first
// that accepts it ends the search. Observer would tell every panel, which is the fault reported.
pub const PATTERN: Pattern = Pattern::ChainOfResponsibility;

/// The chain is a list, so no panel needs a link to the next, and any panel is easy to remove.
pub struct Screen {
    /// Oldest first.
    panels: Vec<Box<dyn Panel>>,
}

impl Screen {
    /// A screen with no panels.
    pub fn new() -> Self {
        Self { panels: Vec::new() }
    }

    pub fn open(&mut self, panel: Box<dyn Panel>) {
        self.panels.push(panel);
    }

    /// The one thing that the game should do for `key`.
    pub fn press(&mut self, key: Key) -> Action {
        for index in (0..self.panels.len()).rev() {
            match self.panels[index].press(key) {
                Reply::NoMeaning => continue,
                Reply::Act(action) => return action,
                Reply::ActAndClose(action) => {
                    self.panels.remove(index);
                    return action;
                }
            }
        }
        Action::Beep
    }
}

struct ShipControls;

impl Panel for ShipControls {
    fn press(&mut self, key: Key) -> Reply {
        match key {
            Key::Left => Reply::Act(Action::MoveShip(-1)),
            Key::Right => Reply::Act(Action::MoveShip(1)),
            Key::Space => Reply::Act(Action::Fire),
            _ => Reply::NoMeaning,
        }
    }
}

pub fn ship_controls() -> Box<dyn Panel> {
    Box::new(ShipControls)
}

struct VolumePanel {
    volume: u32,
}

impl Panel for VolumePanel {
    fn press(&mut self, key: Key) -> Reply {
        self.volume = match key {
            Key::Left => self.volume.saturating_sub(1),
            Key::Right => (self.volume + 1).min(MAX_VOLUME),
            Key::Escape => return Reply::ActAndClose(Action::Nothing),
            _ => return Reply::NoMeaning,
        };
        Reply::Act(Action::SetVolume(self.volume))
    }
}

pub fn volume_panel(volume: u32) -> Box<dyn Panel> {
    Box::new(VolumePanel { volume })
}

struct NamePanel {
    name: String,
}

impl Panel for NamePanel {
    fn press(&mut self, key: Key) -> Reply {
        match key {
            Key::Letter(letter) => {
                if self.name.chars().count() < MAX_NAME_LETTERS {
                    self.name.push(letter);
                }
                Reply::Act(Action::ShowName(self.name.clone()))
            }
            Key::Enter if !self.name.is_empty() => {
                Reply::ActAndClose(Action::SaveName(self.name.clone()))
            }
            Key::Escape => Reply::ActAndClose(Action::Nothing),
            _ => Reply::NoMeaning,
        }
    }
}

pub fn name_panel() -> Box<dyn Panel> {
    Box::new(NamePanel { name: String::new() })
}
