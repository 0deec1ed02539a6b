//! Trees of any shape, against plain recursion.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn any_folder() -> impl Strategy<Value = Folder> {
    let letter = || prop::char::range('a', 'z');
    letter().prop_map(|letter| folder(letter, [])).prop_recursive(12, 80, 3, move |inner| {
        (letter(), prop::collection::vec(inner, 0..4)).prop_map(|(it, inside)| folder(it, inside))
    })
}

/// The model: plain recursion.
fn recurse(folder: &Folder, depth: usize) -> Vec<String> {
    let below = folder.inside.iter().flat_map(|inner| recurse(inner, depth + 1));
    [format!("{}{depth}", folder.letter)].into_iter().chain(below).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn in_any_tree_forward_is_recursion_and_reverse_is_its_mirror(tree in any_folder()) {
        let mut expected = recurse(&tree, 0);
        prop_assert_eq!(&spell(forward(&tree)), &expected);
        expected.reverse();
        prop_assert_eq!(spell(reverse(&tree)), expected);
    }
}
