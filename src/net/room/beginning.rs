//! How a game begins, and how it comes to an end for two.
//!
//! The leader offers a feed. The other player, once ready, fetches it and starts a session; the leader
//! hears of that, and starts one too. Nothing is lost if either goes before the two have met.

use super::{Room, Stage};
use crate::net::connection::GIVE_UP_AFTER;
use crate::net::feed::Feed;
use crate::net::peer_message::Activity;
use crate::net::round::{Parting, Round};

impl Room {
    /// Takes the next step, if the time for it has come.
    pub(super) fn begin_game(&mut self) {
        if self.is_watching() {
            self.watch();
        } else if self.leads() {
            self.offer();
        } else {
            self.accept();
        }
    }

    fn offer(&mut self) {
        let (Some(proposal), theirs) = (&self.proposal, self.peer.status) else { return };
        match self.stage {
            Stage::None if self.has_friend() && !self.peer.is_dropped => {
                self.games_offered = self.games_offered.wrapping_add(1);
                let own = self.connection.seat().and_then(|seat| self.connection.player(seat));
                let id = own.map_or(0, |it| it.number) << 16 | u32::from(self.games_offered);
                (self.feed, self.stage) = (Feed::of(id, proposal), Stage::Sending);
            }
            Stage::Sending if theirs.game == self.feed.id() && !theirs.wants_more => {
                let round = Round::start(&proposal.setup, 0, self.peer.number);
                self.stage = Stage::Meeting(round, proposal.clone());
            }
            _ => {}
        }
    }

    fn accept(&mut self) {
        let theirs = self.peer.status;
        let is_offered = theirs.activity == Activity::Ready && theirs.game != 0;
        match self.stage {
            // A watcher whose link drops may come back to a free seat.
            Stage::Watching => self.forget_offer(),
            Stage::None if is_offered && self.proposal.is_some() => {
                (self.feed, self.stage) = (Feed::empty(theirs.game), Stage::Sending);
            }
            Stage::Sending if theirs.game != self.feed.id() => self.forget_offer(),
            Stage::Sending if let Some(decoded) = self.feed.proposal() => match decoded {
                // A player's ticks are only those that their own session confirms.
                Ok(proposal) if self.feed.ticks() == 0 => {
                    let round = Round::start(&proposal.setup, 1, self.peer.number);
                    self.stage = Stage::Meeting(round, proposal);
                }
                Ok(_) => self.connection.fail(Parting::Nonsense.to_string()),
                Err(message) => self.connection.fail(message),
            },
            _ => {}
        }
    }

    fn watch(&mut self) {
        let theirs = self.peer.status;
        if theirs.game != self.feed.id() && theirs.game != 0 && theirs.activity != Activity::Ready {
            (self.feed, self.stage) = (Feed::empty(theirs.game), Stage::Sending);
        }
        match matches!(self.stage, Stage::Sending).then(|| self.feed.proposal()).flatten() {
            Some(Ok(proposal)) => (self.stage, self.new_game) = (Stage::Watching, Some(proposal)),
            Some(Err(cause)) => self.connection.fail(cause),
            None => {}
        }
    }

    pub(super) fn forget_offer(&mut self) {
        (self.stage, self.feed) = Default::default();
    }

    /// Lets the session run, and parts from a player who is no longer in the game.
    pub(super) fn follow_game(&mut self) {
        let (Stage::Meeting(round, _) | Stage::Playing(round)) = &mut self.stage else { return };
        let (number, polled) = (round.partner_number, round.rollback_mut().map(|it| it.poll()));
        let parting = polled.and_then(Result::err).or_else(|| self.cause_to_part_from(number));
        match (std::mem::take(&mut self.stage), parting) {
            (Stage::Meeting(..), Some(_)) => self.forget_offer(),
            (Stage::Meeting(round, game), None)
                if round.rollback().is_some_and(|it| it.is_running()) =>
            {
                (self.stage, self.new_game, self.proposal) =
                    (Stage::Playing(round), Some(game), None);
                (self.ticks_waited, self.countdown) = (0, 0);
            }
            (stage, parting) => {
                self.stage = stage;
                parting.into_iter().for_each(|parting| self.part(parting));
            }
        }
    }

    pub(super) fn part(&mut self, parting: Parting) {
        if let Stage::Playing(round) = &mut self.stage {
            round.part(parting, &mut self.feed);
        }
    }

    fn cause_to_part_from(&self, number: u32) -> Option<Parting> {
        let theirs = self.peer.status;
        // With its own link down, it is not for this end to say.
        let is_silent = self.connection.now() > self.peer.last_heard + GIVE_UP_AFTER
            && !self.connection.is_down();
        Some(match self.failure() {
            Some(cause) => Parting::Relay(cause.to_owned()),
            None if self.peer.number != number => Parting::Left,
            None if self.peer.is_dropped => Parting::Nonsense,
            None if theirs.game != self.feed.id() => Parting::LeftGame,
            None if theirs.has_parted => Parting::WentOnAlone,
            // A hidden tab may be frozen. The relay will tell if it is closed.
            None if is_silent && theirs.activity != Activity::Hidden => Parting::Silent,
            None => return None,
        })
    }
}
