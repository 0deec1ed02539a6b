//! Singleton: every part of a note editor checks spelling with one dictionary, which is loaded once.

mod checked_tab;
mod spelling;
mod with_lazy_lock;
mod with_pattern;
mod without_pattern;

use std::{ptr, thread};

use spelling::ENGLISH;
use with_lazy_lock::DICTIONARY;

const TITLE: &str = "mondy list";
const BODY: &str = "buy mlik";

fn window_in(language: &'static str) -> String {
    without_pattern::window(&without_pattern::Dictionary::new(language), TITLE, BODY)
}

fn threads_share_one_dictionary() -> bool {
    let threads = [(); 4].map(|()| thread::spawn(with_pattern::Dictionary::instance));
    let found = threads.map(|thread| thread.join().expect("loading does not panic"));
    found.iter().all(|&dictionary| ptr::eq(dictionary, found[0]))
}

fn main() {
    println!("Four threads get the same dictionary: {}", threads_share_one_dictionary());
    println!("parameter:        {}", window_in(ENGLISH));
    println!("singleton:        {}", with_pattern::window(TITLE, BODY));
    println!("LazyLock:         {}", without_pattern::window(&DICTIONARY, TITLE, BODY));
    println!("the changed tab:  {}", checked_tab::tab(TITLE));
}

#[test]
fn every_way_marks_the_same_word() {
    let expected = "Notes [mondy list] buy mlik?";
    assert_eq!(window_in(ENGLISH), expected);
    assert_eq!(with_pattern::window(TITLE, BODY), expected);
    assert_eq!(without_pattern::window(&DICTIONARY, TITLE, BODY), expected);
}

#[test]
fn the_changed_tab_checks_its_title() {
    assert_eq!(checked_tab::tab(TITLE), "[mondy? list]");
}

#[test]
fn every_thread_gets_the_same_instance() {
    assert!(threads_share_one_dictionary());
}

#[test]
fn a_parameter_lets_a_test_use_its_own_dictionary() {
    assert_eq!(window_in("mlik"), "Notes [mondy list] buy? mlik");
}
