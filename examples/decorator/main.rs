//! Decorator: a viewer can number the lines of a diary and filter them, in either order.

mod with_iterators;
mod with_pattern;
mod without_pattern;

use with_pattern::{Diary, Filtered, Numbered, Text};
use without_pattern::Options;

const DIARY: &str = "sun\nrain\nwind\nmore rain";

fn diary() -> Box<dyn Text> {
    Box::new(Diary(DIARY))
}

fn main() {
    let options = Options { word: Some("rain"), numbered: true };
    println!("Without the pattern: {:?}", without_pattern::lines(DIARY, &options));
    let [matches_counted, places_kept] = with_pattern::both_orders(diary(), diary());
    println!("Filter, then number: {:?}", matches_counted.lines());
    println!("Number, then filter: {:?}", places_kept.lines());
    println!("With iterators:      {:?}", with_iterators::places(DIARY, "rain"));
    println!("Only numbered:       {:?}", Numbered(diary()).lines());
    println!("Only filtered:       {:?}", Filtered(diary(), "rain").lines());
}

#[test]
fn both_ways_agree_on_every_choice_of_options() {
    let plain = |word, numbered| without_pattern::lines(DIARY, &Options { word, numbered });
    assert_eq!(plain(None, false), diary().lines());
    assert_eq!(plain(None, true), Numbered(diary()).lines());
    assert_eq!(plain(Some("rain"), false), Filtered(diary(), "rain").lines());
    assert_eq!(plain(Some("rain"), true), ["1 rain", "2 more rain"]);
}

#[test]
fn the_order_of_the_wrappers_changes_the_result() {
    let [matches_counted, places_kept] = with_pattern::both_orders(diary(), diary());
    assert_eq!(matches_counted.lines(), ["1 rain", "2 more rain"]);
    assert_eq!(places_kept.lines(), ["2 rain", "4 more rain"]);
    assert_eq!(with_iterators::places(DIARY, "rain"), places_kept.lines());
}

#[test]
fn an_outer_filter_also_sees_the_numbers() {
    assert_eq!(Filtered(Box::new(Numbered(diary())), "3").lines(), ["3 wind"]);
}
