//! The journal's own tests, and the way in which the other patterns' tests read it.

use super::*;

impl Journal {
    /// Who did what, in a form that is short to compare.
    pub(in crate::patterns) fn lines(&self) -> Vec<(&'static str, Action)> {
        self.entries().iter().map(|entry| (entry.name, entry.action())).collect()
    }
}

#[test]
fn a_journal_starts_closed_and_does_not_even_build_an_entry() {
    let mut journal = Journal::default();
    journal.note(|| panic!("a closed journal built an entry"));
    assert_eq!(journal.entries(), []);
}

#[test]
fn it_keeps_in_order_what_was_noted_while_it_was_open() {
    let mut journal = Journal::opened();
    journal.note(|| ("First", Action::Moved));
    journal.set_open(false);
    journal.note(|| ("Unseen", Action::Moved));
    journal.set_open(true);
    journal.note(|| ("Last", Action::Consulted));
    assert_eq!(journal.lines(), [("First", Action::Moved), ("Last", Action::Consulted)]);
}

#[test]
fn clearing_forgets_the_entries_and_goes_on_recording() {
    let mut journal = Journal::opened();
    journal.note(|| ("Old", Action::Moved));
    journal.clear();
    journal.note(|| ("New", Action::Moved));
    assert_eq!(journal.lines(), [("New", Action::Moved)]);
}

#[test]
fn every_deed_leads_to_its_patterns_module() {
    for (deed, module) in [
        (Action::ExecutedBy("Manager"), "command"),
        (Action::Moved, "composite"),
        (Action::Pruned(1), "composite"),
        (Action::Shared(1), "flyweight"),
        (Action::Acquired(1), "object_pool"),
        (Action::Released(1), "object_pool"),
        (Action::Heard("Event"), "observer"),
        (Action::EnteredFrom("State"), "state"),
        (Action::Consulted, "strategy"),
        (Action::Replaced("Strategy"), "strategy"),
        (Action::Visited("Element", Rect::default(), Answer::Hit), "visitor"),
    ] {
        assert_eq!(deed.pattern().module(), module);
    }
}

#[test]
fn a_types_name_has_no_path_and_no_parameters() {
    assert_eq!(name_of::<Journal>(), "Journal");
    assert_eq!(name_of::<Vec<Option<Journal>>>(), "Vec");
    assert_eq!(name_of::<dyn Journaled>(), "Journaled");
    assert_eq!(name_of::<u8>(), "u8");
}
