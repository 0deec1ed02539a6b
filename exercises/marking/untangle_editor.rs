//! Marks `untangle_editor`.

use std::cell::RefCell;
use std::rc::Rc;

use super::given::Key::{Down, FillRow, Place, Right, ShiftRow};
use super::given::{Edit, HEIGHT, Key, Level, Tile, WIDTH};
use super::work::Editor;
use crate::game::Dice;
use crate::harness::Check;
use Call::{BeginGroup, EndGroup, PlugIn, Press, Redo, Undo};

pub const CHECKS: &[Check] = &[
    ("the keys still do what they did", keys),
    ("each edit can be undone", undoing),
    ("undone edits can be redone, wherever the cursor is", redoing),
    ("a new edit ends redo", new_edit),
    ("a plug-in's edit is undone by its own `undo`", plug_in),
    ("a group is one step", groups),
    ("a group with no edits is no step", empty_group),
    ("everything works together", any_calls),
];

const TILES: [Tile; 3] = [Tile::Empty, Tile::Alien, Tile::Shield];

#[derive(Clone, Copy, Debug)]
enum Call {
    Press(Key),
    /// Performs a `PlugInEdit` that adds this tune.
    PlugIn(usize),
    Undo,
    Redo,
    BeginGroup,
    EndGroup,
}

/// An edit that the learner has never seen. A copy of the level cannot bring its playlist back.
struct PlugInEdit {
    tune: usize,
    playlist: Rc<RefCell<Vec<usize>>>,
}

impl Edit for PlugInEdit {
    fn apply(&mut self, level: &mut Level) {
        level.rotate_right(1);
        self.playlist.borrow_mut().push(self.tune);
    }

    fn undo(&mut self, level: &mut Level) {
        level.rotate_left(1);
        self.playlist.borrow_mut().pop();
    }
}

/// What an editor should do. It keeps whole copies, which it can because it owns the playlist.
#[derive(Default)]
struct Model {
    /// The level and the playlist at the start, and after each step.
    versions: Vec<(Level, Vec<usize>)>,
    current: usize,
    cursor: (usize, usize),
    /// The version at which the open group began.
    group_start: Option<usize>,
}

impl Model {
    /// The version that a new edit changes.
    fn edit(&mut self) -> &mut (Level, Vec<usize>) {
        if self.group_start.is_none_or(|start| start == self.current) {
            self.versions.truncate(self.current + 1);
            self.versions.push(self.versions[self.current].clone());
            self.current += 1;
        }
        &mut self.versions[self.current]
    }

    fn call(&mut self, call: Call) -> Option<bool> {
        let (row, column) = self.cursor;
        match call {
            Press(Right) => self.cursor.1 = (column + 1) % WIDTH,
            Press(Down) => self.cursor.0 = (row + 1) % HEIGHT,
            Press(Place(tile)) => self.edit().0[row][column] = tile,
            Press(FillRow(tile)) => {
                let cells = &mut self.edit().0[row];
                *cells = cells.map(|cell| if cell == Tile::Empty { tile } else { cell });
            }
            Press(ShiftRow) => self.edit().0[row].rotate_right(1),
            PlugIn(tune) => {
                let (level, playlist) = self.edit();
                level.rotate_right(1);
                playlist.push(tune);
            }
            Undo if self.current == 0 => return Some(false),
            Redo if self.current + 1 == self.versions.len() => return Some(false),
            Undo => self.current -= 1,
            Redo => self.current += 1,
            BeginGroup => self.group_start = Some(self.current),
            EndGroup => self.group_start = None,
        }
        matches!(call, Undo | Redo).then_some(true)
    }
}

/// Makes one call of the learner's editor, and gives its result if it has one.
fn send(editor: &mut Editor, call: Call, playlist: &Rc<RefCell<Vec<usize>>>) -> Option<bool> {
    match call {
        Press(key) => editor.press(key),
        PlugIn(tune) => editor.perform(Box::new(PlugInEdit { tune, playlist: playlist.clone() })),
        Undo => return Some(editor.undo()),
        Redo => return Some(editor.redo()),
        BeginGroup => editor.begin_group(),
        EndGroup => editor.end_group(),
    }
    None
}

fn picture(level: &Level) -> String {
    let row =
        |row: [Tile; WIDTH]| String::from_iter(row.map(|tile| ['.', 'A', 'S'][tile as usize]));
    level.map(row).join(" / ")
}

/// Each row has every kind of tile, so every edit of a row has something to get wrong.
fn random_level(dice: &mut Dice) -> Level {
    std::array::from_fn(|_| {
        let mut row = std::array::from_fn(|column| match TILES.get(column) {
            Some(&tile) => tile,
            None => TILES[dice.below(3)],
        });
        row.rotate_right(dice.below(WIDTH));
        row
    })
}

fn random_edit(dice: &mut Dice) -> Call {
    let tile = TILES[dice.below(3)];
    Press([Place(tile), FillRow(tile), ShiftRow][dice.below(3)])
}

fn random_move(dice: &mut Dice) -> Call {
    Press([Right, Down][dice.below(2)])
}

/// Makes `calls` of a new editor and of the model, and compares them after each.
fn follow(dice: &mut Dice, calls: &[Call], should: &str) {
    let start = random_level(dice);
    let (mut editor, playlist) = (Editor::new(start), Rc::default());
    let mut model = Model { versions: vec![(start, Vec::new())], ..Model::default() };
    for (index, &call) in calls.iter().enumerate() {
        let story = || {
            let (start, calls) = (picture(&start), &calls[..=index]);
            format!(
                "{should}\nA level is shown as row / row / row, with A for an alien and S for a \
                 shield.\n  before: {start:?}\n   calls: {calls:?}"
            )
        };
        let (found, wanted) = (send(&mut editor, call, &playlist), model.call(call));
        if let (Some(found), Some(wanted)) = (found, wanted) {
            assert_eq!(found, wanted, "{}\nThe last call has the wrong result.", story());
        }
        let (level, tunes) = &model.versions[model.current];
        assert_eq!(picture(editor.level()), picture(level), "{}\nThe level is wrong.", story());
        assert_eq!(editor.cursor(), model.cursor, "{}\nThe cursor is wrong.", story());
        assert_eq!(
            *playlist.borrow(),
            *tunes,
            "{}\nThe playlist is wrong. A plug-in's `apply` adds a tune, and `undo` removes one.",
            story()
        );
    }
}

fn every_edit() -> impl Iterator<Item = Call> {
    TILES.map(Place).into_iter().chain(TILES.map(FillRow)).chain([ShiftRow]).map(Press)
}

fn keys(dice: &mut Dice) {
    let should = "Each key should do what it did in the starter.";
    follow(dice, &[Press(Right); WIDTH], should);
    follow(dice, &[Press(Down); HEIGHT], should);
    for edit in every_edit() {
        follow(dice, &[edit, Press(Right), Press(Down), edit], should);
    }
    let calls: Vec<Call> = (0..10).flat_map(|_| [random_move(dice), random_edit(dice)]).collect();
    follow(dice, &calls, should);
}

fn undoing(dice: &mut Dice) {
    follow(dice, &[Undo, Press(Right), Undo], "With no edit, `undo` should do nothing.");
    let should = "`undo` should put the level back as it was before the latest edit.";
    for edit in every_edit() {
        for column in 0..WIDTH {
            follow(dice, &[vec![Press(Right); column], vec![edit, Undo, Undo]].concat(), should);
        }
        follow(dice, &[edit, Press(Right), Press(Down), edit, Undo, Undo, Undo], should);
    }
}

fn redoing(dice: &mut Dice) {
    follow(dice, &[Redo, Press(ShiftRow), Redo], "With nothing undone, `redo` should do nothing.");
    let should = "`redo` should make the undone edit again, in the cells where it was first made.";
    for edit in every_edit() {
        follow(dice, &[edit, Undo, Press(Right), Press(Down), Redo, Redo, Undo, Redo], should);
    }
    let edits: Vec<Call> = (0..4).flat_map(|_| [random_move(dice), random_edit(dice)]).collect();
    let should = "Several steps should be undone newest first, and redone oldest first.";
    follow(dice, &[edits, vec![Undo; 5], vec![Redo; 5]].concat(), should);
}

fn new_edit(dice: &mut Dice) {
    for edit in every_edit() {
        let calls = [random_edit(dice), Undo, edit, Redo, Undo, Undo];
        follow(dice, &calls, "After a new edit there should be nothing to redo.");
    }
}

fn plug_in(dice: &mut Dice) {
    let should = "The editor should call a plug-in's own `apply` and `undo`, once each time.";
    let (first, second) = (PlugIn(dice.below(50)), PlugIn(50 + dice.below(50)));
    follow(dice, &[first, Undo, Redo], should);
    let edit = random_edit(dice);
    follow(dice, &[first, edit, second, Undo, Undo, Undo, Redo, Redo, Redo], should);
    follow(dice, &[edit, Undo, first, Redo], "A plug-in's edit should end redo, as any edit does.");
}

fn groups(dice: &mut Dice) {
    let should = "A group should be one step. Undo its edits last first, and redo them in order.";
    let [alien, shield] = [Tile::Alien, Tile::Shield].map(|tile| Press(Place(tile)));
    for edits in [[alien, shield], [shield, alien], [Press(ShiftRow), PlugIn(dice.below(100))]] {
        let calls = [&[BeginGroup][..], &edits, &[EndGroup, Undo, Undo, Redo, Redo, Undo]].concat();
        follow(dice, &calls, should);
    }
    let should = "An edit outside a group, or in another group, should be a step of its own.";
    let group = [BeginGroup, random_edit(dice), random_move(dice), random_edit(dice), EndGroup];
    follow(
        dice,
        &[&[alien][..], &group, &group, &[shield], &[Undo; 5], &[Redo; 5]].concat(),
        should,
    );
    let should = "An edit in a group should end redo, as any edit does.";
    follow(dice, &[&[alien, Undo][..], &group, &[Redo]].concat(), should);
}

fn empty_group(dice: &mut Dice) {
    let should = "A group with no edits should leave the history as it was.";
    let (edit, cursor) = (random_edit(dice), random_move(dice));
    follow(dice, &[BeginGroup, EndGroup, Undo], should);
    follow(dice, &[edit, Undo, BeginGroup, cursor, EndGroup, Redo, Undo, Undo], should);
}

fn any_calls(dice: &mut Dice) {
    for length in 3..=25 {
        let mut calls = Vec::new();
        while calls.len() < length {
            let plug_in = PlugIn(dice.below(100));
            match dice.below(8) {
                0 => calls.extend([BeginGroup, random_edit(dice), plug_in, EndGroup]),
                1 => calls.push(plug_in),
                2 => calls.push(random_move(dice)),
                3 | 4 => calls.push(random_edit(dice)),
                5 | 6 => calls.push(Undo),
                _ => calls.push(Redo),
            }
        }
        follow(dice, &calls, "The editor should keep all the rules of the task at once.");
    }
}

pub fn show() {
    let (mut editor, playlist) = (Editor::new([[Tile::Empty; WIDTH]; HEIGHT]), Rc::default());
    let (shield, aliens) = (Press(Place(Tile::Shield)), Press(FillRow(Tile::Alien)));
    println!("Each line shows the level's three rows. A is an alien, and S is a shield.\n");
    for call in [shield, Press(ShiftRow), BeginGroup, aliens, Press(Down), aliens, EndGroup]
        .into_iter()
        .chain([Undo, Undo, Redo, Redo])
    {
        send(&mut editor, call, &playlist);
        println!("{}   after {call:?}", picture(editor.level()));
    }
}
