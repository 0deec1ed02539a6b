//! The root of the tree of aliens, and the ways to find things in it.

use super::column::Support;
use super::piece::PieceEditor;
use super::query::{Change, aliens, children, columns, for_each_alien, for_each_column, only};
use super::{Alien, AlienColumn, Boss, Group, Piece, PieceVisitor, Species};
use crate::content::tuning::AlienTuning;
use crate::game::ids::AlienId;
use crate::game::sway::Sway;
use crate::game::thread::{Line, WHOLE};
use crate::patterns::composite::{Component, Leaf};
use crate::patterns::flyweight::Flyweights;
use crate::patterns::geometry::Point;
use crate::patterns::journal::Journal;
use crate::patterns::strategy::Slot;
use crate::patterns::visitor::Answer;

#[derive(Clone, Hash)]
pub struct AlienGrid {
    pub sway: Slot<dyn Sway>,
    /// How many columns and aliens the wave began with.
    pub columns: usize,
    pub began_with: usize,
    /// How far down a thread its top alien hangs, and the room from one alien to the next.
    pub top_row: i32,
    pub row_gap: i32,
    /// How far down the lowest row is, counting all that has been paid out.
    pub drop: i32,
    /// How many swings the columns have made.
    pub swings: u32,
    /// Counts the beats of the aliens' wings.
    pub pose: u32,
    /// How long this beat is, and how many ticks of it the columns have swung for.
    pub beat: u32,
    pub swung: u32,
    /// Ticks before the wave is let down.
    pub wait: u32,
    /// The ticks for which anchors have travelled.
    pub travelled: u32,
    pub has_pins: bool,
    /// The column that the last few aliens have come to, once they have.
    pub gathered_on: Option<usize>,
    /// Where a boss's body last glided to.
    pub boss_at: Point,
    /// How many more aliens may hatch or be spun. Each that is removed makes room for one.
    pub(super) room: usize,
    aliens_made: u32,
}

/// How many aliens may join a wave that begins with `aliens` in `columns`.
pub(super) fn room_to_grow(aliens: usize, columns: usize) -> usize {
    aliens.max(2 * columns)
}

impl AlienGrid {
    pub(super) fn new(sway: Slot<dyn Sway>) -> Self {
        Self {
            sway,
            columns: 0,
            began_with: 0,
            top_row: 0,
            row_gap: 0,
            drop: 1,
            swings: 0,
            pose: 0,
            beat: 1,
            swung: 0,
            wait: 0,
            travelled: 0,
            has_pins: false,
            gathered_on: None,
            boss_at: Point::default(),
            room: 0,
            aliens_made: 0,
        }
    }

    /// An alien of the kind with `letter`, with an id of its own in this wave.
    // ANCHOR: new-alien
    pub(super) fn new_alien(
        &mut self,
        letter: char,
        species: &Flyweights<Species>,
        journal: &mut Journal,
    ) -> Option<Leaf<Alien>> {
        let shared = species.share(letter.encode_utf8(&mut [0; 4]), journal)?;
        self.aliens_made += 1;
        Some(Alien::leaf(shared, AlienId(self.aliens_made)))
    }
    // ANCHOR_END: new-alien
}

impl Group<AlienGrid> {
    /// The alien, unless it has been taken.
    // ANCHOR: iterator-questions
    pub(crate) fn alien(&self, id: AlienId) -> Option<&Leaf<Alien>> {
        aliens(self).find(|alien| alien.item.id == id)
    }
    // ANCHOR_END: iterator-questions

    pub(crate) fn column(&self, number: usize) -> Option<&Group<AlienColumn>> {
        columns(self).find(|column| column.item.number == number)
    }

    pub(crate) fn column_of(&self, id: AlienId) -> Option<&Group<AlienColumn>> {
        columns(self).find(|column| column.own_aliens().any(|alien| alien.item.id == id))
    }

    pub(crate) fn boss(&self) -> Option<&Group<Boss>> {
        children(self).next_back()
    }

    /// The boss's body, until it is taken.
    pub(crate) fn boss_body(&self) -> Option<&Leaf<Alien>> {
        children::<Leaf<Alien>>(self.boss()?).find(|body| body.item.fate.is_none())
    }

    /// Whether a boss has put out all light but that of the tethers, the bombs and the eyes.
    pub(crate) fn is_dark(&self) -> bool {
        let dims = |boss: &Group<Boss>| {
            let Boss { rig, settings, context, .. } = &boss.item;
            (rig.get().dims() || settings.is_dark) && !context.is_open
        };
        self.boss().is_some_and(dims) && self.boss_body().is_some() && self.item.wait == 0
    }

    pub(crate) fn change_alien(&mut self, id: AlienId, mut change: impl FnMut(&mut Leaf<Alien>)) {
        for_each_alien(self, |alien| {
            if alien.item.id == id {
                change(alien);
            }
        });
    }

    pub(crate) fn change_column(
        &mut self,
        number: usize,
        mut change: impl FnMut(&mut Group<AlienColumn>),
    ) {
        for_each_column(self, |column| {
            if column.item.number == number {
                change(column);
            }
        });
    }

    pub(crate) fn change_boss(&mut self, mut change: impl FnMut(&mut Group<Boss>)) {
        let is_boss =
            |child: &&mut Box<dyn Piece>| only::<Group<Boss>>([&***child]).next().is_some();
        if let Some(boss) = self.children.iter_mut().rfind(is_boss) {
            boss.edit(&mut Change::<_, false>(&mut change));
        }
    }

    /// The columns that hold a boss.
    pub(crate) fn ties(&self) -> impl DoubleEndedIterator<Item = &AlienColumn> {
        children::<Group<AlienColumn>>(self).map(|it| &it.item).filter(|column| column.is_tie())
    }

    pub(crate) fn change_ties(&mut self, mut change: impl FnMut(&mut AlienColumn)) {
        self.edit(&mut Change::<_, false>(&mut |column: &mut Group<AlienColumn>| {
            if column.item.is_tie() {
                change(&mut column.item);
            }
        }));
    }

    /// Eases the columns a tick further into their swing, and carries the aliens along.
    pub(crate) fn advance(&mut self, tuning: &AlienTuning) {
        let grid = &mut self.item;
        grid.wait = grid.wait.saturating_sub(1);
        grid.swung = (grid.swung + 1).min(grid.beat);
        let part = grid.swung as i32 * WHOLE / grid.beat as i32;
        let top = Support {
            line: Line::default(),
            curve: None,
            plumb: WHOLE,
            ceiling: i32::MIN,
            ran: 0,
            travelled: grid.travelled,
            sunk: 0,
            bar: None,
            boss_at: grid.boss_at,
            // Slow away from one pose and slow into the next, so that the beat can be seen.
            swung: part * part / WHOLE * (3 * WHOLE - 2 * part) / WHOLE,
            let_down: if grid.wait == 0 { tuning.let_down_speed.step } else { 0 },
            climb: tuning.climb_speed.step,
        };
        self.children.iter_mut().for_each(|child| _ = child.hang(&top));
        self.refit();
    }
}

impl Piece for Group<AlienGrid> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_grid(self)
    }

    fn edit(&mut self, editor: &mut dyn PieceEditor) {
        self.children.iter_mut().for_each(|child| child.edit(editor));
    }

    fn pieces(&self) -> &[Box<dyn Piece>] {
        &self.children
    }
}
