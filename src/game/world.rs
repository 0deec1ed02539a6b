//! All that changes in a game, in parts. Each part keeps its own rules and knows none of the rest.

use super::Difficulty;
use super::board::patches;
use super::board::{AlienContext, Board, Piece};
use super::charm::{Abilities, Charms};
use super::checksum::Shared;
use super::clock::Clock;
use super::keepsakes::Keepsakes;
use super::offer::Offer;
use super::output::Output;
use super::progress::LevelProgress;
use super::schedule::{Delayed, Schedule, Timers};
use super::ship::Ships;
use super::tally::Tally;
use super::{Dice, Setup};
use crate::content::Tuning;
use crate::content::level::Hint;
use crate::content::tuning::DifficultyScale;
use crate::content::units::Percent;
use crate::content::wave::WaveSettings;
use crate::patterns::command::HasQueue;
use crate::patterns::composite::Component;
use crate::patterns::journal::{Journal, Journaled};

// ANCHOR: world
#[derive(Clone, Hash)]
pub struct World {
    pub setup: Shared<Setup>,
    pub clock: Clock,
    pub dice: Dice,
    pub tally: Tally,
    pub progress: LevelProgress,
    pub board: Board,
    pub ships: Ships,
    pub charms: Charms,
    pub keepsakes: Keepsakes,
    pub schedule: Schedule<World>,
    pub output: Output,
}
// ANCHOR_END: world

impl World {
    /// A world with nothing on its board, until `flow::start_level` fills it.
    pub(super) fn new(setup: &Setup, board: Board) -> Self {
        let tuning = &setup.rulebook.tuning;
        Self {
            setup: Shared::new(setup.clone()),
            clock: Clock::default(),
            dice: Dice::new(setup.seed, 0),
            tally: Tally::new(tuning),
            progress: LevelProgress::new(setup.level_after(0).expect("a setup has a level")),
            board,
            ships: Ships::new(setup.players, tuning),
            charms: Charms::default(),
            keepsakes: Keepsakes::new(*tuning, setup.scale()),
            schedule: Schedule::new(),
            output: Output::new(),
        }
    }

    /// Becomes a copy of `source` without allocating, which a derived `clone_from` cannot do.
    pub(super) fn restore(&mut self, source: &Self) {
        let Self {
            setup,
            clock,
            dice,
            tally,
            progress,
            board,
            ships,
            charms,
            keepsakes,
            schedule,
            output,
        } = source;
        (self.setup, self.clock, self.dice) = (setup.clone(), *clock, dice.clone());
        (self.tally, self.progress) = (*tally, progress.clone());
        (self.ships, self.charms, self.keepsakes) =
            (ships.clone(), charms.clone(), keepsakes.clone());
        self.board.restore(board);
        self.schedule.restore(schedule);
        self.output.restore(output);
    }

    /// The numbers, as the keepsakes have changed them.
    pub fn tuning(&self) -> &Tuning {
        self.keepsakes.tuning()
    }

    /// How the difficulty, the players and their keepsakes scale this wave.
    pub(super) fn scale(&self) -> DifficultyScale {
        let (scale, ease) = (self.keepsakes.scale(), self.wave_settings().gentle_pace);
        if self.setup.difficulty != Difficulty::Gentle {
            return scale;
        }
        let (beat_pace, bomb_speed) = (Percent(100), Percent(ease.0.midpoint(100)));
        scale.and(DifficultyScale { beat_pace, descent: ease, attack_pace: ease, bomb_speed })
    }

    pub fn is_puzzle(&self) -> bool {
        self.progress.level().throws.is_some()
    }

    /// The throws that a puzzle still allows.
    pub fn throws_left(&self) -> Option<u32> {
        Some(self.progress.level().throws?.saturating_sub(self.progress.feats().throws))
    }

    /// The ticks that are left of a game against the clock.
    pub fn ticks_left(&self) -> Option<u32> {
        Some(self.setup.time_limit()?.saturating_sub(self.clock.now()))
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.progress.offer()
    }

    /// Whether there is a choice to make, and the ships are under different ones.
    pub fn is_offer_disputed(&self) -> bool {
        self.offer().filter(|offer| !offer.is_taken).is_some_and(|offer| {
            let mut places = self.ships.iter().map(|ship| offer.nearest(ship.nose().x));
            places.next().zip(places.next()).is_some_and(|(one, other)| one != other)
        })
    }

    /// Whether a throw is a decision, which holding the button must not make.
    pub fn needs_fresh_throw(&self) -> bool {
        self.is_puzzle() || self.offer().is_some()
    }

    /// The first hint that has not been followed yet, of those that can be just now.
    pub fn hint(&self) -> Option<&Hint> {
        let has_hole = || patches(self.board.shields()).any(|patch| patch.item.burnt);
        self.progress.hints().find(|hint| match hint.until {
            "catch" => self.board.yarn().iter().next().is_some(),
            "mend" => self.tally.yarn() > 0 && has_hole(),
            "hook" => self.board.grid().item.has_pins,
            "spear" | "cut" => {
                self.board.grid().item.wait == 0 && self.board.grid().bounds().is_some()
            }
            _ => true,
        })
    }

    /// How this wave moves and attacks.
    pub fn wave_settings(&self) -> &WaveSettings {
        &self.progress.wave().settings
    }

    /// What the players can do, with the charms that they wear.
    pub fn abilities(&self) -> Abilities<'_> {
        self.charms.abilities(&self.keepsakes)
    }

    /// The root of every tree on the field, from back to front.
    pub fn pieces(&self) -> impl Iterator<Item = &dyn Piece> {
        let board = &self.board;
        let trees: [&dyn Piece; 4] =
            [&board.walls().left, &board.walls().right, board.shields(), board.grid()];
        let yarn = board.yarn().iter().map(|(_, yarn)| yarn as &dyn Piece);
        let charm = self.charms.falling().map(|charm| charm as &dyn Piece);
        let bombs = board.bombs().iter().map(|(_, bomb)| bomb as &dyn Piece);
        trees.into_iter().chain(yarn).chain(charm).chain(bombs)
    }

    /// The parts that an alien's behaviour or a boss's rig may use.
    pub(super) fn alien_context(&mut self) -> AlienContext<'_> {
        let scale = self.scale().bomb_speed;
        AlienContext {
            now: self.clock.now(),
            bomb_speed: scale.of(self.wave_settings().bomb_speed.step),
            dive_speed: scale.of(self.tuning().aliens.dive_speed.step),
            ships: &self.ships,
            board: &mut self.board,
            dice: &mut self.dice,
            output: &mut self.output,
        }
    }
}

impl Journaled for World {
    fn journal(&mut self) -> &mut Journal {
        &mut self.output.journal
    }
}

impl HasQueue<Timers<Self>> for World {
    fn queue(&mut self) -> &mut Timers<Self> {
        &mut self.schedule.timers
    }
}

impl HasQueue<Delayed<Self>> for World {
    fn queue(&mut self) -> &mut Delayed<Self> {
        &mut self.schedule.delayed
    }
}
