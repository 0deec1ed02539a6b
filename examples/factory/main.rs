//! Factory: a settings file names the format of a shopping list, and the program makes that format.

mod formats;
mod numbers;
mod with_factory_method;
mod with_generics;
mod with_pattern;
mod without_pattern;

use formats::{Bullets, ListFormat};
use numbers::add_numbers;
use with_factory_method::{EmailExporter, Exporter, PaperExporter};
use with_pattern::standard_formats;
use without_pattern::make_format;

const ITEMS: [&str; 2] = ["rice", "soap"];

/// The list in the format that was made, or else the error.
fn write_list(made: Result<Box<dyn ListFormat>, String>) -> String {
    match made {
        Ok(mut format) => ITEMS.map(|item| format.line(item)).join("  "),
        Err(error) => error,
    }
}

fn main() {
    let mut registry = standard_formats();
    add_numbers(&mut registry);
    for name in ["bullets", "checkboxes", "numbers", "stars"] {
        println!("format = {name:?}");
        println!("  match:    {}", write_list(make_format(name)));
        println!("  registry: {}", write_list(registry.make(name)));
    }
    println!("With no name, a type chooses:");
    println!("  EmailExporter:     {}", EmailExporter.export(&ITEMS).join("  "));
    println!("  PaperExporter:     {}", PaperExporter.export(&ITEMS).join("  "));
    println!("  export::<Bullets>: {}", with_generics::export::<Bullets>(&ITEMS).join("  "));
}

#[test]
fn the_match_and_the_registry_agree() {
    for (name, expected) in [
        ("bullets", "- rice  - soap"),
        ("checkboxes", "[ ] rice  [ ] soap"),
        ("stars", r#"no format "stars"; use one of ["bullets", "checkboxes"]"#),
    ] {
        assert_eq!(write_list(make_format(name)), expected);
        assert_eq!(write_list(standard_formats().make(name)), expected);
    }
}

#[test]
fn a_registered_format_is_listed_and_is_new_each_time() {
    let mut registry = standard_formats();
    add_numbers(&mut registry);
    assert_eq!(registry.names(), ["bullets", "checkboxes", "numbers"]);
    for _ in 0..2 {
        assert_eq!(write_list(registry.make("numbers")), "1. rice  2. soap");
    }
}

#[test]
fn a_type_can_choose_the_format() {
    assert_eq!(EmailExporter.export(&ITEMS), ["- rice", "- soap"]);
    assert_eq!(with_generics::export::<Bullets>(&ITEMS), ["- rice", "- soap"]);
    for _ in 0..2 {
        assert_eq!(PaperExporter.export(&ITEMS), ["1. rice", "2. soap"]);
    }
}
