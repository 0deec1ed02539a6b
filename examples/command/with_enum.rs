//! Each edit is a variant of an enum. To apply an edit gives the edit that reverses it.

// ANCHOR: enum
pub enum Edit {
    Insert(usize, String),
    Remove(usize),
}

impl Edit {
    /// Makes the edit, and returns its opposite.
    fn apply(self, songs: &mut Vec<String>) -> Self {
        match self {
            Self::Insert(index, song) => {
                songs.insert(index, song);
                Self::Remove(index)
            }
            Self::Remove(index) => Self::Insert(index, songs.remove(index)),
        }
    }
}
// ANCHOR_END: enum

#[derive(Default)]
pub struct EditHistory {
    to_undo: Vec<Edit>,
    to_redo: Vec<Edit>,
}

impl EditHistory {
    pub fn execute(&mut self, edit: Edit, songs: &mut Vec<String>) {
        self.to_undo.push(edit.apply(songs));
        self.to_redo.clear();
    }

    pub fn undo(&mut self, songs: &mut Vec<String>) {
        if let Some(edit) = self.to_undo.pop() {
            self.to_redo.push(edit.apply(songs));
        }
    }

    pub fn redo(&mut self, songs: &mut Vec<String>) {
        if let Some(edit) = self.to_redo.pop() {
            self.to_undo.push(edit.apply(songs));
        }
    }
}
