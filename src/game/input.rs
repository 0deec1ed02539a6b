//! All that a game hears of the outside: which buttons are down on each tick.

/// The buttons that one player holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub throw: bool,
    pub tug: bool,
}

impl Buttons {
    pub const NONE: Self = Self { left: false, right: false, throw: false, tug: false };

    pub fn to_bits(self) -> u8 {
        let Self { left, right, throw, tug } = self;
        u8::from(left) | u8::from(right) << 1 | u8::from(throw) << 2 | u8::from(tug) << 3
    }

    pub fn from_bits(bits: u8) -> Self {
        let [left, right, throw, tug] = [1, 2, 4, 8].map(|bit| bits & bit != 0);
        Self { left, right, throw, tug }
    }
}

/// One tick's buttons, for the first player and the second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Input(pub [Buttons; 2]);

impl Input {
    pub fn alone(buttons: Buttons) -> Self {
        Self([buttons, Buttons::NONE])
    }

    /// As replays store it: the first player in the low four bits.
    pub fn to_byte(self) -> u8 {
        self.0[0].to_bits() | self.0[1].to_bits() << 4
    }

    pub fn from_byte(byte: u8) -> Self {
        Self([byte, byte >> 4].map(Buttons::from_bits))
    }
}
