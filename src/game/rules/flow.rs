//! How a game goes on: from wave to wave, from level to level, after a loss, and to its end.

use super::alien_attack::AlienAttackCommand;
use super::beat::BEAT;
use super::boss_fight;
use super::night::{self, OfferCommand};
use crate::game::board::{Group, for_each_alien, for_each_column};
use crate::game::charm::{Charms, charms};
use crate::game::cues::SoundKind;
use crate::game::field::MIDDLE;
use crate::game::schedule::TimerName;
use crate::game::{Banner, Mode, Outcome, World, registry, today};
use crate::patterns::command::Command;
use crate::patterns::object_pool::ObjectPool;

/// Ticks for which a level's banner is up.
const BANNER: u32 = 130;
/// Ticks between one level's end and the next one's start.
const INTERLUDE: u32 = 150;

/// Gives the players what they begin with, and starts the first level.
pub fn start_game(world: &mut World) {
    let setup = world.setup.clone();
    if setup.helped {
        night::change_numbers(world, &setup.rulebook.tuning.help);
    }
    let of_twist = setup.time_limit().map_or(&[][..], |_| today::twist(setup.seed).keepsakes);
    for (index, keepsake) in setup.rulebook.keepsakes.iter().enumerate() {
        if setup.keepsakes.contains(&keepsake.id) || of_twist.contains(&&*keepsake.id) {
            night::take_keepsake(world, index);
        }
    }
    setup.time_limit().inspect(|&ticks| _ = world.schedule.after(ticks, TimeUpCommand));
    start_level(world, 0);
}

/// Starts the game's level `number`, from 0. This is the one part of a game that allocates.
fn start_level(world: &mut World, number: u32) {
    let World { setup, clock, dice, tally, progress, board, schedule, output, .. } = world;
    let Some(level) = setup.level_after(number) else { return };
    world.charms.worn().iter().for_each(|worn| _ = schedule.timers.cancel(worn.timer));
    let factory = charms();
    world.charms =
        Charms::new(level.charms.iter().map(|it| registry::make(&factory, it)).collect());

    let (rulebook, journal) = (&setup.rulebook, &mut output.journal);
    let build = |wave| registry::build_wave(&level, wave, rulebook, board.species(), journal);
    let waves = level.waves.iter().map(build).collect();
    board.start_level(waves, &Group::of_level(&level, dice));
    let first_wave = if number == 0 { setup.first_wave } else { 0 };
    progress.begin_level(level, first_wave, clock.now(), tally.score());

    schedule.set_timer(TimerName::Beat, |it| it.every(1, BEAT));
    start_wave(world, 0);
    (0..first_wave).for_each(|_| boss_fight::next_phase(world));
    show(world, Banner::Level, BANNER);
    let all = &world.setup.rulebook.keepsakes;
    let gifts: Vec<_> = world.keepsakes.held().filter_map(|it| all[it].starts_with).collect();
    for name in gifts {
        super::charms::put_on(world, registry::make(&factory, name));
    }
}

/// Puts the present wave on the board, to be let down in `wait` ticks.
fn start_wave(world: &mut World, wait: u32) {
    world.board.start_wave(world.progress.wave_number(), wait);
    let (every, aim) = (world.wave_settings().attack_every, world.wave_settings().aim);
    let peace = wait + world.tuning().aliens.first_attack.0;
    let (first, attack) = (peace.max(wait + every.0), AlienAttackCommand { every, aim });
    if !world.is_puzzle() {
        world.schedule.set_timer(TimerName::AlienAttack, |it| it.every(first, attack));
    }
    boss_fight::begin_phase(world, peace);
    world.output.sound(SoundKind::WaveStarted, MIDDLE);
}

fn show(world: &mut World, banner: Banner, ticks: u32) {
    world.progress.show(Some(banner));
    world.schedule.set_timer(TimerName::Banner, |it| it.after(ticks, HideBannerCommand));
}

#[derive(Clone, Hash)]
struct HideBannerCommand;

impl Command<World> for HideBannerCommand {
    fn execute(&self, world: &mut World) {
        world.progress.show(None);
    }
}

/// Follows a wave that has been cleared with the next, or with the end of the level.
#[derive(Clone, PartialEq, Hash)]
pub struct NextWaveCommand;

impl Command<World> for NextWaveCommand {
    fn execute(&self, world: &mut World) {
        let wait = world.tuning().aliens.between_waves.0;
        world.schedule.cancel(TimerName::AlienAttack);
        let phase = boss_fight::end_phase(world);
        if world.progress.next_wave() {
            start_wave(world, wait);
            if let Some(phase) = phase {
                world.board.grid_mut().change_boss(|boss| boss.item.phase = phase.clone());
            }
            show(world, Banner::Wave, wait);
        } else {
            for_each_column(world.board.grid_mut(), |column| column.item.is_cut = true);
            world.board.bombs_mut().release_all();
            world.schedule.after(wait, LevelClearedCommand);
        }
    }
}

#[derive(Clone, Hash)]
struct LevelClearedCommand;

impl Command<World> for LevelClearedCommand {
    fn execute(&self, world: &mut World) {
        if !clear_level(world) {
            return;
        }
        let (number, night) = (world.progress.levels_cleared(), world.tuning().night);
        if !world.setup.mode.is_endless() && number as usize >= world.setup.levels.len() {
            return world.progress.end(Outcome::Cleared);
        }
        show(world, Banner::Cleared, INTERLUDE);
        if world.setup.mode == Mode::LongNight && night.watches > 0 {
            world.schedule.after(INTERLUDE, OfferCommand { has_dawned: number == night.watches });
        } else {
            world.schedule.after(INTERLUDE, NextLevelCommand { number, keepsake: None });
        }
    }
}

/// Pays for the lives that are left and notes how the level went, unless there are none.
fn clear_level(world: &mut World) -> bool {
    let lives = world.tally.lives();
    if lives > 0 {
        let bonus = u64::from(lives * world.tuning().rewards.life_bonus);
        world.tally.add_score(bonus);
        world.progress.clear_level(world.clock.now(), world.tally.score(), bonus, lives);
        world.schedule.cancel(TimerName::Beat);
        world.output.sound(SoundKind::Cleared, MIDDLE);
    }
    lives > 0
}

/// Whoever lasts until the time is up has won.
#[derive(Clone, Hash)]
struct TimeUpCommand;

impl Command<World> for TimeUpCommand {
    fn execute(&self, world: &mut World) {
        if clear_level(world) {
            world.progress.end(Outcome::Cleared);
        }
    }
}

/// The Sampler gives back every life for each level, and a Long Night one now and then.
#[derive(Clone, Hash)]
pub struct NextLevelCommand {
    pub number: u32,
    /// The one that was chosen for it.
    pub keepsake: Option<u8>,
}

impl Command<World> for NextLevelCommand {
    fn execute(&self, world: &mut World) {
        let night = world.tuning().night;
        let earns_a_life = match night.watches {
            0 => world.progress.level().boss.is_some(),
            _ => self.number.is_multiple_of(night.life_every),
        };
        let is_endless = world.setup.mode.is_endless();
        world.tally.add_lives(if is_endless { earns_a_life.into() } else { i32::MAX });
        self.keepsake.inspect(|&index| night::take_keepsake(world, index.into()));
        start_level(world, self.number);
    }
}

/// Clears the air after a lost life, or ends the game if it was the last.
#[derive(Clone, PartialEq, Hash)]
pub struct ResetAfterLossCommand;

impl Command<World> for ResetAfterLossCommand {
    fn execute(&self, world: &mut World) {
        world.board.bombs_mut().release_all();
        for missile in world.ships.managers_mut().iter_mut().flat_map(|it| &mut it.missiles) {
            missile.recall(&mut world.output.journal);
        }
        for_each_alien(world.board.grid_mut(), |alien| {
            alien.item.strikes_at = None;
            alien.item.end_dive();
        });
        if world.tally.lives() == 0 {
            world.schedule.after(world.tuning().ship.loss_pause.0, GameLostCommand);
        }
    }
}

#[derive(Clone, Hash)]
struct GameLostCommand;

impl Command<World> for GameLostCommand {
    fn execute(&self, world: &mut World) {
        world.progress.end(Outcome::Lost);
        world.output.sound(SoundKind::Lost, MIDDLE);
    }
}
