//! A solution to exercises/starters/untangle_editor.rs.
//!
//! Each edit is a command that holds its own place in the level and what it needs for its undo.
//! A group is a command too, so `undo` and `redo` need no special case for it.

use super::given::{Edit, HEIGHT, Key, Level, Tile, WIDTH};

pub struct Editor {
    level: Level,
    row: usize,
    column: usize,
    done: Vec<Box<dyn Edit>>,
    undone: Vec<Box<dyn Edit>>,
    open_group: Option<Group>,
}

impl Editor {
    /// An editor with its cursor at the top left of `level`.
    pub fn new(level: Level) -> Self {
        Self { level, row: 0, column: 0, done: Vec::new(), undone: Vec::new(), open_group: None }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The row and the column of the cursor.
    pub fn cursor(&self) -> (usize, usize) {
        (self.row, self.column)
    }

    pub fn press(&mut self, key: Key) {
        let (row, column) = self.cursor();
        match key {
            Key::Right => self.column = (column + 1) % WIDTH,
            Key::Down => self.row = (row + 1) % HEIGHT,
            Key::Place(tile) => self.perform(Box::new(Place { row, column, tile })),
            Key::FillRow(tile) => self.perform(Box::new(FillRow { row, tile, filled: Vec::new() })),
            Key::ShiftRow => self.perform(Box::new(ShiftRow { row })),
        }
    }

    /// Applies an edit at once, and remembers it.
    pub fn perform(&mut self, mut edit: Box<dyn Edit>) {
        edit.apply(&mut self.level);
        self.undone.clear();
        match &mut self.open_group {
            Some(group) => group.edits.push(edit),
            None => self.done.push(edit),
        }
    }

    /// Takes back the latest step. Returns `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let Some(mut step) = self.done.pop() else { return false };
        step.undo(&mut self.level);
        self.undone.push(step);
        true
    }

    /// Applies again the step that was undone last. Returns `false` if there is none.
    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.undone.pop() else { return false };
        step.apply(&mut self.level);
        self.done.push(step);
        true
    }

    /// Opens a group. Its edits still change the level at once.
    pub fn begin_group(&mut self) {
        self.open_group = Some(Group { edits: Vec::new() });
    }

    /// Closes the open group.
    pub fn end_group(&mut self) {
        if let Some(group) = self.open_group.take().filter(|group| !group.edits.is_empty()) {
            self.done.push(Box::new(group));
        }
    }
}

/// Swaps its tile with the level's, so doing it twice changes nothing.
struct Place {
    row: usize,
    column: usize,
    tile: Tile,
}

impl Edit for Place {
    fn apply(&mut self, level: &mut Level) {
        std::mem::swap(&mut level[self.row][self.column], &mut self.tile);
    }

    fn undo(&mut self, level: &mut Level) {
        self.apply(level);
    }
}

struct FillRow {
    row: usize,
    tile: Tile,
    /// The columns that were empty. The row may have had the same tile in other columns already.
    filled: Vec<usize>,
}

impl Edit for FillRow {
    fn apply(&mut self, level: &mut Level) {
        self.filled = (0..WIDTH).filter(|&column| level[self.row][column] == Tile::Empty).collect();
        for &column in &self.filled {
            level[self.row][column] = self.tile;
        }
    }

    fn undo(&mut self, level: &mut Level) {
        for &column in &self.filled {
            level[self.row][column] = Tile::Empty;
        }
    }
}

struct ShiftRow {
    row: usize,
}

impl Edit for ShiftRow {
    fn apply(&mut self, level: &mut Level) {
        level[self.row].rotate_right(1);
    }

    fn undo(&mut self, level: &mut Level) {
        level[self.row].rotate_left(1);
    }
}

struct Group {
    edits: Vec<Box<dyn Edit>>,
}

impl Edit for Group {
    fn apply(&mut self, level: &mut Level) {
        for edit in &mut self.edits {
            edit.apply(level);
        }
    }

    fn undo(&mut self, level: &mut Level) {
        // Last first, because each edit expects the level as it left it.
        for edit in self.edits.iter_mut().rev() {
            edit.undo(level);
        }
    }
}
