//! What a cut lets go of. The rules, the picture and the bots all ask here.

use super::{Alien, AlienColumn, AlienGrid, End, Group, Piece, aliens, for_each_alien};
use crate::game::thread::Material;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::Point;

/// How a thread lets go when it is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Release {
    /// What hangs below the cut falls.
    Plain,
    /// It holds a mobile or a pulley, and all of that falls.
    Mobile,
    Pulley,
    /// It runs over the wheel of the column `wheel`. If it is cut above its `top` alien, the loose
    /// end runs through and both sides fall.
    OverWheel {
        wheel: usize,
        top: i32,
    },
    /// One cut drops nothing. What is between that and a second falls.
    Garland {
        cut_at: Option<i32>,
    },
    Lifeline,
}

/// Which of a column's aliens fall, however deep they hang.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Below(i32),
    /// Those from one `x` up to another.
    Between(i32, i32),
    All,
    /// None of its own: it holds the boss.
    Boss,
}

impl Release {
    /// What falls if the thread of `column` is cut at `at`: a part of that column, or of another.
    pub fn part(self, column: usize, at: Point) -> (usize, Part) {
        match self {
            Self::OverWheel { wheel, top } if at.y <= top => (wheel, Part::All),
            Self::Plain | Self::OverWheel { .. } => (column, Part::Below(at.y)),
            Self::Mobile | Self::Pulley => (column, Part::All),
            Self::Garland { cut_at } => {
                let first = cut_at.unwrap_or(at.x);
                (column, Part::Between(first.min(at.x), first.max(at.x)))
            }
            Self::Lifeline => (column, Part::Boss),
        }
    }
}

impl Part {
    /// Whether an alien whose place is `at` is in it.
    pub fn holds(self, at: Point) -> bool {
        match self {
            Self::Below(y) => at.y >= y,
            Self::Between(left, right) => (left..right).contains(&at.x),
            Self::All | Self::Boss => true,
        }
    }
}

impl Group<AlienColumn> {
    pub(crate) fn release(&self) -> Release {
        match (self.item.end, self.item.wheel) {
            (End::Rod { .. }, _) => Release::Mobile,
            (End::Wheel { .. }, _) => Release::Pulley,
            (End::Garland(garland), _) => Release::Garland { cut_at: garland.cut_at },
            (End::Lifeline, _) => Release::Lifeline,
            (_, Some(wheel)) => {
                let top = self.own_aliens().map(Leaf::rest_y).min().unwrap_or(0);
                Release::OverWheel { wheel, top }
            }
            (_, None) => Release::Plain,
        }
    }

    /// How far down an alien shields its thread, if one does.
    pub(crate) fn shielded_to(&self) -> Option<i32> {
        let shields = |alien: &&Leaf<Alien>| alien.item.fate.is_none() && alien.item.shields();
        self.own_aliens().filter(shields).map(Leaf::rest_y).max()
    }

    /// What a missile meets at the height `y`. A shielded thread is as hard as wire.
    pub(crate) fn material_at(&self, y: i32) -> Material {
        if self.shielded_to().is_some_and(|end| y <= end) {
            Material::Wire
        } else {
            self.item.material
        }
    }
}

impl Group<AlienGrid> {
    /// The aliens that would fall with a part of a column.
    pub(crate) fn falling(&self, column: usize, part: Part) -> impl Iterator<Item = &Leaf<Alien>> {
        let holder = match part {
            Part::Boss => self.boss().map(|boss| boss as &dyn Piece),
            _ => self.column(column).map(|column| column as &dyn Piece),
        };
        holder.into_iter().flat_map(aliens).filter(move |alien| part.holds(alien.place()))
    }

    pub(crate) fn change_falling(&mut self, column: usize, part: Part, change: fn(&mut Alien)) {
        let change = |alien: &mut Leaf<Alien>| {
            if part.holds(alien.place()) {
                change(&mut alien.item);
            }
        };
        match part {
            Part::Boss => self.change_boss(|boss| for_each_alien(boss, change)),
            _ => self.change_column(column, |column| for_each_alien(column, change)),
        }
    }
}
