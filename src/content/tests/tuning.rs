//! The tuning, and how it gains a key.

use super::*;
use crate::content::table::{number_keys, read_file};
use crate::content::units::Ticks;

const FIRST_RELEASED: &str = include_str!("../../../tests/samples/tuning-1.toml");

fn read(text: &str) -> Result<Tuning, Problems> {
    Tuning::parse(&Source::new("t", text), &vocabulary()).map(|(tuning, _)| tuning)
}

#[test]
fn every_key_that_format_1_began_without_has_a_default() {
    let advice = "older replays lack this key, so give it a `default` in src/content/tuning.rs";
    assert_eq!(read(FIRST_RELEASED).expect(advice).ship.lives, 3);
}

#[test]
fn no_number_that_format_1_began_with_has_a_silent_default() {
    let misspelt = FIRST_RELEASED.replacen("\nspools =", "\nspols =", 1);
    assert_faults(read(&misspelt), &["spools is missing", "did you mean spools?"]);
    let (without_last_section, _) = FIRST_RELEASED.split_once("[two_shuttles]").unwrap();
    assert_faults(read(without_last_section), &["two_shuttles is missing"]);
}

number_keys! {
    OldSection {
        "spools" => lives: u32, 1..=9;
        "grace" => grace: Ticks, 0..=3, default 0.5;
    }
}

number_keys! {
    NewSection {
        "gusts" => gusts: u32, 0..=9, default 2;
    }
}

/// As a later release would read it, which has one more key and one more section.
fn read_later(text: &str) -> Result<(u32, Ticks, u32), Problems> {
    read_file(&Source::new("t", text), 1, |table| {
        let (old, new): (OldSection, NewSection) = (table.section("old"), table.section("new"));
        (old.lives, old.grace, new.gusts)
    })
}

#[test]
fn a_file_from_before_a_key_or_a_section_was_added_gets_the_defaults() {
    assert_eq!(read_later("[old]\nspools = 3"), Ok((3, Ticks(30), 2)));
    assert_eq!(read_later("[old]\nspools = 3\ngrace = 1\n[new]\ngusts = 0"), Ok((3, Ticks(60), 0)));
}

#[test]
fn a_key_with_a_default_is_still_checked() {
    assert_faults(read_later("[old]\nspools = 3\ngrace = 4"), &["t:3: grace must be ... 0 to 3"]);
    assert_faults(read_later("[old]\nspools = 3\ngrase = 1"), &["t:3: ... did you mean grace?"]);
    assert_faults(read_later("[old]\ngrace = 1"), &["spools is missing"]);
}
