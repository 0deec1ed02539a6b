//! The owner of the devices is the mediator. Changes come to it as values, so nothing points back.

#[derive(Debug)]
pub enum Change {
    Window(bool),
    Degrees(i32),
    Away(bool),
}

pub struct Heating {
    is_window_open: bool,
    degrees: i32,
    is_away: bool,
    pub is_heater_on: bool,
}

impl Heating {
    pub fn new(degrees: i32) -> Self {
        let mut heating =
            Self { is_window_open: false, degrees, is_away: false, is_heater_on: false };
        heating.handle(Change::Degrees(degrees));
        heating
    }

    // ANCHOR: owner
    pub fn handle(&mut self, change: Change) {
        match change {
            Change::Window(is_open) => self.is_window_open = is_open,
            Change::Degrees(degrees) => self.degrees = degrees,
            Change::Away(is_away) => self.is_away = is_away,
        }
        let target = if self.is_away { 10 } else { 19 };
        self.is_heater_on = !self.is_window_open && self.degrees < target;
    }
    // ANCHOR_END: owner
}
