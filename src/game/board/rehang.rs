//! Moves aliens from one column to another: when a garland parts, and when the last few of a wave
//! come to one thread. They keep their boxes, so nothing is allocated.

use smallvec::SmallVec;

use super::{AlienColumn, AlienGrid, End, Grip, Group, Piece};
use super::{aliens, columns, for_each_alien, for_each_column};
use crate::content::picture::MAX_ROWS;
use crate::game::field::{FIELD_TOP, distance, fine};
use crate::game::thread::{Material, WHOLE};
use crate::patterns::composite::Component;
use crate::patterns::geometry::Point;

/// Aliens on their way from one column to another.
type Loose = SmallVec<Box<dyn Piece>, MAX_ROWS>;

/// Half of a garland gathers itself up so as to hang no lower than this.
const LOWEST: i32 = FIELD_TOP + fine(100);
/// Where the first of the last few aliens comes to.
const GATHERED_AT: i32 = FIELD_TOP + fine(60);

fn place_of(piece: &dyn Piece) -> Point {
    aliens(piece).next().map_or_default(|alien| alien.place())
}

impl Group<AlienGrid> {
    /// Puts one of the wave's unused columns to work, and gives its number.
    pub(crate) fn use_column(
        &mut self,
        anchor: Point,
        material: Material,
        end: End,
    ) -> Option<usize> {
        let number = columns(self).find(|column| column.item.end == End::Unused)?.item.number;
        self.tie_column(number, anchor, material, end);
        Some(number)
    }

    fn tie_column(&mut self, number: usize, anchor: Point, material: Material, end: End) {
        let mut column = AlienColumn::new(number, anchor.x, material, end).tied_at(anchor);
        column.height = anchor.y - FIELD_TOP;
        self.change_column(number, |group| group.item = column);
    }

    /// Lets each half of a garland that has been cut swing down from its own anchor.
    pub(crate) fn part_garland(&mut self, number: usize) {
        let Some(column) = self.column(number).map(|column| column.item) else { return };
        let (End::Garland(garland), Some([curve, _])) = (column.end, column.thread.curves) else {
            return;
        };
        let Some(cut_at) = garland.cut_at else { return };
        let (mut left, mut right) = (Loose::new(), Loose::new());
        self.change_column(number, |column| {
            for alien in column.children.drain(..) {
                if place_of(&*alien).x < cut_at { left.push(alien) } else { right.insert(0, alien) }
            }
        });
        let other = self.use_column(curve.right(), column.material, End::Aliens);
        let halves = [(number, curve.left, left), (other.unwrap_or(number), curve.right(), right)];
        for (number, anchor, half) in halves {
            let run = half.last().map_or(Point::default(), |last| place_of(&**last) - anchor);
            let slope = (run.x * WHOLE / run.y.max(1)).clamp(-3 * WHOLE, 3 * WHOLE);
            self.tie_column(number, anchor, column.material, End::Swinging { slope, ticks: 0 });
            let room = (LOWEST - anchor.y).max(fine(30));
            let gap = self.item.row_gap.min(room * 2 / 3 / (half.len() as i32 - 1).max(1));
            let first = fine(30).min(room / 3);
            self.fill(number, half, |row, alien| {
                // It starts as far from the anchor as it was, and slides to its row.
                let far = distance(anchor, alien);
                (anchor.y + far, first + row * gap - far, false)
            });
        }
    }

    /// Sends every alien but a boss to one thread at `x`. It says whether any had to move.
    pub(crate) fn gather(&mut self, x: i32) -> bool {
        let (anchor, floss) = (Point::new(x, FIELD_TOP), Material::Cord { plies: 1 });
        let known = self.item.gathered_on;
        let Some(number) = known.or_else(|| self.use_column(anchor, floss, End::Aliens)) else {
            return false;
        };
        self.item.gathered_on = Some(number);
        let holds_aliens = |column: &Group<AlienColumn>| column.own_aliens().next().is_some();
        if !columns(self).any(|column| column.item.number != number && holds_aliens(column)) {
            return false;
        }
        let mut loose = Loose::new();
        for_each_column(self, |column| {
            if holds_aliens(column) {
                loose.extend(column.children.drain(..));
            }
        });
        self.tie_column(number, anchor, floss, End::Aliens);
        let gap = self.item.row_gap.min(fine(40) / (loose.len() as i32 - 1).max(1));
        self.fill(number, loose, |row, _| (GATHERED_AT + row * gap, 0, true));
        true
    }

    /// Hangs `loose` in a column. From each one's row and place, `plan` gives its new height at
    /// rest, its slack, and whether it flies there.
    fn fill(
        &mut self,
        number: usize,
        mut loose: Loose,
        plan: impl Fn(i32, Point) -> (i32, i32, bool),
    ) {
        for (row, piece) in (0..).zip(&mut loose) {
            for_each_alien(&mut **piece, |alien| {
                let (y, slack, flies) = plan(row, alien.place());
                let strayed = alien.centre().y - y;
                (alien.item.seat, alien.item.slack, alien.item.strayed) = (None, slack, strayed);
                if flies && alien.item.grip == Grip::Thread {
                    alien.item.grip = Grip::Climbing;
                }
            });
        }
        self.change_column(number, |column| column.children.extend(loose.drain(..)));
        self.refit();
    }
}
