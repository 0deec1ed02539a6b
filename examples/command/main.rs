//! Command: a playlist editor with undo and redo, written in three ways.

mod with_enum;
mod with_pattern;
mod without_pattern;

use with_pattern::{AddSong, ClearAll, EditHistory, RemoveSong};

/// What the user presses.
#[derive(Clone, Copy, Debug)]
enum Button {
    Add(&'static str),
    Remove(usize),
    Undo,
    Redo,
}

use Button::{Add, Redo, Remove, Undo};

const PRESSES: [Button; 7] = [Add("Rain"), Add("Home"), Remove(0), Undo, Undo, Redo, Add("Kite")];

/// Each of these three gives the playlist after every press.
fn run_without_pattern(presses: &[Button]) -> Vec<String> {
    let mut editor = without_pattern::Editor::default();
    let press = |button: &Button| {
        match *button {
            Add(song) => editor.add(song),
            Remove(index) => editor.remove(index),
            Undo => editor.undo(),
            Redo => editor.redo(),
        }
        editor.songs.join(" ")
    };
    presses.iter().map(press).collect()
}

fn run_with_pattern(presses: &[Button]) -> Vec<String> {
    let (mut history, mut songs) = (EditHistory::default(), vec![]);
    let press = |button: &Button| {
        match *button {
            Add(song) => history.execute(Box::new(AddSong(song.into())), &mut songs),
            Remove(index) => history.execute(Box::new(RemoveSong::at(index)), &mut songs),
            Undo => history.undo(&mut songs),
            Redo => history.redo(&mut songs),
        }
        songs.join(" ")
    };
    presses.iter().map(press).collect()
}

fn run_with_enum(presses: &[Button]) -> Vec<String> {
    use with_enum::Edit;
    let (mut history, mut songs) = (with_enum::EditHistory::default(), vec![]);
    let press = |button: &Button| {
        match *button {
            Add(song) => history.execute(Edit::Insert(songs.len(), song.into()), &mut songs),
            Remove(index) => history.execute(Edit::Remove(index), &mut songs),
            Undo => history.undo(&mut songs),
            Redo => history.redo(&mut songs),
        }
        songs.join(" ")
    };
    presses.iter().map(press).collect()
}

/// The playlist after "clear all", after undo, and after redo.
fn clear_undo_redo() -> [Vec<String>; 3] {
    let (mut history, mut songs) = (EditHistory::default(), vec!["Rain".into(), "Home".into()]);
    history.execute(Box::new(ClearAll::default()), &mut songs);
    let cleared = songs.clone();
    history.undo(&mut songs);
    let undone = songs.clone();
    history.redo(&mut songs);
    [cleared, undone, songs]
}

fn main() {
    let [plain, pattern, variants] =
        [run_without_pattern, run_with_pattern, run_with_enum].map(|run| run(&PRESSES));
    println!("{:13}{:22}{:22}with an enum", "button", "without the pattern", "with the pattern");
    for (row, button) in PRESSES.iter().enumerate() {
        let button = format!("{button:?}");
        println!("{button:13}{:22}{:22}{}", plain[row], pattern[row], variants[row]);
    }
    let [cleared, undone, redone] = clear_undo_redo();
    println!("\nThe new command. Clear all: {cleared:?}. Undo: {undone:?}. Redo: {redone:?}.");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_every_way_gives(presses: &[Button], playlists: &[&str]) {
        assert_eq!(run_without_pattern(presses), playlists);
        assert_eq!(run_with_pattern(presses), playlists);
        assert_eq!(run_with_enum(presses), playlists);
    }

    #[test]
    fn every_way_undoes_and_redoes_the_same_edits() {
        let playlists =
            ["Rain", "Rain Home", "Home", "Rain Home", "Rain", "Rain Home", "Rain Home Kite"];
        assert_every_way_gives(&PRESSES, &playlists);
    }

    #[test]
    fn a_removal_can_be_redone_and_undone_again() {
        let presses = [Add("Rain"), Remove(0), Undo, Redo, Undo];
        assert_every_way_gives(&presses, &["Rain", "", "Rain", "", "Rain"]);
    }

    #[test]
    fn a_new_edit_leaves_nothing_to_redo() {
        let presses = [Undo, Add("Rain"), Undo, Add("Home"), Redo];
        assert_every_way_gives(&presses, &["", "Rain", "", "Home", "Home"]);
    }

    #[test]
    fn clearing_can_be_undone_and_redone() {
        assert_eq!(clear_undo_redo(), [vec![], vec!["Rain", "Home"], vec![]]);
    }
}
