//! What every boss fight has: the body glides, attacks, is laid open, and closes again.

use crate::content::units::{Percent, Ticks};
use crate::game::World;
use crate::game::board::{AlienContext, Boss, End, for_each_alien};
use crate::game::bosses::attack::Attack;
use crate::game::bosses::phase::BossPhase;
use crate::game::cues::SoundKind;
use crate::game::field::{FIELD_TOP, LANE, MIDDLE, fine, heading, to_and_fro, towards};
use crate::game::ids::AlienId;
use crate::game::schedule::TimerName;
use crate::game::thread::Material;
use crate::patterns::command::Command;
use crate::patterns::geometry::Point;
use crate::patterns::state::Machine;

/// The height at which a boss hangs by its lifeline, and how far it swings each way.
const SPENT: (i32, i32) = (fine(96), fine(30));

fn boss(world: &World) -> Option<&Boss> {
    world.progress.level().boss?;
    world.board.grid().boss().map(|boss| &boss.item)
}

/// Sets a boss's timers for the wave that has just started. It holds its fire for `peace` ticks.
pub fn begin_phase(world: &mut World, peace: u32) {
    if boss(world).is_some() {
        let settings = world.wave_settings();
        let attack = BossAttackCommand { every: settings.boss_attack_every };
        let Ticks(repair_every) = settings.boss_spin_every.at_pace(world.scale().beat_pace);
        world.schedule.set_timer(TimerName::BossAttack, |it| it.every(2 * peace, attack));
        world
            .schedule
            .set_timer(TimerName::BossRepair, |it| it.every(repair_every, BossRepairCommand));
    }
}

pub fn next_phase(world: &mut World) {
    world.board.grid_mut().change_boss(|boss| {
        let Boss { phase, context, .. } = &mut boss.item;
        phase.handle(context, &mut world.output.journal, |phase, _| phase.beaten());
    });
}

/// Ends a boss's phase, and gives the one that it goes on in.
pub fn end_phase(world: &mut World) -> Option<Machine<&'static dyn BossPhase>> {
    boss(world)?;
    next_phase(world);
    world.output.sound(SoundKind::BossPhase, MIDDLE);
    for timer in [TimerName::BossAttack, TimerName::BossRepair, TimerName::BossClose] {
        world.schedule.cancel(timer);
    }
    boss(world).map(|boss| boss.phase.clone())
}

/// Lets a boss's phase answer a wound, if it was to its body.
pub fn answer_wound(world: &mut World, wounded: AlienId) {
    let (boss, body) = (boss(world), world.board.grid().boss_body());
    let Some((boss, body)) = boss.zip(body.filter(|it| it.item.id == wounded)) else { return };
    if body.item.hit_points == 0 {
        hang_by_lifeline(world, body.centre());
    } else if let Some(answer) = boss.phase.current().answer_to_wound(body.item.hit_points) {
        attack(world, answer);
    }
}

/// A boss with no hit points left stays out, and only a cut can take it.
fn hang_by_lifeline(world: &mut World, at: Point) {
    let (grid, floss) = (world.board.grid_mut(), Material::Cord { plies: 1 });
    grid.change_ties(|tie| tie.is_cut = true);
    grid.use_column(Point::new(at.x, FIELD_TOP), floss, End::Lifeline);
    grid.change_boss(|boss| {
        (boss.item.context.is_spent, boss.item.context.is_open) = (true, true);
        for_each_alien(boss, |body| body.item.guarded = true);
    });
    world.schedule.cancel(TimerName::BossClose);
    world.output.sound(SoundKind::BossOpen, at.x);
}

/// Glides the body to its station, and lays it open if its guard has gone.
pub fn advance(world: &mut World) {
    let Some(boss) = boss(world) else { return };
    let grid = world.board.grid();
    let Some(from) = grid.boss_body().map(|body| body.centre()) else { return };
    let (rig, mut context) = (boss.rig.get(), boss.context);
    let (y, glide) = if context.is_spent { SPENT } else { rig.station(grid, context.is_open) };
    let opens = !context.is_open && rig.gives_way(grid);
    context.is_open |= opens;
    context.glided += i64::from(boss.phase.current().glide_step());
    let speed = if grid.item.wait == 0 { world.tuning().aliens.let_down_speed.step } else { 0 };
    let at = towards(from, Point::new(MIDDLE + to_and_fro(context.glided, glide), y), speed);

    world.board.grid_mut().change_boss(|boss| {
        boss.item.context = context;
        for_each_alien(boss, |body| {
            body.move_to(at);
            body.item.guarded = !context.is_open || context.is_spent;
        });
    });
    world.board.grid_mut().item.boss_at = at;
    if opens {
        let Ticks(open_for) = world.wave_settings().boss_open_for;
        world.schedule.set_timer(TimerName::BossClose, |it| it.after(open_for, BossCloseCommand));
        world.output.sound(SoundKind::BossOpen, at.x);
    }
}

/// Makes the phase's next attack. Each comes a little sooner than the last, so no fight is endless.
#[derive(Clone, Hash)]
struct BossAttackCommand {
    every: Ticks,
}

impl Command<World> for BossAttackCommand {
    fn execute(&self, world: &mut World) {
        let Some(Boss { attacks, phase, context, .. }) = boss(world).cloned() else { return };
        let made = context.attacks_made;
        if !world.clock.is_pausing() && phase.current().will_attack(&context) {
            world.board.grid_mut().change_boss(|boss| boss.item.context.attacks_made += 1);
            let next = attacks[made as usize % attacks.len()].consult(&mut world.output.journal);
            attack(world, next);
        }
        let impatience = Percent(100 + 2 * made.min(400) as i32);
        let period = self.every.at_pace(Percent(impatience.of(world.scale().attack_pace.0)));
        world.schedule.set_period(TimerName::BossAttack, period.0);
    }
}

fn attack(world: &mut World, attack: &dyn Attack) {
    let Ticks(fuse) = world.tuning().aliens.boss_warning;
    let AlienContext { board, ships, dice, output, bomb_speed, .. } = world.alien_context();
    let Some(body) = board.grid().boss_body() else { return };
    let (from, fall) = (body.bottom(), body.item.species.fall.clone());
    let Some(target) = dice.pick(ships).map(|manager| manager.nose().x) else { return };
    attack.lanes(from, target, dice, &mut |lane| {
        let velocity = heading(lane.from, Point::new(lane.to, LANE), attack.pace().of(bomb_speed));
        board.bombs_mut().drop_bomb(lane.from, velocity, fall.clone(), fuse + lane.lag);
    });
    output.sound(SoundKind::BossWarning, from.x);
}

#[derive(Clone, Hash)]
struct BossRepairCommand;

impl Command<World> for BossRepairCommand {
    fn execute(&self, world: &mut World) {
        let guarded = boss(world).filter(|boss| !boss.context.is_open);
        if let Some(rig) = guarded.map(|boss| boss.rig.clone()) {
            rig.consult(&mut world.output.journal).repair(&mut world.alien_context());
        }
    }
}

#[derive(Clone, Hash)]
struct BossCloseCommand;

impl Command<World> for BossCloseCommand {
    fn execute(&self, world: &mut World) {
        let Some(rig) = boss(world).map(|boss| boss.rig.clone()) else { return };
        let closed = rig.consult(&mut world.output.journal).close(&mut world.alien_context());
        world.board.grid_mut().change_boss(|boss| boss.item.context.is_open = !closed);
    }
}
