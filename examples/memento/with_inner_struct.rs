//! All that goes back is in one inner struct, so `derive` writes the copying.

// ANCHOR: inner
#[derive(Clone, Default)]
pub struct Entries {
    letters: String,
}

#[derive(Default)]
pub struct Crossword {
    entries: Entries,
    hints_used: u32,
}
// ANCHOR_END: inner

impl Crossword {
    pub fn save(&self) -> Entries {
        self.entries.clone()
    }

    pub fn restore(&mut self, entries: Entries) {
        self.entries = entries;
    }

    pub fn write(&mut self, letter: char) {
        self.entries.letters.push(letter);
    }

    pub fn write_hint(&mut self) {
        let letters = &mut self.entries.letters;
        letters.extend(crate::ANSWER.chars().nth(letters.chars().count()));
        self.hints_used += 1;
    }

    pub fn status(&self) -> (String, u32) {
        (self.entries.letters.clone(), self.hints_used)
    }
}
