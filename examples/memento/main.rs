//! Memento: a crossword goes back to its earlier letters, and still counts the hints that were used.

mod caretaker;
mod with_inner_struct;
mod with_pattern;
mod without_pattern;

/// This crossword has only one word.
const ANSWER: &str = "river";

/// The letters and the hints used, for each way: write `r`, save, try something, and go back.
fn after_going_back(uses_hint: bool) -> [(String, u32); 3] {
    let mut cloned = without_pattern::Crossword::default();
    cloned.write('r');
    without_pattern::try_then_go_back(&mut cloned, |crossword| {
        if uses_hint { crossword.write_hint() } else { crossword.write('o') }
    });

    let mut restored = with_pattern::Crossword::default();
    restored.write('r');
    caretaker::try_then_go_back(&mut restored, |crossword| {
        if uses_hint { crossword.write_hint() } else { crossword.write('o') }
    });

    let mut nested = with_inner_struct::Crossword::default();
    nested.write('r');
    let saved = nested.save();
    if uses_hint {
        nested.write_hint()
    } else {
        nested.write('o')
    }
    nested.restore(saved);

    [cloned.status(), restored.status(), nested.status()]
}

fn main() {
    println!("Write r, save, use a hint, and go back.");
    let ways = ["a clone", "a memento", "an inner struct"];
    for (way, (letters, hints_used)) in ways.into_iter().zip(after_going_back(true)) {
        println!("  With {way}: letters {letters:?}, hints used {hints_used}");
    }
}

#[test]
fn every_way_takes_back_a_letter() {
    assert_eq!(after_going_back(false), [0, 0, 0].map(|hints| ("r".to_owned(), hints)));
}

#[test]
fn only_a_whole_clone_forgets_that_a_hint_was_used() {
    assert_eq!(after_going_back(true), [0, 1, 1].map(|hints| ("r".to_owned(), hints)));
}
