//! The toy products are animals.

use super::*;

trait Animal {
    fn call(&self) -> &'static str;
}

struct Cow;
struct Owl;

impl Animal for Cow {
    fn call(&self) -> &'static str {
        "moo"
    }
}

impl Animal for Owl {
    fn call(&self) -> &'static str {
        "hoot"
    }
}

fn farm() -> Factory<Box<dyn Animal>> {
    Factory::<Box<dyn Animal>>::new("animal")
        .with("owl", || Box::new(Owl))
        .with("cow", || Box::new(Cow))
}

#[test]
fn the_name_chooses_the_type() {
    assert_eq!(["cow", "owl"].map(|name| farm().make(name).unwrap().call()), ["moo", "hoot"]);
}

#[test]
fn letter_case_does_not_matter() {
    assert_eq!(farm().make("COW").unwrap().call(), "moo");
}

#[test]
fn part_of_a_name_is_not_a_name() {
    assert!(["", "co", "cows"].iter().all(|name| farm().make(name).is_err()));
}

#[test]
fn every_product_is_a_new_one() {
    let factory = Factory::new("flock").with("pair", || vec!["ewe", "ram"]);
    let mut first = factory.make("pair").unwrap();
    first.push("lamb");
    assert_eq!(factory.make("pair").unwrap(), ["ewe", "ram"]);
}

#[test]
fn nothing_is_made_until_it_is_asked_for() {
    let factory = farm().with("fox", || panic!("nobody asked for a fox"));
    assert_eq!(factory.make("cow").unwrap().call(), "moo");
}

#[test]
fn a_name_registered_again_is_replaced_and_keeps_its_place() {
    let factory = farm().with("Owl", || Box::new(Cow));
    assert_eq!(factory.make("owl").unwrap().call(), "moo");
    assert_eq!(factory.names().collect::<Vec<_>>(), ["Owl", "cow"]);
}

#[test]
fn an_unknown_name_is_told_which_names_would_work() {
    let error = farm().make("yak").err().unwrap();
    assert_eq!(error.to_string(), r#"there is no animal called "yak"; there are: owl, cow"#);
}

#[test]
fn control_characters_in_an_unknown_name_do_not_reach_the_message() {
    let error = farm().make("\u{1b}[2J\n").err().unwrap();
    assert!(!error.to_string().contains(char::is_control));
}
