//! What the property tests of the stored formats share: a fixed seed, and ways to spoil a file.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

/// `PROPTEST_CASES` makes a run longer.
pub fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// `bytes` with a few bytes overwritten, put in or taken out, and perhaps cut short.
pub fn spoilt(bytes: Vec<u8>) -> impl Strategy<Value = Vec<u8>> {
    let edits = prop::collection::vec((any::<Index>(), 0..3, any::<u8>()), 0..6);
    (edits, any::<Option<Index>>()).prop_map(move |(edits, cut)| {
        let mut bytes = bytes.clone();
        for (place, how, byte) in edits {
            let place = place.index(bytes.len());
            match how {
                0 => bytes[place] = byte,
                1 => bytes.insert(place, byte),
                _ => drop(bytes.remove(place)),
            }
        }
        bytes.truncate(cut.map_or(bytes.len(), |cut| cut.index(bytes.len())));
        bytes
    })
}
