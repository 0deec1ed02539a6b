//! The way that a snagged missile would come home if its ship stayed, with a mark on each thread
//! that it would cut and each alien that would fall.

use smallvec::SmallVec;

use super::{DrawContext, stitch};
use crate::game::World;
use crate::game::board::{AlienColumn, Group, Part, Release, columns};
use crate::game::field::distance;
use crate::game::ship::missile_states::{Flight, reel};
use crate::patterns::geometry::Point;
use crate::view::shapes::path;
use crate::view::{Canvas, Colour, Placement};

/// A place at which a thread would be cut or frayed, and the part of a column that would fall.
pub struct Mark {
    pub at: Point,
    falls: Option<(usize, Part)>,
}

pub fn draw(context: DrawContext<'_>, canvas: &mut Canvas, flight: &Flight, home: Point) {
    let [from, by, to] = [flight.at, flight.pin.unwrap_or(flight.at), home].map(stitch);
    for (step, at) in path(from, by).chain(path(by, to).skip(1)).enumerate() {
        let is_bare = matches!(canvas.get(at.x, at.y), Colour::Bare | Colour::Haze | Colour::Ink);
        if step % 4 < 2 && is_bare {
            canvas.set(at.x, at.y, Colour::Silver);
        }
    }
    let grid = context.world.board.grid();
    for Mark { at, falls } in cuts_on_the_way(context.world, flight, home) {
        for alien in falls.into_iter().flat_map(|(column, part)| grid.falling(column, part)) {
            let (min, max) = (stitch(alien.rect.min), stitch(alien.rect.max));
            for (x, inwards) in [(min.x - 2, 1), (max.x + 2, -1)] {
                canvas.line(Point::new(x, min.y + 2), Point::new(x, max.y - 2), Colour::Leaf);
                [min.y + 1, max.y - 1]
                    .into_iter()
                    .for_each(|y| canvas.set(x + inwards, y, Colour::Leaf));
            }
        }
        context.art.draw(canvas, "snip", Placement::at(stitch(at).x, stitch(at).y));
    }
}

/// In the order in which they would be made.
pub fn cuts_on_the_way(world: &World, flight: &Flight, home: Point) -> SmallVec<Mark, 32> {
    let (grid, abilities) = (world.board.grid(), world.abilities());
    let (mut at, mut pin, mut marks) = (flight.at, flight.pin, SmallVec::<Mark, 32>::new());
    let has_room = |marks: &[Mark]| marks.len() < (abilities.most_cuts() as usize).min(32);
    let mut garland_cut: Option<(usize, i32)> = None;
    while at != home && has_room(&marks) {
        let next = reel(at, &mut pin, home, flight.tuning.rewind_speed.step);
        let crossing = |column: &'_ Group<AlienColumn>| {
            let cut = column.thread()?.held_still().crossing(at, next)?;
            let needed = abilities.cuts_needed(column.material_at(cut.y))?;
            Some((cut, column.item.number, column.release(), needed))
        };
        let nearest = columns(grid).filter_map(crossing).min_by_key(|(cut, ..)| distance(at, *cut));
        if let Some((cut, number, mut release, needed)) =
            nearest.filter(|it| !has_fallen(world, &marks, it.1, it.0))
        {
            if let Release::Garland { cut_at } = &mut release {
                let earlier = garland_cut.replace((number, cut.x)).filter(|it| it.0 == number);
                *cut_at = cut_at.or(earlier.map(|it| it.1));
            }
            marks.push(Mark { at: cut, falls: (needed == 1).then(|| release.part(number, cut)) });
        }
        at = next;
    }
    marks
}

/// Whether an earlier cut would have taken the thread of `column` away from `at`.
fn has_fallen(world: &World, marks: &[Mark], column: usize, at: Point) -> bool {
    marks.iter().filter_map(|mark| mark.falls).any(|(holder, part)| {
        let is_under =
            |holder| columns(holder as &Group<AlienColumn>).any(|it| it.item.number == column);
        !matches!(part, Part::Between(..))
            && part.holds(at)
            && world.board.grid().column(holder).is_some_and(is_under)
    })
}
