//! One game as one of its players has it: with the other player, and perhaps later without.

use super::feed::Feed;
use super::prediction::Prediction;
use super::rollback::{CHECK_EVERY, Rollback};
use crate::bots::{self, Bot};
use crate::game::{Buttons, Game, Input, Setup, World};

/// Why a game cannot go on with the other player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Parting {
    #[error("the other player has left")]
    Left,
    #[error("the other player has left this game for another")]
    LeftGame,
    #[error("the other player has gone on alone")]
    WentOnAlone,
    #[error("the other player has not been heard from for 40 seconds")]
    Silent,
    #[error("the other player's game sent what no game would, and was dropped")]
    Nonsense,
    #[error("the two games are no longer the same, since tick {0}")]
    Differs(u32),
    #[error("{0}")]
    Relay(String),
}

/// What came of a chance to play a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Played,
    /// This tick is let go by, for the other player to catch up.
    Skipped,
    Waited,
}

/// Who has the other ship.
enum Partner {
    Remote(Box<Rollback>),
    Gone(Parting),
    StandIn(Box<dyn Bot>),
}

pub struct Round {
    prediction: Prediction,
    partner: Partner,
    player: usize,
    /// What the relay calls the other player.
    pub partner_number: u32,
    /// The tick at which the two games were found to differ, or 0.
    pub differs_at: u32,
}

impl Round {
    pub fn start(setup: &Setup, player: usize, partner_number: u32) -> Self {
        let prediction = Prediction::new(setup, CHECK_EVERY);
        let partner = Partner::Remote(Box::new(Rollback::start(player)));
        Self { prediction, partner, player, partner_number, differs_at: 0 }
    }

    /// As far ahead as it has been played, with the sounds and effects that are due.
    pub fn shown(&self) -> &Game {
        self.prediction.game()
    }

    pub fn player(&self) -> usize {
        self.player
    }

    /// While the game is with the other player.
    pub fn rollback(&self) -> Option<&Rollback> {
        if let Partner::Remote(rollback) = &self.partner { Some(rollback) } else { None }
    }

    pub fn rollback_mut(&mut self) -> Option<&mut Rollback> {
        if let Partner::Remote(rollback) = &mut self.partner { Some(rollback) } else { None }
    }

    pub fn parting(&self) -> Option<&Parting> {
        if let Partner::Gone(parting) = &self.partner { Some(parting) } else { None }
    }

    /// Goes on without the other player. Their last buttons may be the ones that end the game, so
    /// those are played first.
    pub fn part(&mut self, parting: Parting, feed: &mut Feed) {
        if let Partner::Remote(rollback) = &mut self.partner {
            log::debug!("on tick {}, {parting}", self.prediction.frame());
            rollback.advance(rollback.buttons(), &mut self.prediction, |input| feed.push(input));
            // Their last checksum may show why they went.
            let parting = rollback.poll().err().unwrap_or(parting);
            if let Parting::Differs(tick) = parting {
                self.differs_at = tick;
            }
            self.partner = Partner::Gone(parting);
        }
    }

    /// Hands the other ship to a bot that only dodges. The guesses stand, so no point is taken back.
    pub fn play_alone(&mut self, feed: &mut Feed) {
        self.prediction.confirm(self.prediction.frame(), |input| feed.push(input));
        let seed = self.shown().world().setup.seed;
        self.partner = Partner::StandIn(bots::stand_in(seed, 1 - self.player));
    }

    /// Plays a tick if it can, and only then asks for its buttons.
    pub fn advance(
        &mut self,
        press: &mut dyn FnMut(&World, usize) -> Buttons,
        feed: &mut Feed,
    ) -> Step {
        let world = self.prediction.game().world();
        match &mut self.partner {
            Partner::Gone(_) => return Step::Waited,
            Partner::Remote(rollback) => {
                if rollback.is_stalled() {
                    return Step::Waited;
                } else if rollback.skips_tick() {
                    return Step::Skipped;
                }
                let buttons = press(world, self.player);
                rollback.advance(buttons, &mut self.prediction, |input| feed.push(input));
            }
            Partner::StandIn(_) if world.progress.outcome().is_some() => return Step::Waited,
            Partner::StandIn(bot) => {
                let mut input = Input([bot.press(world); 2]);
                input.0[self.player] = press(world, self.player);
                self.prediction.play_alone(input);
                feed.push(input);
            }
        }
        self.prediction.give_out_cues();
        Step::Played
    }
}
