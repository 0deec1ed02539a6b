//! Trees of any shape, against the flat list of their leaves.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// A recipe for a tree. The model is the flat list of its parcels.
#[derive(Clone, Debug)]
enum Plan {
    Parcel(i32, i32),
    Crate(Vec<Plan>),
}

impl Plan {
    fn any() -> impl Strategy<Value = Self> {
        let parcel = (-99..99, -99..99).prop_map(|(x, y)| Self::Parcel(x, y));
        parcel.prop_recursive(5, 40, 4, |plan| {
            prop::collection::vec(plan, 0..4).prop_map(Self::Crate)
        })
    }

    fn build(&self, parcels: &mut Vec<(i32, i32)>) -> Box<dyn Component> {
        match self {
            &Self::Parcel(x, y) => {
                parcels.push((x, y));
                parcel(x, y)
            }
            Self::Crate(plans) => crate_of(plans.iter().map(|plan| plan.build(parcels)).collect()),
        }
    }
}

fn box_around(parcels: &[(i32, i32)], by: Point) -> Option<Rect> {
    let xs = || parcels.iter().map(|(x, _)| x + by.x);
    let ys = || parcels.iter().map(|(_, y)| y + by.y);
    Some(rect(xs().min()? - 1, ys().min()? - 1, xs().max()? + 1, ys().max()? + 1))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_tree_of_any_shape_has_the_box_of_its_leaves(plan in Plan::any(), x in -99..99, y in -99..99) {
        let (mut parcels, by) = (vec![], Point::new(x, y));
        let mut tree = plan.build(&mut parcels);
        prop_assert_eq!(tree.bounds(), box_around(&parcels, Point::default()));
        tree.translate(by);
        prop_assert_eq!(tree.bounds(), box_around(&parcels, by));
        prop_assert_eq!(tree.refit(), box_around(&parcels, by));
    }
}
