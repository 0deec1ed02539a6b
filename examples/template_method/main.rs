//! Template Method: one loop reads contacts, and each file format supplies only its own steps.

mod with_closure;
mod with_pattern;
mod without_pattern;

use with_pattern::{ContactFormat, ListFormat, TableFormat};

#[derive(Debug, PartialEq)]
struct Contact<'a> {
    name: &'a str,
    phone: &'a str,
}

/// The contacts in a file, or what is wrong with it.
type Contacts<'a> = Result<Vec<Contact<'a>>, String>;

const WAYS: [&str; 3] = ["two loops", "a template", "a closure"];

fn read_table(text: &str) -> [Contacts<'_>; 3] {
    [without_pattern::read_table(text), TableFormat.read(text), with_closure::read_table(text)]
}

fn read_list(text: &str) -> [Contacts<'_>; 3] {
    [without_pattern::read_list(text), ListFormat.read(text), with_closure::read_list(text)]
}

fn main() {
    let (table, list) = ("name,phone\nDentist, 0101", "\n0102 Bike shop");
    for (text, results) in [(table, read_table(table)), (list, read_list(list))] {
        println!("{text:?}");
        for (way, contacts) in WAYS.into_iter().zip(results) {
            println!("  {way}: {contacts:?}");
        }
    }
    println!("The two loops do not have the change for empty lines.");
}

#[test]
fn every_way_reads_the_same_contact_from_both_formats() {
    let table = read_table("name,phone\nBike shop, 0102");
    for contacts in table.into_iter().chain(read_list("0102 Bike shop")) {
        assert_eq!(contacts, Ok(vec![Contact { name: "Bike shop", phone: "0102" }]));
    }
}

#[test]
fn every_way_counts_the_heading_when_it_names_a_faulty_line() {
    for contacts in read_table("name,phone\nDentist,0101\nTaxi") {
        assert_eq!(contacts, Err("line 3 is not valid".to_owned()));
    }
}

#[test]
fn one_change_lets_both_formats_skip_empty_lines() {
    for [two_loops, template, closure] in
        [read_table("name,phone\n\nTaxi,0103"), read_list("\n0103 Taxi")]
    {
        assert!(two_loops.is_err());
        assert_eq!(template, Ok(vec![Contact { name: "Taxi", phone: "0103" }]));
        assert_eq!(closure, template);
    }
}
