//! A column: a thread, and all that hangs from it. That is aliens, or a device with more columns.

use super::end::{End, Garland, travelled};
use super::piece::PieceEditor;
use super::query::children;
use super::{Alien, Group, Piece, PieceVisitor, Spares};
use crate::content::hanging::Travel;
use crate::game::field::{FIELD_TOP, fine};
use crate::game::thread::{Curve, Line, Material, Thread, WHOLE};
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::visitor::Answer;

#[derive(Clone, Copy, Hash)]
pub struct AlienColumn {
    /// Names it within its wave. The picture's columns come first, from the left.
    pub number: usize,
    /// How far to the right of what it hangs from it is tied.
    pub arm: i32,
    /// How far below the top of the field it is tied, if it is tied to the cloth.
    pub height: i32,
    /// How far it has still to be lowered into sight, with all that hangs from it.
    pub raised: i32,
    pub travel: Option<Travel>,
    /// The column whose wheel it runs over.
    pub wheel: Option<usize>,
    pub thread: Thread,
    pub material: Material,
    pub end: End,
    /// The middle of the bar that it is tied to, unless it is tied to the top of the field.
    pub bar: Option<Point>,
    /// The slope that it had on the last beat, and the one that it is swinging to.
    pub swing: (i32, i32),
    /// How far the device at its tip has sunk on the heavier side.
    pub tilt: i32,
    /// How much of that a wheel's threads have followed.
    turned: i32,
    /// It has been cut, and not spun again.
    pub is_cut: bool,
    /// It has lost a ply.
    pub is_frayed: bool,
    /// One of its aliens has hauled it up.
    pub was_startled: bool,
    /// The last tick on which a missile struck it.
    pub struck_at: Option<u32>,
}

/// What a piece hangs from, as it is on this tick.
#[derive(Clone, Copy)]
pub struct Support {
    pub line: Line,
    /// The garland that aliens sit along, instead of that line.
    pub curve: Option<Curve>,
    /// How far down the line a length of it reaches, out of [`WHOLE`]. It is less in a wide swing.
    pub plumb: i32,
    /// Nothing rises above this.
    pub ceiling: i32,
    /// How far the right side of the wheel has just sunk, if there is one.
    pub ran: i32,
    /// The ticks for which anchors have travelled.
    pub travelled: u32,
    /// How far the top of that line has just moved down.
    pub sunk: i32,
    /// The middle and the slope of the bar that columns are tied to, if there is one.
    pub bar: Option<(Point, i32)>,
    /// Where ties come down to.
    pub boss_at: Point,
    /// How much of this beat's swing is done, out of [`WHOLE`].
    pub swung: i32,
    /// Fine units a tick.
    pub let_down: i32,
    pub climb: i32,
}

/// What a piece and all under it weigh.
#[derive(Clone, Copy, Default)]
pub struct Load {
    pub aliens: i32,
    pub lowest: Option<i32>,
    pub weight: i32,
    /// The weight to the right of the bar's middle, less that to the left.
    pub turning: i32,
}

impl AlienColumn {
    pub(super) fn new(number: usize, arm: i32, material: Material, end: End) -> Self {
        let line = Line { anchor: Point::new(arm, FIELD_TOP), slope: 0 };
        Self {
            number,
            arm,
            height: 0,
            raised: 0,
            travel: None,
            wheel: None,
            thread: Thread { line, was: line, tip: line.anchor, curves: None },
            material,
            end,
            bar: None,
            swing: (0, 0),
            tilt: 0,
            turned: 0,
            is_cut: false,
            is_frayed: false,
            was_startled: false,
            struck_at: None,
        }
    }

    /// The same, with its thread starting from `anchor`, so that no first tick moves it there.
    pub(super) fn tied_at(self, anchor: Point) -> Self {
        let line = Line { anchor, slope: self.end.slope() };
        Self { thread: Thread { line, was: line, tip: anchor, curves: None }, ..self }
    }

    /// Whether new aliens can be let down it.
    pub fn takes_aliens(&self) -> bool {
        self.end == End::Aliens && self.bar.is_none()
    }

    /// Whether it is a column of aliens that has been cut and still has somewhere to hang from.
    pub fn can_be_spun(&self) -> bool {
        self.is_cut && self.takes_aliens()
    }

    /// Whether it holds a boss.
    pub fn is_tie(&self) -> bool {
        matches!(self.end, End::Tie(_))
    }

    /// Where its thread starts on this tick.
    fn anchor(&self, from: &Support) -> Point {
        match from.bar {
            Some((middle, tilt)) => middle + Point::new(self.arm, self.arm * tilt / WHOLE),
            None if self.end == End::Lifeline => Point::new(from.boss_at.x, FIELD_TOP),
            None => {
                let way = self.travel.map(|travel| travelled(travel, from.travelled));
                Point::new(self.arm, FIELD_TOP + self.height - self.raised)
                    + way.unwrap_or_default()
            }
        }
    }

    /// Moves its thread for a tick, and gives what its children now hang from.
    fn follow(&mut self, from: &Support) -> Support {
        self.raised -= self.raised.min(from.let_down);
        self.end = self.end.advanced(from.let_down);
        let (anchor, was) = (self.anchor(from), self.thread);
        let tie = match self.end {
            End::Tie(on_body) => from.boss_at + on_body,
            End::Lifeline => from.boss_at,
            _ => anchor,
        };
        let slope = match tie - anchor {
            run if run.y > 0 => run.x * WHOLE / run.y,
            _ if matches!(self.end, End::Swinging { .. }) => self.end.slope(),
            _ => self.swing.0 + (self.swing.1 - self.swing.0) * from.swung / WHOLE,
        };
        let line = Line { anchor, slope: slope.clamp(-4 * WHOLE, 4 * WHOLE) };
        let (mut curve, mut plumb, mut tilt, mut tip) = (None, WHOLE, self.tilt, tie);
        match self.end {
            End::Bar(drop) | End::Rod { drop, .. } => tip = line.point_at(anchor.y + drop),
            End::Wheel { drop, .. } => (tip, tilt) = (line.point_at(anchor.y + drop), 0),
            // It cannot swing, so it bobs.
            End::Garland(Garland { width, sag, .. }) => {
                let sag = sag + line.slope.clamp(-WHOLE / 2, WHOLE / 2) * fine(12) / WHOLE;
                (curve, tip) =
                    (Some(Curve { left: anchor, width, sag }), anchor + Point::new(width / 2, sag));
            }
            End::Swinging { .. } => {
                plumb = WHOLE * WHOLE / (WHOLE * WHOLE + line.slope.pow(2)).isqrt()
            }
            _ => {}
        }
        let curves = curve.map(|now| [now, was.curves.map_or(now, |[last, _]| last)]);
        self.bar = from.bar.map(|(middle, _)| middle);
        self.thread = Thread { line, was: was.line, tip, curves };
        Support {
            line,
            curve,
            plumb,
            ceiling: if self.wheel.is_some() { anchor.y + fine(6) } else { i32::MIN },
            sunk: anchor.y - was.line.anchor.y + self.arm.signum() * from.ran,
            bar: Some((tip, tilt)),
            ran: self.run(),
            ..*from
        }
    }

    /// Turns its wheel, if it has one, and says how far that sinks the right side.
    fn run(&mut self) -> i32 {
        let is_wheel = matches!(self.end, End::Wheel { .. });
        if is_wheel { self.tilt - std::mem::replace(&mut self.turned, self.tilt) } else { 0 }
    }
}

impl Group<AlienColumn> {
    /// Its thread, if there is any to see and to cut.
    pub(crate) fn thread(&self) -> Option<Thread> {
        self.own_rect.map(|_| self.item.thread)
    }

    /// The aliens on its own thread, and not on one that hangs from it.
    pub(crate) fn own_aliens(&self) -> impl Iterator<Item = &Leaf<Alien>> {
        children(self)
    }
}

impl Piece for Group<AlienColumn> {
    fn accept<'a>(&'a self, visitor: &mut dyn PieceVisitor<'a>) -> Answer {
        visitor.visit_column(self)
    }

    fn edit(&mut self, editor: &mut dyn PieceEditor) {
        editor.edit_column(self);
        if editor.is_deep() {
            self.children.iter_mut().for_each(|child| child.edit(editor));
        }
    }

    fn pieces(&self) -> &[Box<dyn Piece>] {
        &self.children
    }

    // ANCHOR: hang
    fn hang(&mut self, from: &Support) -> Load {
        let column = &mut self.item;
        let own = column.follow(from);

        // A child may be an alien or another column. This loop neither knows nor cares.
        let mut load = Load::default();
        for child in &mut self.children {
            let part = child.hang(&own);
            load.aliens += part.aliens;
            load.weight += part.weight;
            load.turning += part.turning;
            load.lowest = load.lowest.max(part.lowest);
        }
        // ANCHOR_END: hang

        column.tilt = column.end.tilted(column.tilt, load.turning);
        if let (End::Aliens | End::Swinging { .. }, Some(lowest)) = (column.end, load.lowest) {
            column.thread.tip = own.line.point_at(lowest);
        }
        let holds_boss = column.is_tie() || column.end == End::Lifeline;
        let holds = if holds_boss { !column.is_cut } else { load.aliens > 0 };
        let (anchor, tip) = (own.line.anchor, column.thread.tip);
        let end = own.curve.map_or(tip, |curve| Point::new(curve.right().x, tip.y));
        self.own_rect = (holds && tip.y > anchor.y).then(|| Rect::spanning(anchor, end));
        Load { turning: column.arm.signum() * load.weight, ..load }
    }

    fn recycle(mut self: Box<Self>, spares: &mut Spares) {
        self.recycle_children(spares);
        spares.columns.push(self);
    }
}
