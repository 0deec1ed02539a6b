//! The part of a bot's line that comes from the grid: moths, threads, pins and the boss.

use super::json::{Keyword, json_objects};
use super::{Place, speed, stitches};
use crate::game::World;
use crate::game::board::{self, Alien, AlienColumn, End, Grip, Group, Piece, PieceVisitor, Pin};
use crate::game::charm::Abilities;
use crate::game::field::FIELD_TOP;
use crate::game::thread::Material;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::Point;
use crate::patterns::visitor::{Answer, Visitor};

/// Few waves have more, so the list seldom has to grow.
const USUAL_MOTH_COUNT: usize = 64;

#[derive(Default)]
pub struct Hanging<'a> {
    pub moths: Vec<Moth<'a>>,
    pub boss: Option<Boss<'a>>,
    pub threads: Vec<Thread>,
    pub pins: Vec<Place>,
}

json_objects!(
    pub struct Moth<'a> {
        x: i32,
        y: i32,
        vx: i32,
        vy: i32,
        width: i32,
        height: i32,
        kind: Option<&'a str>,
        spears: Option<u32>,
        state: Keyword,
        thread: usize,
    }

    pub struct Boss<'a> {
        x: i32,
        y: i32,
        width: i32,
        height: i32,
        kind: &'a str,
        spears: u32,
        guarded: bool,
    }

    pub struct Thread {
        id: usize,
        x: i32,
        y: i32,
        end_x: i32,
        end_y: i32,
        vx: i32,
        sag: i32,
        cuts: Option<u32>,
        shielded_to: Option<i32>,
        holds: Keyword,
        parent: Option<usize>,
    }
);

impl<'a> Hanging<'a> {
    pub fn of(world: &'a World) -> Self {
        let grid = world.board.grid();
        let (abilities, is_dark) = (world.abilities(), grid.is_dark());
        let (moths, threads) =
            (Vec::with_capacity(USUAL_MOTH_COUNT), Vec::with_capacity(grid.pieces().len()));
        let seen = Self { moths, threads, ..Self::default() };
        let mut visitor = HangingVisitor { seen, abilities, is_dark, on: None };
        // An offer has the screen to itself.
        if world.offer().is_none() {
            visitor.look_into(grid, None);
        }
        visitor.seen
    }
}

/// Goes through the children of each group by itself, to know what each hangs from.
struct HangingVisitor<'a> {
    seen: Hanging<'a>,
    abilities: Abilities<'a>,
    is_dark: bool,
    /// The column whose children it is among. A boss's body has none.
    on: Option<&'a AlienColumn>,
}

impl<'a> HangingVisitor<'a> {
    fn look_into(&mut self, group: &'a dyn Piece, on: Option<&'a AlienColumn>) -> Answer {
        for child in group.pieces() {
            self.on = on;
            child.accept(self);
        }
        Answer::Hit
    }

    fn thread(&self, column: &Group<AlienColumn>) -> Option<Thread> {
        let thread = column.thread().filter(|thread| thread.tip.y >= FIELD_TOP)?;
        let curve = thread.curves.map(|[now, _]| now);
        let top = Place::of(thread.line.anchor);
        let end = Place::of(curve.map_or(thread.tip, |curve| curve.right()));
        let cuts_wire = self.abilities.cuts_needed(Material::Wire).is_some();
        Some(Thread {
            id: column.item.number,
            x: top.x,
            y: top.y,
            end_x: end.x,
            end_y: end.y,
            vx: speed(thread.line.anchor.x - thread.was.anchor.x),
            sag: curve.map_or(0, |curve| stitches(curve.sag)),
            cuts: self.abilities.cuts_needed(column.item.material),
            shielded_to: column.shielded_to().filter(|_| !cuts_wire).map(stitches),
            holds: Keyword(match column.item.end {
                End::Aliens | End::Swinging { .. } | End::Unused => "moths",
                End::Bar(_) => "bar",
                End::Rod { .. } => "mobile",
                End::Wheel { .. } => "pulley",
                End::Garland(_) => "garland",
                End::Tie(_) | End::Lifeline => "boss",
            }),
            parent: self.on.map(|parent| parent.number),
        })
    }
}

impl Visitor for HangingVisitor<'_> {}

impl<'a> PieceVisitor<'a> for HangingVisitor<'a> {
    fn visit_boss(&mut self, boss: &'a Group<board::Boss>) -> Answer {
        self.look_into(boss, None)
    }

    fn visit_column(&mut self, column: &'a Group<AlienColumn>) -> Answer {
        self.seen.threads.extend(self.thread(column));
        self.look_into(column, Some(&column.item))
    }

    fn visit_pin(&mut self, pin: &'a Leaf<Pin>) -> Answer {
        self.seen.pins.push(Place::of(pin.centre()));
        Answer::Hit
    }

    fn visit_alien(&mut self, leaf: &'a Leaf<Alien>) -> Answer {
        let (alien, kind) = (&leaf.item, &leaf.item.species.kind);
        if alien.fate.is_some() || leaf.rect.max.y < FIELD_TOP {
            return Answer::Ignore;
        }
        let (Place { x, y }, spears) = (Place::of(leaf.centre()), alien.hit_points);
        let (width, height) = (stitches(kind.width.fine), stitches(kind.height.fine));
        let Some(column) = self.on else {
            let (kind, guarded) = (&*kind.name, alien.guarded);
            self.seen.boss = Some(Boss { x, y, width, height, kind, spears, guarded });
            return Answer::Hit;
        };
        let (state, step) = match alien.grip {
            Grip::Diving(velocity) => ("diving", velocity),
            Grip::Climbing => ("climbing", Point::default()),
            _ if alien.strikes_at.is_some() => ("shivering", swing(column, leaf.centre().y)),
            _ => ("hanging", swing(column, leaf.centre().y)),
        };
        // The dark hides what a moth is, but never where.
        let is_lit = !self.is_dark || state != "hanging";
        self.seen.moths.push(Moth {
            x,
            y,
            vx: speed(step.x),
            vy: speed(step.y),
            width,
            height,
            kind: is_lit.then_some(&*kind.name),
            spears: is_lit.then_some(spears),
            state: Keyword(state),
            thread: column.number,
        });
        Answer::Hit
    }
}

/// How far across the latest tick moved a thread, at the height `y`.
fn swing(AlienColumn { thread, .. }: &AlienColumn, y: i32) -> Point {
    let across = match thread.curves {
        Some([now, was]) => now.left.x - was.left.x,
        None => thread.line.x_at(y) - thread.was.x_at(y),
    };
    Point::new(across, 0)
}
