//! Facade: two methods hide the steps of searching notes.

mod subsystem;
mod with_pattern;
mod without_pattern;

use subsystem::Index;
use with_pattern::NoteSearch;

const NOTES: [(u32, &str); 3] =
    [(1, "Buy milk and stamps"), (2, "The keys are in the car"), (3, "Wash the car")];

fn find_without_pattern(query: &str) -> Vec<u32> {
    let mut index = Index::default();
    for (note, text) in NOTES {
        without_pattern::save_note(&mut index, note, text);
    }
    without_pattern::search_notes(&index, query)
}

fn find_with_pattern(query: &str) -> Vec<u32> {
    let mut search = NoteSearch::default();
    for (note, text) in NOTES {
        search.add(note, text);
    }
    search.find(query)
}

fn main() {
    for (note, text) in NOTES {
        println!("Note {note}: {text}");
    }
    for query in ["the car", "key"] {
        let (without, with) = (find_without_pattern(query), find_with_pattern(query));
        println!("{query:?} finds {without:?} without the facade, and {with:?} with it.");
    }
    println!("Only the facade has the change for plurals.");
}

#[test]
fn both_ways_find_the_same_notes() {
    for find in [find_without_pattern, find_with_pattern] {
        assert_eq!(find("the CAR"), [2, 3]);
        assert_eq!(find("keys, milk"), [1, 2]);
        assert_eq!(find("the"), []);
    }
}

#[test]
fn the_facade_treats_plurals_alike_in_notes_and_in_queries() {
    assert_eq!(find_with_pattern("key"), [2]);
    assert_eq!(find_with_pattern("cars"), [2, 3]);
    assert_eq!(find_without_pattern("key"), []);
}
