//! The units that files are written in, and the whole numbers that the rules count them in.

/// Steps of the game in a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// Fine units in a stitch. Every `Point` and `Rect` of the game is in these. At 240, any whole
/// number of stitches a second is a whole number of fine units a tick.
pub const STITCH: i32 = 240;

/// Minutes and seconds, as in `1:05`.
pub fn time(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A number in a file, which knows how to become a whole number for the rules.
pub trait Unit: Copy {
    /// What the number counts, for messages.
    const COUNTS: &'static str;
    /// Whether a fraction is an error.
    const WHOLE: bool = false;

    fn from_number(number: f64) -> Self;
}

/// A time. Files give it in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How long this takes when things run at `pace`.
    pub fn at_pace(self, pace: Percent) -> Self {
        Self((self.0 * 100 / pace.0.max(1).unsigned_abs()).max(1))
    }
}

impl Unit for Ticks {
    const COUNTS: &'static str = "a number of seconds";

    fn from_number(seconds: f64) -> Self {
        Self((seconds * f64::from(TICKS_PER_SECOND)).round() as u32)
    }
}

/// A length. Files give it in stitches, and may use fractions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stitches {
    pub fine: i32,
}

impl Unit for Stitches {
    const COUNTS: &'static str = "a number of stitches";

    fn from_number(stitches: f64) -> Self {
        Self { fine: (stitches * f64::from(STITCH)).round() as i32 }
    }
}

/// A speed. Files give it in stitches a second.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Speed {
    /// Fine units a tick.
    pub step: i32,
}

impl Unit for Speed {
    const COUNTS: &'static str = "a number of stitches a second";

    fn from_number(speed: f64) -> Self {
        Self { step: (speed * f64::from(STITCH) / f64::from(TICKS_PER_SECOND)).round() as i32 }
    }
}

/// A share of something, in hundredths.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Percent(pub i32);

impl Percent {
    pub fn of(self, whole: i32) -> i32 {
        whole * self.0 / 100
    }
}

impl Unit for Percent {
    const COUNTS: &'static str = "a whole percentage";
    const WHOLE: bool = true;

    fn from_number(percent: f64) -> Self {
        Self(percent as i32)
    }
}

impl Unit for u32 {
    const COUNTS: &'static str = "a whole number";
    const WHOLE: bool = true;

    fn from_number(count: f64) -> Self {
        count as u32
    }
}

impl Unit for i32 {
    const COUNTS: &'static str = "a whole number";
    const WHOLE: bool = true;

    fn from_number(count: f64) -> Self {
        count as i32
    }
}
