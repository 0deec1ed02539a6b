//! The chain is a list of closures, and no rule knows the next one.

use crate::Mail;

// ANCHOR: list
pub type Rule = Box<dyn Fn(&Mail) -> Option<&'static str>>;

pub fn folder_for(rules: &[Rule], mail: &Mail) -> &'static str {
    rules.iter().find_map(|rule| rule(mail)).unwrap_or("Inbox")
}
// ANCHOR_END: list

pub fn school_first() -> Vec<Rule> {
    vec![
        Box::new(|mail| mail.sender.ends_with("@school.example").then_some("School")),
        Box::new(|mail| mail.subject.contains("invoice").then_some("Bills")),
    ]
}
