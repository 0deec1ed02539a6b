//! Each sensor knows only a mediator, which holds the rule that connects them.

use std::cell::Cell;
use std::rc::{Rc, Weak};

// ANCHOR: colleague
trait Mediator {
    fn sensor_changed(&self);
}

pub struct Sensor<T> {
    value: Cell<T>,
    mediator: Weak<dyn Mediator>,
}

impl<T> Sensor<T> {
    pub fn set(&self, value: T) {
        self.value.set(value);
        if let Some(mediator) = self.mediator.upgrade() {
            mediator.sensor_changed();
        }
    }
}
// ANCHOR_END: colleague

pub struct Heater {
    pub is_on: Cell<bool>,
}

pub struct Heating {
    pub window: Sensor<bool>,
    pub thermometer: Sensor<i32>,
    pub away: Sensor<bool>,
    pub heater: Heater,
}

impl Heating {
    pub fn new(degrees: i32) -> Rc<Self> {
        // `new_cyclic` lends a pointer to the value that is still being made.
        let heating = Rc::new_cyclic(|this: &Weak<Self>| Self {
            window: Sensor { value: Cell::new(false), mediator: this.clone() },
            thermometer: Sensor { value: Cell::new(degrees), mediator: this.clone() },
            away: Sensor { value: Cell::new(false), mediator: this.clone() },
            heater: Heater { is_on: Cell::new(false) },
        });
        heating.sensor_changed();
        heating
    }
}

// ANCHOR: mediator
impl Mediator for Heating {
    fn sensor_changed(&self) {
        let target = if self.away.value.get() { 10 } else { 19 }; // The change request.
        self.heater.is_on.set(!self.window.value.get() && self.thermometer.value.get() < target);
    }
}
// ANCHOR_END: mediator
