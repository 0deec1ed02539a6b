//! Each format has a whole function of its own.

use crate::{Contact, Contacts};

// ANCHOR: two-loops
pub fn read_table(text: &str) -> Contacts<'_> {
    let mut contacts = Vec::new();
    for (line, number) in text.lines().zip(1..).skip(1) {
        let (name, phone) = line.split_once(',').ok_or(format!("line {number} is not valid"))?;
        contacts.push(Contact { name: name.trim(), phone: phone.trim() });
    }
    Ok(contacts)
}

pub fn read_list(text: &str) -> Contacts<'_> {
    let mut contacts = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let (phone, name) = line.split_once(' ').ok_or(format!("line {number} is not valid"))?;
        contacts.push(Contact { name: name.trim(), phone: phone.trim() });
    }
    Ok(contacts)
}
// ANCHOR_END: two-loops
