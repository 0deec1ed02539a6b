//! The rules and their order are fixed in one function.

use crate::Mail;

// ANCHOR: folder
pub fn folder_for(mail: &Mail) -> &'static str {
    if mail.sender.ends_with("@school.example") {
        "School"
    } else if mail.subject.contains("invoice") {
        "Bills"
    } else {
        "Inbox"
    }
}
// ANCHOR_END: folder
