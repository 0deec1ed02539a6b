//! The trait has the loop, and each format supplies the steps that differ.

use crate::{Contact, Contacts};

// ANCHOR: template
pub trait ContactFormat {
    /// A required step. It gives the name and then the phone number.
    fn split<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)>;

    /// A hook: a step that has a default.
    fn heading_lines(&self) -> usize {
        0
    }

    /// The template method.
    fn read<'a>(&self, text: &'a str) -> Contacts<'a> {
        let mut contacts = Vec::new();
        let lines = text.lines().zip(1..).skip(self.heading_lines());
        let lines = lines.filter(|(line, _)| !line.trim().is_empty()); // The change request.
        for (line, number) in lines {
            let (name, phone) = self.split(line).ok_or(format!("line {number} is not valid"))?;
            contacts.push(Contact { name: name.trim(), phone: phone.trim() });
        }
        Ok(contacts)
    }
}

pub struct ListFormat;

impl ContactFormat for ListFormat {
    fn split<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        line.split_once(' ').map(|(phone, name)| (name, phone))
    }
}
// ANCHOR_END: template

pub struct TableFormat;

impl ContactFormat for TableFormat {
    fn split<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        line.split_once(',')
    }

    fn heading_lines(&self) -> usize {
        1
    }
}
