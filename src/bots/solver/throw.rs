//! One throw as the solver thinks of it, and the buttons that make it.

use std::fmt;

use crate::bots::steer;
use crate::content::units::STITCH;
use crate::game::{Buttons, Game, Input};

/// Longer than any throw is out for.
pub const ALL_THE_WAY: u32 = 255;
/// Ticks in which devices come to rest.
const REST: u32 = 110;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Throw {
    pub x: i32,
    pub run: Run,
    /// The ticks after which it is tugged.
    pub tug: Option<u32>,
}

/// The ship runs `way` for `ticks`, and then stops or turns back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub way: i32,
    pub ticks: u32,
    pub turns: bool,
}

pub fn x_of(game: &Game) -> i32 {
    game.world().ships[0].nose().x
}

pub fn running(way: i32) -> Buttons {
    Buttons { left: way < 0, right: way > 0, ..Buttons::NONE }
}

impl Throw {
    /// Throws from wherever the ship is, and plays until the missile is home.
    pub fn make(self, game: &mut Game, note: &mut dyn FnMut(Input)) {
        for tick in 0..ALL_THE_WAY {
            let way = match tick {
                0 => 0,
                _ if tick <= self.run.ticks => self.run.way,
                _ => -self.run.way * i32::from(self.run.turns),
            };
            let (throw, tug) = (tick == 0, self.tug == Some(tick));
            let input = Input::alone(Buttons { throw, tug, ..running(way) });
            game.tick(input);
            note(input);
            if game.world().ships[0].missiles[0].state().is_home() {
                break;
            }
        }
    }

    /// Runs to its place, makes it, and waits until all is at rest. The buttons go on `inputs`.
    pub fn play(self, game: &mut Game, inputs: &mut Vec<Input>) {
        let step = game.world().ships[0].ship.item.speed;
        while game.outcome().is_none() && steer(x_of(game), self.x, step) != Buttons::NONE {
            press(game, steer(x_of(game), self.x, step), inputs);
        }
        self.make(game, &mut |input| inputs.push(input));
        (0..REST).for_each(|_| press(game, Buttons::NONE, inputs));
    }
}

/// Plays a tick, unless the game is over.
pub fn press(game: &mut Game, buttons: Buttons, inputs: &mut Vec<Input>) {
    if game.outcome().is_none() {
        game.tick(Input::alone(buttons));
        inputs.push(Input::alone(buttons));
    }
}

impl fmt::Display for Throw {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let way = if self.run.way < 0 { "left" } else { "right" };
        write!(out, "throw from x = {}, run {way}", self.x / STITCH)?;
        match self.run {
            Run { ticks: ALL_THE_WAY, .. } => {}
            Run { ticks, turns: true, .. } => write!(out, " for {ticks} ticks and then back")?,
            Run { ticks, .. } => write!(out, " for {ticks} ticks")?,
        }
        self.tug.map_or(Ok(()), |ticks| write!(out, ", tug after {ticks} ticks"))
    }
}
