//! Each rule is an object, which answers or passes the mail to the next rule.

use crate::Mail;

// ANCHOR: handler
pub trait Rule {
    fn folder_for(&self, mail: &Mail) -> &'static str;
}

struct SenderRule {
    ending: &'static str,
    folder: &'static str,
    next: Box<dyn Rule>,
}

impl Rule for SenderRule {
    fn folder_for(&self, mail: &Mail) -> &'static str {
        if mail.sender.ends_with(self.ending) { self.folder } else { self.next.folder_for(mail) }
    }
}
// ANCHOR_END: handler

struct SubjectRule {
    word: &'static str,
    folder: &'static str,
    next: Box<dyn Rule>,
}

impl Rule for SubjectRule {
    fn folder_for(&self, mail: &Mail) -> &'static str {
        if mail.subject.contains(self.word) { self.folder } else { self.next.folder_for(mail) }
    }
}

/// The end of every chain. It takes all mail, so none is lost.
struct InboxRule;

impl Rule for InboxRule {
    fn folder_for(&self, _mail: &Mail) -> &'static str {
        "Inbox"
    }
}

pub fn school_first() -> impl Rule {
    let bills = SubjectRule { word: "invoice", folder: "Bills", next: Box::new(InboxRule) };
    SenderRule { ending: "@school.example", folder: "School", next: Box::new(bills) }
}

// ANCHOR: change
pub fn bills_first() -> impl Rule {
    let next = Box::new(InboxRule);
    let school = SenderRule { ending: "@school.example", folder: "School", next };
    SubjectRule { word: "invoice", folder: "Bills", next: Box::new(school) }
}
// ANCHOR_END: change
