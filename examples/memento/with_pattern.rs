//! The crossword decides what a snapshot holds. Code outside this module cannot look inside one.

// ANCHOR: originator
#[derive(Default)]
pub struct Crossword {
    letters: String,
    hints_used: u32,
}

pub struct Snapshot {
    letters: String, // The change request: `hints_used` is not here.
}

impl Crossword {
    pub fn save(&self) -> Snapshot {
        Snapshot { letters: self.letters.clone() }
    }

    pub fn restore(&mut self, snapshot: Snapshot) {
        self.letters = snapshot.letters;
    }
    // ANCHOR_END: originator

    pub fn write(&mut self, letter: char) {
        self.letters.push(letter);
    }

    pub fn write_hint(&mut self) {
        self.letters.extend(crate::ANSWER.chars().nth(self.letters.chars().count()));
        self.hints_used += 1;
    }

    pub fn status(&self) -> (String, u32) {
        (self.letters.clone(), self.hints_used)
    }
}
