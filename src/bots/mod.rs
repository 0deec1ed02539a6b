//! Players that press the same buttons as people, and see only what is on screen.
//!
//! Each is a strategy. Three are one [`SkilledBot`] with different [`Skill`]s; the
//! others do not play at all, and are there to show that not playing does not win.
//! A bot can also be a program of its own, and `protocol` has what the game and it say.

#[cfg(not(target_family = "wasm"))]
mod agreeing;
mod dodge;
mod mindless;
mod observation;
mod plan;
#[cfg(not(target_family = "wasm"))]
pub mod protocol;
mod skill;
mod skilled;
#[cfg(not(target_family = "wasm"))]
pub mod solver;
mod stand_in;
#[cfg(test)]
mod tests;

use std::any::Any;

#[cfg(not(target_family = "wasm"))]
pub use self::agreeing::agreeing_with_first;
use self::mindless::{IdleBot, StillBot, SweeperBot};
use self::skill::{MASTER, NOVICE, STEADY, Skill};
use self::skilled::SkilledBot;
use self::stand_in::StandInBot;
use crate::game::{Buttons, Dice, Input, Setup, World};
use crate::patterns::factory::{Factory, UnknownName};
use crate::patterns::strategy::Strategy;

pub trait Bot: Strategy + CopyBot {
    /// The buttons to hold for the next tick.
    fn press(&mut self, world: &World) -> Buttons;
}

/// The player of one ship, when it may be a bot that can fail.
pub trait Pilot {
    /// The buttons to hold for the next tick, or why it can play no more.
    fn press(&mut self, world: &World) -> Result<Buttons, String>;
}

// ANCHOR: adapter-pilot
impl Pilot for Box<dyn Bot> {
    fn press(&mut self, world: &World) -> Result<Buttons, String> {
        Ok(Bot::press(&mut **self, world))
    }
}
// ANCHOR_END: adapter-pilot

/// `Clone` for a `Box<dyn Bot>`. Every bot that is `Clone` has it.
pub trait CopyBot: Any {
    fn copy(&self) -> Box<dyn Bot>;
    fn copy_into(&self, other: &mut Box<dyn Bot>);
}

// ANCHOR: prototype-bot
impl<B: Bot + Clone> CopyBot for B {
    fn copy(&self) -> Box<dyn Bot> {
        Box::new(self.clone())
    }
    // ANCHOR_END: prototype-bot

    fn copy_into(&self, other: &mut Box<dyn Bot>) {
        match (&mut **other as &mut dyn Any).downcast_mut::<Self>() {
            Some(same_type) => same_type.clone_from(self),
            None => *other = self.copy(),
        }
    }
}

impl Clone for Box<dyn Bot> {
    fn clone(&self) -> Self {
        self.copy()
    }

    fn clone_from(&mut self, source: &Self) {
        source.copy_into(self);
    }
}

/// Which ship a bot steers, and its own luck.
#[derive(Clone)]
pub struct BotSetup {
    player: usize,
    dice: Dice,
}

impl BotSetup {
    fn new(seed: u64, player: usize) -> Self {
        Self { player, dice: Dice::new(seed, u64::MAX - player as u64) }
    }
}

type MakeBot = fn(BotSetup) -> Box<dyn Bot>;

fn bots() -> Factory<MakeBot> {
    Factory::<MakeBot>::new("bot")
        .with("idle", || |_| Box::new(IdleBot))
        .with("novice", || |setup| Box::new(SkilledBot::new(setup, NOVICE)))
        .with("steady", || |setup| Box::new(SkilledBot::new(setup, STEADY)))
        .with("master", || |setup| Box::new(SkilledBot::new(setup, MASTER)))
        .with("still", || |setup| Box::new(StillBot::new(setup)))
        .with("sweeper", || |setup| Box::new(SweeperBot::new(setup)))
}

pub fn names() -> Vec<&'static str> {
    bots().names().collect()
}

pub fn make(name: &str, seed: u64, player: usize) -> Result<Box<dyn Bot>, UnknownName> {
    Ok(bots().make(name)?(BotSetup::new(seed, player)))
}

/// Minds the ship of a friend who has gone. It only keeps out of harm's way.
pub fn stand_in(seed: u64, player: usize) -> Box<dyn Bot> {
    Box::new(StandInBot::new(BotSetup::new(seed, player)))
}

/// A bot of one sort for each ship of a game.
#[derive(Clone)]
pub struct BotTeam(Vec<Box<dyn Bot>>);

impl BotTeam {
    pub fn new(name: &str, setup: &Setup) -> Result<Self, UnknownName> {
        let bots = (0..setup.players).map(|player| make(name, setup.seed, player));
        bots.collect::<Result<_, _>>().map(Self)
    }

    /// Allocates nothing, if both teams are of one sort and size.
    pub fn restore(&mut self, snapshot: &Self) {
        self.0.clone_from(&snapshot.0);
    }

    pub fn press(&mut self, world: &World) -> Input {
        let press = |player: usize| {
            self.0.get_mut(player).map_or(Buttons::NONE, |bot| Bot::press(&mut **bot, world))
        };
        Input([0, 1].map(press))
    }
}

/// The buttons that take a ship from `x` to `goal`, or as near as a whole step gets it.
fn steer(x: i32, goal: i32, step: i32) -> Buttons {
    Buttons { left: goal < x - step / 2, right: goal > x + step / 2, ..Buttons::NONE }
}
