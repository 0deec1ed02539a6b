//! The caller keeps a clone of the whole crossword.

#[derive(Clone, Default)]
pub struct Crossword {
    letters: String,
    hints_used: u32,
}

impl Crossword {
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

// ANCHOR: clone
pub fn try_then_go_back(crossword: &mut Crossword, attempt: impl FnOnce(&mut Crossword)) {
    let saved = crossword.clone();
    attempt(crossword);
    *crossword = saved;
}
// ANCHOR_END: clone
