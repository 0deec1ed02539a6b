//! A place in a room, as a player or a watcher.
//!
//! Each tick its owner calls [`Room::receive`], perhaps [`Room::advance`], and [`Room::send`]. The
//! player who came first leads, and it is their game that is played. A game begins when both are
//! ready, and runs only while both are playing.

mod beginning;
mod mail;
mod waiting;

use std::rc::Rc;
use std::time::Duration;

use self::mail::Outbox;
pub use self::waiting::Wait;
use super::connection::Connection;
use super::feed::Feed;
use super::peer_message::Status;
use super::protocol::{PLAYERS, Player, Seat};
use super::round::{Parting, Round, Step};
use super::{Network, Proposal, RoomAddress};
use crate::game::{Buttons, Game, Input, World};

/// What is known of the other player; or to a watcher, of the one who leads.
#[derive(Default)]
struct Peer {
    /// What the relay calls them. It is 0 while there is nobody.
    number: u32,
    status: Status,
    last_heard: Duration,
    has_spoken: bool,
    /// They have sent nonsense, and are no longer listened to.
    is_dropped: bool,
}

/// How far a game has come.
#[derive(Default)]
enum Stage {
    #[default]
    None,
    /// It is on its way from the leader to the other player, or to a watcher.
    Sending,
    /// Both have it, and their sessions are finding each other.
    Meeting(Round, Proposal),
    Playing(Round),
    Watching,
}

pub struct Room {
    connection: Connection,
    peer: Peer,
    /// The game to play if this player leads. To have one is to be ready.
    proposal: Option<Proposal>,
    stage: Stage,
    feed: Feed,
    games_offered: u16,
    /// A game that has begun, until the owner has taken it.
    new_game: Option<Proposal>,
    outbox: Outbox,
    /// When [`Self::receive`] was last called.
    last_look: Duration,
    /// The ticks since one was last played, and those to go before a halted game goes on.
    ticks_waited: u32,
    countdown: u32,
    stops_at: u32,
}

impl Room {
    pub fn join(network: Rc<dyn Network>, address: RoomAddress) -> Self {
        let (peer, proposal, stage, feed, games_offered, new_game, outbox) = Default::default();
        Self {
            connection: Connection::open(network, address),
            peer,
            proposal,
            stage,
            feed,
            games_offered,
            new_game,
            outbox,
            last_look: Duration::ZERO,
            ticks_waited: 0,
            countdown: 0,
            stops_at: 0,
        }
    }

    /// Once the relay has given the room its code.
    pub fn address(&self) -> Option<&RoomAddress> {
        self.connection.seat().map(|_| self.connection.address())
    }

    /// Why the room could not be joined, or has been lost for good.
    pub fn failure(&self) -> Option<&str> {
        self.connection.failure()
    }

    /// Whether there is no more to be had of it. When a friend who was hosting leaves, so does the relay.
    pub fn is_finished(&self) -> bool {
        self.failure().is_some()
            || (self.round().is_some() && !self.has_friend() && self.connection.is_down())
    }

    pub fn is_watching(&self) -> bool {
        self.connection.seat().is_some_and(|seat| seat >= PLAYERS)
    }

    /// Whether this is the player whose game is played.
    pub fn leads(&self) -> bool {
        self.leader().is_some_and(|seat| Some(seat) == self.connection.seat())
    }

    pub fn has_friend(&self) -> bool {
        self.other_player().is_some()
    }

    pub fn watchers(&self) -> u8 {
        self.connection.watchers()
    }

    /// Leaves any game, and is ready for the next: this one, or else the leader's.
    pub fn propose(&mut self, proposal: Proposal) {
        self.withdraw();
        self.proposal = Some(proposal);
    }

    pub fn proposal(&self) -> Option<&Proposal> {
        self.proposal.as_ref()
    }

    /// Leaves any game, and is not ready for another.
    pub fn withdraw(&mut self) {
        (self.proposal, self.stage, self.feed, self.new_game) = Default::default();
    }

    /// A game that has begun since this was last asked. [`Self::next_input`] gives its ticks.
    pub fn take_new_game(&mut self) -> Option<Proposal> {
        self.new_game.take()
    }

    /// Which ship is this player's, in a game that has begun.
    pub fn player(&self) -> Option<usize> {
        self.round().map(Round::player)
    }

    /// The game to show: a few ticks past the confirmed ones.
    pub fn shown(&self) -> Option<&Game> {
        self.round().map(Round::shown)
    }

    /// The round trip to the other player, in milliseconds.
    pub fn ping(&self) -> Option<u32> {
        self.round()?.rollback()?.ping()
    }

    /// Whether a game is being played with the other player.
    pub fn is_together(&self) -> bool {
        self.round().is_some_and(|round| round.rollback().is_some())
    }

    /// Why the game cannot go on, until [`Self::play_alone`] is called.
    pub fn parting(&self) -> Option<&Parting> {
        self.round()?.parting()
    }

    pub fn play_alone(&mut self) {
        if let Stage::Playing(round) = &mut self.stage {
            round.play_alone(&mut self.feed);
            self.countdown = 0;
        }
    }

    /// Plays a tick unless there is something to wait for. `press` is given the game as it is shown
    /// and the number of this player's ship.
    pub fn advance(&mut self, press: &mut dyn FnMut(&World, usize) -> Buttons) -> Step {
        self.ticks_waited = self.ticks_waited.saturating_add(1);
        if self.is_held_up() {
            return Step::Waited;
        }
        let Stage::Playing(round) = &mut self.stage else { return Step::Waited };
        let step = round.advance(press, &mut self.feed);
        if step == Step::Played {
            self.ticks_waited = 0;
        }
        step
    }

    /// The buttons of the next confirmed tick. They are the same on every machine in the room.
    pub fn next_input(&mut self) -> Option<Input> {
        self.feed.next_input()
    }

    /// How many more of those there are just now.
    pub fn unread_ticks(&self) -> usize {
        self.feed.unread_ticks()
    }

    /// Whether more may yet come of the game that is being watched.
    pub fn is_watched_game_open(&self) -> bool {
        matches!(self.stage, Stage::Watching)
            && self.peer.status.game == self.feed.id()
            && self.failure().is_none()
    }

    /// Tells the other player that this one will stop at `tick`, and gives the tick at which the
    /// first of the two will. So two bots with different limits still end on the same line.
    pub fn stop_at(&mut self, tick: u32) -> u32 {
        self.stops_at = tick;
        Some(self.peer.status.stops_at).filter(|&it| it > 0).map_or(tick, |it| it.min(tick))
    }

    /// Whether the other player could do without this one, to get as far as `tick`.
    pub fn has_friend_reached(&self, tick: u32) -> bool {
        let start = self.feed.length() - self.feed.ticks() as u32;
        !self.is_together() || self.peer.status.length >= start + tick
    }

    fn round(&self) -> Option<&Round> {
        if let Stage::Playing(round) = &self.stage { Some(round) } else { None }
    }

    fn leader(&self) -> Option<Seat> {
        let seated = (0..PLAYERS).filter_map(|it| Some((self.connection.player(it)?.number, it)));
        seated.min().map(|(_, seat)| seat)
    }

    /// The seat of the [`Peer`], and who is in it.
    fn other_player(&self) -> Option<(Seat, Player)> {
        let own = self.connection.seat()?;
        let seat = if own < PLAYERS { 1 - own } else { self.leader()? };
        Some((seat, self.connection.player(seat)?))
    }
}
