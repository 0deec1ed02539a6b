//! This stands for the libraries of two makers of rain gauges. We cannot change them.

/// A small bucket that tips over each time it has caught a quarter of a millimetre.
pub struct Bucket(u32);

impl Bucket {
    pub fn with_tips(tips: u32) -> Self {
        Self(tips)
    }

    pub fn tips(&self) -> u32 {
        self.0
    }
}

/// A tube that measures how deep the water in it is.
pub struct Tube(f64);

impl Tube {
    pub fn with_inches(inches: f64) -> Self {
        Self(inches)
    }

    pub fn inches(&self) -> f64 {
        self.0
    }
}
