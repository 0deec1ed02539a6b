//! Adapter: a garden program wants rain in millimetres, from gauges that count in other ways.

mod drivers;
mod with_direct_impl;
mod with_pattern;
mod without_pattern;

use drivers::{Bucket, Tube};
use with_pattern::{BucketAdapter, TubeAdapter, needs_water, report};

fn main() {
    let bucket = Bucket::with_tips(10);
    let (text, is_dry) = (without_pattern::report(&bucket), without_pattern::needs_water(&bucket));
    println!("Without the pattern: {text}; needs water: {is_dry}");
    println!("With a direct impl:  {}", report(&bucket));
    let bucket = BucketAdapter(bucket);
    println!("An adapted bucket:   {}; needs water: {}", report(&bucket), needs_water(&bucket));
    let tube = TubeAdapter(Tube::with_inches(0.5));
    println!("An adapted tube:     {}; needs water: {}", report(&tube), needs_water(&tube));
}

#[test]
fn all_ways_agree_on_a_bucket() {
    for (tips, text, is_dry) in [(10, "2.5 mm of rain", true), (20, "5.0 mm of rain", false)] {
        let (bucket, adapter) = (Bucket::with_tips(tips), BucketAdapter(Bucket::with_tips(tips)));
        let texts = [without_pattern::report(&bucket), report(&adapter), report(&bucket)];
        assert_eq!(texts, [text; 3]);
        let answers = [without_pattern::needs_water(&bucket), needs_water(&adapter)];
        assert_eq!(answers, [is_dry; 2]);
    }
}

#[test]
fn a_second_gauge_works_with_the_same_client() {
    let tube = TubeAdapter(Tube::with_inches(0.5));
    assert_eq!(report(&tube), "12.7 mm of rain");
    assert!(!needs_water(&tube));
}
