//! The beat: one timer event that moves the aliens, flaps their wings and plays the tune.

use crate::content::units::Percent;
use crate::game::World;
use crate::game::board::{
    Alien, AlienGrid, End, Grip, Group, aliens, columns, for_each_alien, for_each_column,
};
use crate::game::cues::SoundKind;
use crate::game::field::{FIELD_BOTTOM, FIELD_TOP, LEFTMOST, MIDDLE, RIGHTMOST};
use crate::game::schedule::TimerName;
use crate::game::thread::WHOLE;
use crate::patterns::command::{Command, MacroCommand};
use crate::patterns::composite::Component;
use crate::patterns::geometry::Point;
use crate::patterns::journal::{Action, Journal};

// ANCHOR: command-beat
/// On timers of their own, these would drift apart each time that the tempo changed.
pub const BEAT: MacroCommand<World> =
    MacroCommand(&[&AlienGridMoveCommand, &AnimationCommand, &SoundCommand, &SpawnCommand]);
// ANCHOR_END: command-beat

/// Swings the columns to their next pose and lowers them a little.
struct AlienGridMoveCommand;

impl Command<World> for AlienGridMoveCommand {
    fn execute(&self, world: &mut World) {
        let (ticks, reach) = (tempo(world), world.wave_settings().reach.fine);
        world.schedule.set_period(TimerName::Beat, ticks);
        let lower_by = (!is_still(world)).then(|| descent(world));
        let (grid, journal) = (world.board.grid_mut(), &mut world.output.journal);
        if let Some(lower_by) = lower_by {
            grid.translate(Point::new(0, lower_by));
            journal.note(|| (grid.name(), Action::Moved));
            grid.item.drop = (grid.item.drop + lower_by).min(MIDDLE - FIELD_TOP);
            grid.item.swings += 1;
            creep(grid, lower_by);
        }
        swing(grid, ticks, reach, journal);
    }
}

/// Lets garlands sag as far as threads have lengthened, and aliens that walk take a step.
fn creep(grid: &mut Group<AlienGrid>, lower_by: i32) {
    let beat = grid.item.swings;
    for_each_column(grid, |column| {
        if let End::Garland(garland) = &mut column.item.end {
            // One with nothing left on it never reaches the bottom, and is never wound up.
            garland.sag = (garland.sag + lower_by).min(4 * FIELD_BOTTOM);
        }
    });
    for_each_alien(grid, |alien| {
        let Alien { id, species, slack, grip, .. } = &mut alien.item;
        let strides = species.behaviours.iter().map(|slot| slot.get().stride(beat + id.0));
        *slack += if *grip == Grip::Thread { strides.sum() } else { 0 };
    });
}

/// Opens or closes every alien's wings.
struct AnimationCommand;

impl Command<World> for AnimationCommand {
    fn execute(&self, world: &mut World) {
        world.board.grid_mut().item.pose += u32::from(world.abilities().aliens_are_awake());
    }
}

/// Plays the next half bar.
struct SoundCommand;

impl Command<World> for SoundCommand {
    fn execute(&self, world: &mut World) {
        let (number, ticks) = (world.progress.count_beat(), world.board.grid().item.beat);
        world.output.sound(SoundKind::Beat { number, ticks, chain: world.tally.chain() }, MIDDLE);
    }
}

/// Counts a beat for each alien that is getting ready to hatch or spin, and lets the ready ones act.
struct SpawnCommand;

impl Command<World> for SpawnCommand {
    fn execute(&self, world: &mut World) {
        if is_still(world) {
            return;
        }
        let context = &mut world.alien_context();
        let any_cut = columns(context.board.grid()).any(|column| column.item.can_be_spun());
        for_each_alien(context.board.grid_mut(), |alien| {
            let spawns =
                alien.item.species.behaviours.iter().any(|slot| slot.get().spawns(any_cut));
            alien.item.waited = if spawns { alien.item.waited + 1 } else { 0 };
        });
        loop {
            let is_ready = |alien: &&Alien| alien.waited >= alien.species.kind.wait;
            let ready = aliens(context.board.grid()).map(|alien| &alien.item).find(is_ready);
            let Some((id, species)) = ready.map(|it| (it.id, it.species.clone())) else {
                break;
            };
            context.board.grid_mut().change_alien(id, |alien| alien.item.waited = 0);
            for slot in species.behaviours.iter().filter(|slot| slot.get().spawns(any_cut)) {
                slot.consult(&mut context.output.journal).act(id, context);
            }
        }
    }
}

/// How far this beat lowers the aliens. Beats go on in the pause after a lost life, when nothing
/// winds them back up, so a fast wave has to be stopped from leaving the screen.
fn descent(world: &World) -> i32 {
    let lowest = aliens(world.board.grid()).map(|it| it.rest_y().max(it.centre().y)).max();
    let room = (FIELD_BOTTOM - lowest.unwrap_or(FIELD_TOP)).max(0);
    world.scale().descent.of(world.wave_settings().descent.fine).min(room)
}

fn is_still(world: &World) -> bool {
    world.board.grid().item.wait > 0 || world.is_puzzle() || !world.abilities().aliens_are_awake()
}

/// The length of a beat, which shortens as the wave thins.
fn tempo(world: &World) -> u32 {
    let grid = world.board.grid();
    let at_first = grid.item.began_with.max(1) as i32;
    let taken = (at_first - aliens(grid).count() as i32).max(0);
    let haste = Percent(100 + (world.tuning().aliens.last_alien_pace.0 - 100) * taken / at_first);
    world.wave_settings().beat.at_pace(Percent(haste.of(world.scale().beat_pace.0))).0
}

fn swing(grid: &mut Group<AlienGrid>, ticks: u32, reach: i32, journal: &mut Journal) {
    (grid.item.beat, grid.item.swung) = (ticks, 0);
    let (swings, drop) = (grid.item.swings as usize, grid.item.drop);
    // ANCHOR: swing
    let slot = grid.item.sway.clone();
    let sway = slot.consult(journal);
    for_each_column(grid, |column| {
        let lean = sway.lean(swings, column.item.number).of(reach);
        // ANCHOR_END: swing
        let line = column.item.thread.line;
        // However it leans, its lowest alien stays where a missile can reach it.
        let lean = (line.anchor.x + lean).clamp(LEFTMOST, RIGHTMOST) - line.anchor.x;
        column.item.swing = (line.slope, lean * WHOLE / drop);
    });
}
