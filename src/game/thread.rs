//! The thread that a column hangs by, and where a missile crosses it.

use crate::content::hanging::Cord;
use crate::patterns::geometry::Point;

/// Slopes and shares of a swing are counted in parts of this.
pub const WHOLE: i32 = 4096;

/// A straight line down from `anchor`, which goes `slope` across for every [`WHOLE`] down.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Line {
    pub anchor: Point,
    pub slope: i32,
}

impl Line {
    pub fn x_at(self, y: i32) -> i32 {
        self.anchor.x + (y - self.anchor.y) * self.slope / WHOLE
    }

    pub fn point_at(self, y: i32) -> Point {
        Point::new(self.x_at(y), y)
    }
}

/// A cord that is slung from `left` to a point at the same height, and dips `sag` between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Curve {
    pub left: Point,
    pub width: i32,
    pub sag: i32,
}

impl Curve {
    /// A parabola, which goes on rising beyond the ends.
    pub fn point_at(self, x: i32) -> Point {
        let (along, width) = (i64::from(x - self.left.x), i64::from(self.width));
        let dip = 4 * i64::from(self.sag) * along * (width - along) / (width * width);
        Point::new(x, self.left.y + dip as i32)
    }

    pub fn right(self) -> Point {
        self.left + Point::new(self.width, 0)
    }
}

/// What a thread is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Material {
    /// It parts when the last ply is cut.
    Cord {
        plies: u32,
    },
    Wire,
}

impl From<Cord> for Material {
    fn from(cord: Cord) -> Self {
        match cord {
            Cord::Floss => Self::Cord { plies: 1 },
            Cord::Twine => Self::Cord { plies: 2 },
            Cord::Wire => Self::Wire,
        }
    }
}

#[derive(Clone, Copy, Debug, Hash)]
pub struct Thread {
    /// Where it runs now, and where it ran a tick ago.
    pub line: Line,
    pub was: Line,
    /// Its lowest point.
    pub tip: Point,
    /// A garland runs along these instead: now, and a tick ago.
    pub curves: Option<[Curve; 2]>,
}

impl Thread {
    /// Where a missile that steps from `from` to `to` crosses it. Both may be moving, so this asks
    /// which side of the thread the missile was on then, and which side it is on now.
    pub fn crossing(self, from: Point, to: Point) -> Option<Point> {
        if let Some([curve, was]) = self.curves {
            let (before, after) = (from.y - was.point_at(from.x).y, to.y - curve.point_at(to.x).y);
            let x = from.x + share(to.x - from.x, before, after)?;
            return (curve.left.x..=curve.right().x).contains(&x).then(|| curve.point_at(x));
        }
        let (before, after) = (from.x - self.was.x_at(from.y), to.x - self.line.x_at(to.y));
        let y = from.y + share(to.y - from.y, before, after)?;
        (self.line.anchor.y..=self.tip.y).contains(&y).then(|| self.line.point_at(y))
    }

    /// The same thread if it stopped swinging, for those who look ahead.
    pub fn held_still(self) -> Self {
        Self { was: self.line, curves: self.curves.map(|[now, _]| [now; 2]), ..self }
    }
}

/// How much of `step` is taken when a distance that goes from `before` to `after` passes zero.
fn share(step: i32, before: i32, after: i32) -> Option<i32> {
    let part = || i64::from(step) * i64::from(before) / i64::from(before - after);
    ((before < 0) != (after < 0)).then(|| part() as i32)
}
