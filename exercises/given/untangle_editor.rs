//! What the rest of the game knows about the level editor. You cannot change this file.

pub const WIDTH: usize = 5;
pub const HEIGHT: usize = 3;

/// What stands in one cell of a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tile {
    Empty,
    Alien,
    Shield,
}

/// The cells of a level: `level[row][column]`. Row 0 is at the top.
pub type Level = [[Tile; WIDTH]; HEIGHT];

/// A key of the editor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// Moves the cursor one column. From the last column it goes to the first.
    Right,
    /// Moves the cursor one row. From the last row it goes to the first.
    Down,
    /// Puts a tile in the cursor's cell.
    Place(Tile),
    /// Puts a tile in every empty cell of the cursor's row.
    FillRow(Tile),
    /// Moves the tiles of the cursor's row one cell to the right. The last one becomes the first.
    ShiftRow,
}

/// A change that can be taken back.
///
/// An edit may also change things outside the level, such as the music. Only its own `undo` can
/// take that back.
pub trait Edit {
    /// Makes the change. It is called again for a redo.
    fn apply(&mut self, level: &mut Level);

    /// Takes the change back. The level is just as `apply` left it.
    fn undo(&mut self, level: &mut Level);
}
