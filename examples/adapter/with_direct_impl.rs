//! The trait is ours, so we may implement it for the maker's type with no wrapper.

use crate::drivers::Bucket;
use crate::with_pattern::Gauge;

// ANCHOR: impl
impl Gauge for Bucket {
    fn millimetres(&self) -> f64 {
        f64::from(self.tips()) * 0.25
    }
}
// ANCHOR_END: impl
