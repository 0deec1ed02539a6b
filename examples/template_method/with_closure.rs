//! The loop is a function, and the steps are its arguments. No format can replace the loop.

use crate::{Contact, Contacts};

fn read<'a>(
    text: &'a str,
    heading_lines: usize,
    split: impl Fn(&'a str) -> Option<(&'a str, &'a str)>,
) -> Contacts<'a> {
    let mut contacts = Vec::new();
    let lines = text.lines().zip(1..).skip(heading_lines);
    for (line, number) in lines.filter(|(line, _)| !line.trim().is_empty()) {
        let (name, phone) = split(line).ok_or(format!("line {number} is not valid"))?;
        contacts.push(Contact { name: name.trim(), phone: phone.trim() });
    }
    Ok(contacts)
}

// ANCHOR: closure
pub fn read_table(text: &str) -> Contacts<'_> {
    read(text, 1, |line| line.split_once(','))
}
// ANCHOR_END: closure

pub fn read_list(text: &str) -> Contacts<'_> {
    read(text, 0, |line| line.split_once(' ').map(|(phone, name)| (name, phone)))
}
