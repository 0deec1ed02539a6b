//! Each method changes the playlist and records what it did. `undo` and `redo` read the records.

// ANCHOR: editor
enum Record {
    Added(String),
    Removed(usize, String),
}

#[derive(Default)]
pub struct Editor {
    pub songs: Vec<String>,
    done: Vec<Record>,
    undone: Vec<Record>,
}

impl Editor {
    pub fn add(&mut self, song: &str) {
        self.songs.push(song.into());
        self.remember(Record::Added(song.into()));
    }

    pub fn remove(&mut self, index: usize) {
        let song = self.songs.remove(index);
        self.remember(Record::Removed(index, song));
    }

    pub fn undo(&mut self) {
        let Some(record) = self.done.pop() else { return };
        match &record {
            Record::Added(_) => _ = self.songs.pop(),
            Record::Removed(index, song) => self.songs.insert(*index, song.clone()),
        }
        self.undone.push(record);
    }
    // ANCHOR_END: editor

    pub fn redo(&mut self) {
        let Some(record) = self.undone.pop() else { return };
        match &record {
            Record::Added(song) => self.songs.push(song.clone()),
            Record::Removed(index, _) => _ = self.songs.remove(*index),
        }
        self.done.push(record);
    }

    fn remember(&mut self, record: Record) {
        self.done.push(record);
        self.undone.clear();
    }
}
