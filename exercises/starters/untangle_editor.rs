//! Untangle the level editor, and give it undo and redo
//!
//! `Editor::press` works. But it changes the level directly and remembers nothing, so nothing can
//! be taken back.
//!
//! The change: the editor gets a history of steps, with no limit on its length.
//!
//! - `Place`, `FillRow` and `ShiftRow` are edits. Each is one step, even if it changes nothing.
//! - Plug-ins bring edits of their own, through `perform`. Each of those is one step too.
//! - Moving the cursor is not an edit. Undo and redo never move the cursor.
//! - A new edit throws away the steps that could have been redone.
//! - All the edits between `begin_group` and `end_group` are one step. A group with no edits is no
//!   step. While a group is open, nobody calls `undo`, `redo` or `begin_group`.
//!
//! Use Command. First turn the three edits into types that implement `Edit`, and make `perform`
//! apply an edit. Check that the keys still work. Then add the history, and the other methods.
//!
//! Keep the name `Editor`, and the name and signature of every `pub fn`. `Edit` and the other types
//! are in `exercises/given/untangle_editor.rs`.

use super::given::{Edit, HEIGHT, Key, Level, Tile, WIDTH};

pub struct Editor {
    level: Level,
    row: usize,
    column: usize,
}

impl Editor {
    /// An editor with its cursor at the top left of `level`.
    pub fn new(level: Level) -> Self {
        Self { level, row: 0, column: 0 }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The row and the column of the cursor.
    pub fn cursor(&self) -> (usize, usize) {
        (self.row, self.column)
    }

    pub fn press(&mut self, key: Key) {
        if key == Key::Right {
            self.column = (self.column + 1) % WIDTH;
        } else if key == Key::Down {
            self.row = (self.row + 1) % HEIGHT;
        } else {
            let mut carried = self.level[self.row][WIDTH - 1];
            for column in 0..WIDTH {
                let cell = &mut self.level[self.row][column];
                match key {
                    Key::Place(tile) if column == self.column => *cell = tile,
                    Key::FillRow(tile) if *cell == Tile::Empty => *cell = tile,
                    Key::ShiftRow => std::mem::swap(cell, &mut carried),
                    _ => {}
                }
            }
        }
    }

    /// Applies an edit at once, and remembers it.
    pub fn perform(&mut self, mut edit: Box<dyn Edit>) {
        todo!("write `Editor::perform`")
    }

    /// Takes back the latest step. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        todo!("write `Editor::undo`")
    }

    /// Applies again the step that was undone last. Returns `false` if there is none.
    pub fn redo(&mut self) -> bool {
        todo!("write `Editor::redo`")
    }

    /// Opens a group. Its edits still change the level at once.
    pub fn begin_group(&mut self) {
        todo!("write `Editor::begin_group`")
    }

    /// Closes the open group.
    pub fn end_group(&mut self) {
        todo!("write `Editor::end_group`")
    }
}
