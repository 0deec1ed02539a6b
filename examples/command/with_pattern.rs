//! Each edit is an object that can do and undo itself. The history knows only the trait.

use std::mem;

// ANCHOR: command
pub type Playlist = Vec<String>;

pub trait Edit {
    fn execute(&mut self, songs: &mut Playlist);
    fn undo(&mut self, songs: &mut Playlist);
}

pub struct RemoveSong {
    index: usize,
    /// `execute` keeps the song here, because `undo` will need it.
    removed: Option<String>,
}

impl Edit for RemoveSong {
    fn execute(&mut self, songs: &mut Playlist) {
        self.removed = Some(songs.remove(self.index));
    }

    fn undo(&mut self, songs: &mut Playlist) {
        if let Some(song) = self.removed.take() {
            songs.insert(self.index, song);
        }
    }
}
// ANCHOR_END: command

impl RemoveSong {
    /// `index` must be the place of a song when the command is executed.
    pub fn at(index: usize) -> Self {
        Self { index, removed: None }
    }
}

pub struct AddSong(pub String);

impl Edit for AddSong {
    fn execute(&mut self, songs: &mut Playlist) {
        songs.push(self.0.clone());
    }

    fn undo(&mut self, songs: &mut Playlist) {
        songs.pop();
    }
}

// ANCHOR: invoker
#[derive(Default)]
pub struct EditHistory {
    done: Vec<Box<dyn Edit>>,
    undone: Vec<Box<dyn Edit>>,
}

impl EditHistory {
    pub fn execute(&mut self, mut edit: Box<dyn Edit>, songs: &mut Playlist) {
        edit.execute(songs);
        self.done.push(edit);
        self.undone.clear();
    }

    pub fn undo(&mut self, songs: &mut Playlist) {
        let Some(mut edit) = self.done.pop() else { return };
        edit.undo(songs);
        self.undone.push(edit);
    }

    pub fn redo(&mut self, songs: &mut Playlist) {
        let Some(mut edit) = self.undone.pop() else { return };
        edit.execute(songs);
        self.done.push(edit);
    }
}
// ANCHOR_END: invoker

// ANCHOR: change
#[derive(Default)]
pub struct ClearAll(Playlist);

impl Edit for ClearAll {
    fn execute(&mut self, songs: &mut Playlist) {
        self.0 = mem::take(songs); // This moves the songs out, and leaves an empty list.
    }

    fn undo(&mut self, songs: &mut Playlist) {
        *songs = mem::take(&mut self.0);
    }
}
// ANCHOR_END: change
