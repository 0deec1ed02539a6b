//! Each device reads the others and sets the heater.

#[derive(Default)]
pub struct Window {
    is_open: bool,
}

pub struct Thermometer {
    pub degrees: i32,
}

#[derive(Default)]
pub struct Heater {
    pub is_on: bool,
}

// ANCHOR: devices
impl Window {
    pub fn set(&mut self, is_open: bool, thermometer: &Thermometer, heater: &mut Heater) {
        self.is_open = is_open;
        heater.is_on = !is_open && thermometer.degrees < 19;
    }
}

impl Thermometer {
    pub fn set(&mut self, degrees: i32, window: &Window, heater: &mut Heater) {
        self.degrees = degrees;
        heater.is_on = !window.is_open && degrees < 19;
    }
}
// ANCHOR_END: devices
