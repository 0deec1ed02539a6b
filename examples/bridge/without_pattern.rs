//! Each statistic has its rule and its storage in one type.

// ANCHOR: statistics
pub struct Total(pub u32);

impl Total {
    pub fn record(&mut self, distance: u32) {
        self.0 += distance;
    }
}

pub struct Longest(pub u32);

impl Longest {
    pub fn record(&mut self, distance: u32) {
        self.0 = self.0.max(distance);
    }
}
// ANCHOR_END: statistics
