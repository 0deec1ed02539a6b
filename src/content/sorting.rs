//! One sort for every short list.
//!
//! The standard library's is compiled afresh for each type and key, and each copy adds a kilobyte
//! to the web page's download. Here it is compiled once, for a list of places.

use std::cmp::Ordering;
use std::collections::BTreeMap;

/// As `sort_by_cached_key`: equal keys keep their order.
pub fn sort_by_key<T, K: Ord>(items: &mut Vec<T>, key: impl Fn(&T) -> K) {
    let keys: Vec<K> = items.iter().map(key).collect();
    let order = sorted_places(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
    let mut unsorted: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|place| unsorted[place].take()));
}

/// As `collect`, which would sort the pairs first, with a copy of the sort for each type of map.
pub fn to_map<K: Ord, V>(pairs: impl Iterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(pairs);
    map
}

fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&one, &other| compare(one, other));
    places
}

#[cfg(test)]
mod tests {
    #[test]
    fn equal_keys_keep_their_order() {
        let mut words = vec!["plume", "luna", "ermine", "hawk", "moths"];
        super::sort_by_key(&mut words, |word| word.len());
        assert_eq!(words, ["luna", "hawk", "plume", "moths", "ermine"]);
    }
}
