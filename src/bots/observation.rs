//! What one look at the screen tells a bot: where things are and how they are moving. It holds
//! nothing of what they will do next.

use std::ops::Range;

use crate::content::hanging::MAX_FITTINGS;
use crate::game::World;
use crate::game::board::{
    Alien, AlienColumn, AlienGrid, BOMB_HALF, Boss, Grip, Group, Piece, PieceVisitor,
};
use crate::game::board::{End, Pin, Release};
use crate::game::charm::Abilities;
use crate::game::field::{FIELD_TOP, fine};
use crate::game::thread::Material;
use crate::game::thread::Thread;
use crate::patterns::composite::Leaf;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::visitor::{Answer, Visitor};

#[derive(Default)]
pub struct Observation {
    pub tick: u32,
    pub aliens: Vec<SeenAlien>,
    pub threads: Vec<SeenThread>,
    pub hazards: Vec<Hazard>,
    pub pins: Vec<Point>,
    /// Whether any thread hangs from a device, so that there may be something to get under.
    pub has_devices: bool,
    pub charm: Option<Point>,
    /// The ball of yarn that will land first.
    pub yarn: Option<Point>,
}

#[derive(Clone)]
pub struct SeenAlien {
    pub rect: Rect,
    /// Fine units a tick, to the right: by its thread's swing, and by its anchor's travel.
    pub drift: i32,
    pub glide: i32,
    /// Whether its thread can be cut only once it has gone.
    pub shields: bool,
    pub hit_points: u32,
    pub guarded: bool,
    pub is_boss: bool,
}

/// A thread that a missile could cut or fray.
#[derive(Clone)]
pub struct SeenThread {
    pub thread: Thread,
    pub number: usize,
    pub release: Release,
    pub glide: i32,
    pub cuts_needed: u32,
    /// It cannot be cut at this height or above.
    pub shielded_to: i32,
    /// Which of the observation's aliens hang from it. A boss's tie has none.
    pub aliens: Range<usize>,
}

#[derive(Clone)]
pub struct Hazard {
    pub at: Point,
    pub velocity: Point,
    pub half: Point,
    /// Ticks for which it will still be only a warning.
    pub fuse: i32,
}

impl Observation {
    /// Room for the most that a screen can show, so that looking never allocates.
    pub fn new() -> Self {
        let (aliens, threads) = (Vec::with_capacity(448), Vec::with_capacity(128));
        let pins = Vec::with_capacity(MAX_FITTINGS);
        Self { aliens, threads, pins, hazards: Vec::with_capacity(256), ..Self::default() }
    }

    /// Takes in the screen. `boss_drift` is how fast a boss has been seen to glide.
    pub fn look(&mut self, world: &World, boss_drift: i32) {
        self.tick = world.clock.now();
        self.aliens.clear();
        self.threads.clear();
        self.hazards.clear();
        self.pins.clear();
        self.has_devices = false;
        let abilities = world.abilities();
        world.board.grid().accept(&mut LookVisitor {
            seen: self,
            abilities,
            boss_drift,
            on: None,
            glide: 0,
        });
        for (_, bomb) in world.board.bombs().iter() {
            let (at, velocity, fuse) = (bomb.centre(), bomb.item.step(), bomb.item.fuse as i32);
            self.hazards.push(Hazard { at, velocity, half: BOMB_HALF, fuse });
        }
        self.charm = world.charms.falling().map(|charm| charm.centre());
        self.yarn = world.board.yarn().iter().map(|(_, yarn)| yarn.centre()).max_by_key(|at| at.y);
    }

    /// How far down the lowest thread that can be cut reaches.
    pub fn lowest_tip(&self) -> i32 {
        self.threads.iter().map(|seen| seen.thread.tip.y).max().unwrap_or(FIELD_TOP)
    }
}

impl Clone for Observation {
    fn clone(&self) -> Self {
        let mut copy = Self::new();
        copy.clone_from(self);
        copy
    }

    fn clone_from(&mut self, source: &Self) {
        let Self { tick, aliens, threads, hazards, pins, has_devices, charm, yarn } = source;
        self.has_devices = *has_devices;
        self.pins.clone_from(pins);
        (self.tick, self.charm, self.yarn) = (*tick, *charm, *yarn);
        self.aliens.clone_from(aliens);
        self.threads.clone_from(threads);
        self.hazards.clone_from(hazards);
    }
}

/// Goes through the children of each group by itself, for a thread is seen after what it holds.
struct LookVisitor<'a> {
    seen: &'a mut Observation,
    abilities: Abilities<'a>,
    boss_drift: i32,
    /// The thread whose aliens it is among. A boss's body has none.
    on: Option<Thread>,
    /// How fast the anchor that all this hangs from is travelling.
    glide: i32,
}

impl LookVisitor<'_> {
    fn look_into(&mut self, group: &dyn Piece, on: Option<Thread>) -> Answer {
        for child in group.pieces() {
            self.on = on;
            child.accept(self);
        }
        Answer::Hit
    }
}

impl Visitor for LookVisitor<'_> {}

impl PieceVisitor<'_> for LookVisitor<'_> {
    fn visit_grid(&mut self, grid: &Group<AlienGrid>) -> Answer {
        self.look_into(grid, None)
    }

    fn visit_boss(&mut self, boss: &Group<Boss>) -> Answer {
        self.look_into(boss, None)
    }

    fn visit_column(&mut self, column: &Group<AlienColumn>) -> Answer {
        let AlienColumn { number, thread, end, bar, travel, .. } = column.item;
        if bar.is_none() {
            let travels = travel.is_some() || end == End::Lifeline;
            self.glide = if travels { thread.line.anchor.x - thread.was.anchor.x } else { 0 };
        }
        self.seen.has_devices |=
            matches!(end, End::Rod { .. } | End::Wheel { .. } | End::Garland(_));
        let (first, glide) = (self.seen.aliens.len(), self.glide);
        self.look_into(column, Some(thread));
        let aliens = first..self.seen.aliens.len();
        // A pulley's own thread is kept even if it cannot be cut, since it falls with either side.
        let cuts_needed = self.abilities.cuts_needed(column.item.material);
        if column.thread().is_some()
            && (cuts_needed.is_some() || matches!(end, End::Wheel { .. }))
            && (column.children.is_empty() || !aliens.is_empty())
        {
            let cuts_wire = self.abilities.cuts_needed(Material::Wire).is_some();
            let shielded_to = column.shielded_to().filter(|_| !cuts_wire).unwrap_or(i32::MIN);
            self.seen.threads.push(SeenThread {
                thread: thread.held_still(),
                release: column.release(),
                cuts_needed: cuts_needed.unwrap_or(1),
                shielded_to: if cuts_needed.is_some() { shielded_to } else { i32::MAX },
                number,
                glide,
                aliens,
            });
        }
        Answer::Hit
    }

    fn visit_pin(&mut self, pin: &Leaf<Pin>) -> Answer {
        self.seen.pins.push(pin.centre());
        Answer::Hit
    }

    fn visit_alien(&mut self, alien: &Leaf<Alien>) -> Answer {
        let (Alien { hit_points, guarded, grip, .. }, rect) = (&alien.item, alien.rect);
        let at = alien.centre();
        if let Grip::Diving(velocity) = *grip {
            let half = Point::new(fine(5), fine(4));
            self.seen.hazards.push(Hazard { at, velocity, half, fuse: 0 });
        } else if rect.max.y >= FIELD_TOP {
            let glide = self.on.map_or(0, |_| self.glide);
            let drift = match self.on {
                Some(Thread { curves: Some(_), .. }) => 0,
                Some(Thread { line, was, .. }) => line.x_at(at.y) - was.x_at(at.y) - glide,
                None => self.boss_drift,
            };
            let shields = alien.item.shields();
            let (hit_points, guarded, is_boss) = (*hit_points, *guarded, self.on.is_none());
            self.seen.aliens.push(SeenAlien {
                rect,
                drift,
                glide,
                shields,
                hit_points,
                guarded,
                is_boss,
            });
        }
        Answer::Hit
    }
}
