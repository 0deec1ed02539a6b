//! Chain of Responsibility: a mail is offered to one rule after another, until one picks a folder.

mod with_closure;
mod with_pattern;
mod without_pattern;

use with_pattern::Rule;

struct Mail {
    sender: &'static str,
    subject: &'static str,
}

const MAILS: [Mail; 4] = [
    Mail { sender: "office@school.example", subject: "Term dates" },
    Mail { sender: "office@school.example", subject: "Your invoice for lunches" },
    Mail { sender: "accounts@water.example", subject: "A new invoice" },
    Mail { sender: "news@library.example", subject: "New books" },
];

fn main() {
    let (chain, list) = (with_pattern::school_first(), with_closure::school_first());
    println!("{:?}", MAILS.map(|mail| mail.subject));
    println!("if and else: {:?}", MAILS.map(|mail| without_pattern::folder_for(&mail)));
    println!("a chain:     {:?}", MAILS.map(|mail| chain.folder_for(&mail)));
    println!("closures:    {:?}", MAILS.map(|mail| with_closure::folder_for(&list, &mail)));
    let chain = with_pattern::bills_first();
    println!("bills first: {:?}", MAILS.map(|mail| chain.folder_for(&mail)));
}

#[test]
fn every_way_picks_the_same_folders() {
    let folders = ["School", "School", "Bills", "Inbox"];
    let (chain, list) = (with_pattern::school_first(), with_closure::school_first());
    assert_eq!(MAILS.map(|mail| without_pattern::folder_for(&mail)), folders);
    assert_eq!(MAILS.map(|mail| chain.folder_for(&mail)), folders);
    assert_eq!(MAILS.map(|mail| with_closure::folder_for(&list, &mail)), folders);
}

#[test]
fn the_order_matters_only_for_a_mail_that_fits_two_rules() {
    let folders = ["School", "Bills", "Bills", "Inbox"];
    let (chain, mut list) = (with_pattern::bills_first(), with_closure::school_first());
    list.swap(0, 1);
    assert_eq!(MAILS.map(|mail| chain.folder_for(&mail)), folders);
    assert_eq!(MAILS.map(|mail| with_closure::folder_for(&list, &mail)), folders);
}
