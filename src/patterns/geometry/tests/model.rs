//! The model of a box is the set of the points in it.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn any_rect() -> impl Strategy<Value = Rect> {
    let point = || (-4..4, -4..4).prop_map(|(x, y)| Point::new(x, y));
    (point(), point()).prop_map(|(a, b)| Rect::spanning(a, b))
}

fn points(Rect { min, max }: Rect) -> HashSet<(i32, i32)> {
    (min.x..=max.x).flat_map(|x| (min.y..=max.y).map(move |y| (x, y))).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn boxes_touch_and_hold_as_their_points_do(a in any_rect(), b in any_rect()) {
        prop_assert_eq!(a.touches(b), !points(a).is_disjoint(&points(b)));
        prop_assert_eq!(a.holds(b), points(a).is_superset(&points(b)));
    }
}
