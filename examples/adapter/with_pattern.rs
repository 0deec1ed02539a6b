//! The program has its own trait, and one small type fits each maker's gauge to it.

use crate::drivers::{Bucket, Tube};

pub fn report(gauge: &dyn Gauge) -> String {
    format!("{:.1} mm of rain", gauge.millimetres())
}

// ANCHOR: target
pub trait Gauge {
    fn millimetres(&self) -> f64;
}

pub fn needs_water(gauge: &dyn Gauge) -> bool {
    gauge.millimetres() < 5.0
}

pub struct BucketAdapter(pub Bucket);

impl Gauge for BucketAdapter {
    fn millimetres(&self) -> f64 {
        f64::from(self.0.tips()) * 0.25
    }
}
// ANCHOR_END: target

// ANCHOR: tube
pub struct TubeAdapter(pub Tube);

impl Gauge for TubeAdapter {
    fn millimetres(&self) -> f64 {
        self.0.inches() * 25.4
    }
}
// ANCHOR_END: tube
