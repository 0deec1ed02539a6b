//! The line that a bot is sent: all that is on screen, in the words that players use.

use super::hanging::{Boss, Hanging, Moth, Thread};
use super::json::json_objects;
use super::patch_rows::PatchRows;
use super::{FORMAT, Place, speed, stitches};
use crate::game::board::{Bomb, Piece, patches};
use crate::game::ship::{Missile, ShipManager};
use crate::game::{Choice, World};
use crate::patterns::composite::Leaf;

json_objects!(
    pub struct Screen<'a> {
        format: u32,
        tick: u32,
        you: usize,
        level: &'a str,
        cast: usize,
        score: u64,
        chain: u32,
        spools: u32,
        yarn_held: u32,
        throws_left: Option<u32>,
        ticks_left: Option<u32>,
        frozen: bool,
        safe: bool,
        dark: bool,
        shuttles: Vec<Shuttle>,
        needles: Vec<Needle>,
        moths: Vec<Moth<'a>>,
        boss: Option<Boss<'a>>,
        threads: Vec<Thread>,
        pins: Vec<Place>,
        cinders: Vec<Cinder>,
        quilts: Vec<Quilt<'a>>,
        yarn: Vec<Place>,
        charm: Option<FallingCharm>,
        wearing: Vec<WornCharm>,
        keepsakes: Vec<&'a str>,
        offer: Vec<OfferedChoice<'a>>,
    }

    struct Shuttle {
        x: i32,
        y: i32,
        speed: i32,
        ready: bool,
    }

    struct Needle {
        shuttle: usize,
        x: i32,
        y: i32,
        state: &'static str,
    }

    struct Cinder {
        x: i32,
        y: i32,
        vx: i32,
        vy: i32,
        waiting: bool,
    }

    struct Quilt<'a> {
        left: i32,
        top: i32,
        rows: PatchRows<'a>,
    }

    struct FallingCharm {
        name: &'static str,
        x: i32,
        y: i32,
    }

    struct WornCharm {
        name: &'static str,
        ticks_left: u32,
    }

    struct OfferedChoice<'a> {
        name: &'a str,
        x: i32,
    }
);

impl<'a> Screen<'a> {
    pub fn of(world: &'a World, player: usize) -> Self {
        let World { clock, tally, progress, board, charms, .. } = world;
        let Hanging { moths, boss, threads, pins } = Hanging::of(world);
        let charm = charms.falling().map(|charm| {
            let Place { x, y } = Place::of(charm.centre());
            FallingCharm { name: charm.item.charm.get().label(), x, y }
        });
        let wearing = charms.worn().iter().map(|worn| WornCharm {
            name: worn.charm.get().label(),
            ticks_left: worn.until.saturating_sub(clock.now()),
        });
        Self {
            format: FORMAT,
            tick: clock.now(),
            you: player,
            level: &progress.level().id,
            cast: progress.wave_number() + 1,
            score: tally.score(),
            chain: tally.chain(),
            spools: tally.lives(),
            yarn_held: tally.yarn(),
            throws_left: world.throws_left(),
            ticks_left: world.ticks_left(),
            // A clock starts out held and safe, until its first tick.
            frozen: clock.now() > 0 && clock.is_held(),
            safe: clock.now() > 0 && clock.is_safe(),
            dark: board.grid().is_dark(),
            shuttles: world.ships.iter().map(|manager| Shuttle::of(manager, world)).collect(),
            needles: world.ships.missiles().filter_map(Needle::of).collect(),
            moths,
            boss,
            threads,
            pins,
            cinders: board.bombs().iter().filter_map(|(_, bomb)| Cinder::of(bomb)).collect(),
            quilts: board.shields().pieces().iter().filter_map(|it| Quilt::of(&**it)).collect(),
            yarn: board.yarn().iter().map(|(_, yarn)| Place::of(yarn.centre())).collect(),
            charm,
            wearing: wearing.collect(),
            keepsakes: world.keepsakes.held().map(|index| keepsake_id(world, index)).collect(),
            offer: offer(world),
        }
    }
}

impl Shuttle {
    fn of(manager: &ShipManager, world: &World) -> Self {
        let Place { x, y } = Place::of(manager.ship.centre());
        let mut usable = manager.missiles.iter().take(world.abilities().missiles());
        let ready = usable.any(|missile| missile.state().is_home());
        Self { x, y, speed: speed(manager.ship.item.speed), ready }
    }
}

impl Needle {
    /// Nothing if it is at home.
    fn of(missile: &Missile) -> Option<Self> {
        let state = match missile.state() {
            state if state.is_home() => return None,
            state if state.can_spear() => "flying",
            state if state.can_cut() => "returning",
            _ => "snagged",
        };
        let Place { x, y } = Place::of(missile.flight.at);
        Some(Self { shuttle: missile.flight.id.player, x, y, state })
    }
}

impl Cinder {
    fn of(bomb: &Leaf<Bomb>) -> Option<Self> {
        let (Place { x, y }, step) = (Place::of(bomb.centre()), bomb.item.step());
        let (vx, vy, waiting) = (speed(step.x), speed(step.y), bomb.item.fuse > 0);
        (!bomb.item.spent).then_some(Self { x, y, vx, vy, waiting })
    }
}

impl<'a> Quilt<'a> {
    fn of(shield: &'a dyn Piece) -> Option<Self> {
        let corner = patches(shield).next()?.rect.min;
        Some(Self { left: stitches(corner.x), top: stitches(corner.y), rows: PatchRows(shield) })
    }
}

fn offer(world: &World) -> Vec<OfferedChoice<'_>> {
    let Some(offer) = world.offer().filter(|offer| !offer.is_taken) else { return Vec::new() };
    let offered = offer.choices().iter().enumerate().map(|(place, choice)| {
        let name = match *choice {
            Choice::Keepsake(index) => keepsake_id(world, index),
            Choice::End => "end",
            Choice::PlayOn => "play-on",
        };
        OfferedChoice { name, x: stitches(offer.x_of(place)) }
    });
    offered.collect()
}

fn keepsake_id(world: &World, index: usize) -> &str {
    &world.setup.rulebook.keepsakes[index].id
}
