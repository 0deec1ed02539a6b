//! The program calls the maker's library wherever it needs a reading.

use crate::drivers::Bucket;

// ANCHOR: direct
pub fn report(bucket: &Bucket) -> String {
    format!("{:.1} mm of rain", f64::from(bucket.tips()) * 0.25)
}

pub fn needs_water(bucket: &Bucket) -> bool {
    bucket.tips() < 20 // Less than 5 mm.
}
// ANCHOR_END: direct
