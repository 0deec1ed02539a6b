//! Messages in and out. However much others send or ask for, what goes out stays within the relay's
//! limits, so that nobody can get this client dropped.

use std::time::Duration;

use super::{Peer, Room, Stage};
use crate::net::peer_message::{Activity, PeerMessage, Status};
use crate::net::protocol::{PLAYERS, SEATS, Seat, WATCHERS};
use crate::net::round::Parting;

/// The least and the most time between two messages to the other player.
const SOONEST: Duration = Duration::from_millis(10);
const HEARTBEAT: Duration = Duration::from_millis(250);
/// While nothing is urgent, three ticks go in one message. A relay pays by the message, not the byte.
const UNHURRIED: Duration = Duration::from_millis(42);
const TO_WATCHERS_EVERY: Duration = Duration::from_millis(100);
/// A gap this long between two looks at the mail means that this machine was asleep.
const ASLEEP: Duration = Duration::from_secs(5);
const PART_EVERY: Duration = Duration::from_millis(60);

#[derive(Default)]
pub struct Outbox {
    pub activity: Activity,
    /// What the other player was last told, and when.
    told: (Status, Duration),
    /// How much of the feed the watchers have been sent, and when.
    broadcast: (u32, Duration),
    /// Who waits for a part of the feed, and from where, in the order that they asked.
    wanted: Vec<(Seat, u32)>,
    last_part: Duration,
}

impl Room {
    pub fn receive(&mut self) {
        let now = self.connection.now();
        // What was sent meanwhile may not have been handed over yet.
        if now > std::mem::replace(&mut self.last_look, now) + ASLEEP {
            self.peer.last_heard = now;
        }
        while let Some((from, bytes)) = self.connection.receive() {
            self.follow_seats();
            let message = PeerMessage::decode(&bytes);
            if let Some(PeerMessage { status, .. }) = &message {
                self.note_wish(from, *status);
            }
            if self.other_player().is_some_and(|(seat, _)| seat == from) && !self.peer.is_dropped {
                self.peer.is_dropped = message.is_none_or(|it| !self.take_from_peer(it));
            }
        }
        self.follow_seats();
        self.begin_game();
        self.follow_game();
    }

    /// `activity` is what this player is doing, if they are in a game or out of sight.
    pub fn send(&mut self, activity: Activity) {
        self.outbox.activity = match self.stage {
            _ if activity == Activity::Hidden => activity,
            Stage::Playing(_) => activity,
            _ if self.proposal.is_some() => Activity::Ready,
            _ => Activity::Choosing,
        };
        self.note_own_halt();
        let (status, now) = (self.status(), self.connection.now());
        self.send_to_peer(status, now);
        if self.leads() {
            self.send_wanted_part(status, now);
            self.send_to_watchers(status, now);
        }
    }

    /// Nothing that was known of one player holds for the next in their seat.
    fn follow_seats(&mut self) {
        let number = self.other_player().map_or(0, |(_, player)| player.number);
        if number != self.peer.number {
            self.peer = Peer { number, last_heard: self.connection.now(), ..Peer::default() };
            // If two players have parted, each has gone on with a game of their own.
            if matches!(self.stage, Stage::Sending | Stage::Watching) {
                self.stage = Stage::None;
                self.feed.close();
            }
        }
    }

    /// Says whether the message made sense.
    fn take_from_peer(&mut self, PeerMessage { status, packets, part }: PeerMessage) -> bool {
        self.peer =
            Peer { status, last_heard: self.connection.now(), has_spoken: true, ..self.peer };
        let is_fetching = !self.leads() && matches!(self.stage, Stage::Sending | Stage::Watching);
        if is_fetching
            && status.game == self.feed.id()
            && let Err(cause) = self.feed.add_part(&part)
        {
            self.connection.fail(cause);
            self.forget_offer();
        }
        // Now, since the packets may be the first of a session.
        self.begin_game();
        let (Stage::Meeting(round, _) | Stage::Playing(round)) = &mut self.stage else {
            return true;
        };
        let is_ours = status.game == self.feed.id() && round.partner_number == self.peer.number;
        let Some(rollback) = round.rollback_mut().filter(|_| is_ours) else { return true };
        let is_sound = packets.iter().all(|packet| rollback.receive(packet).is_ok());
        // Now, since word that they have left may come next, and their status goes with them.
        if status.has_parted && matches!(self.stage, Stage::Playing(_)) {
            self.part(match status.differs_at {
                0 => Parting::WentOnAlone,
                tick => Parting::Differs(tick),
            });
        }
        is_sound
    }

    fn note_wish(&mut self, from: Seat, status: Status) {
        let wanted = &mut self.outbox.wanted;
        let place = wanted.iter().position(|(seat, _)| *seat == from);
        let wants = status.wants_more && status.game == self.feed.id() && from < SEATS;
        match (place, wants) {
            (Some(place), true) => wanted[place].1 = status.length,
            (Some(place), false) => _ = wanted.remove(place),
            // The game waits for the other player, but not for a watcher.
            (None, true) if from < PLAYERS => wanted.insert(0, (from, status.length)),
            (None, true) => wanted.push((from, status.length)),
            (None, false) => {}
        }
    }

    fn status(&self) -> Status {
        let (game, length) = (self.feed.id(), self.feed.length());
        let wants_more = match self.stage {
            Stage::Sending => !self.leads(),
            Stage::Watching => self.peer.status.game == game && self.peer.status.length > length,
            _ => false,
        };
        let has_parted = self.round().is_some() && !self.is_together();
        let differs_at = self.round().map_or(0, |round| round.differs_at);
        let (activity, stops_at) = (self.outbox.activity, self.stops_at);
        Status { game, activity, length, wants_more, has_parted, differs_at, stops_at }
    }

    fn send_to_peer(&mut self, status: Status, now: Duration) {
        let Some((seat, _)) = self.other_player().filter(|_| !self.peer.is_dropped) else { return };
        let (told, when) = self.outbox.told;
        let soonest = if self.is_watching() { HEARTBEAT } else { SOONEST };
        if now < when + soonest || (self.is_watching() && !status.wants_more) {
            return;
        }
        // Its length grows with each tick of a game.
        let is_as_told = Status { length: told.length, ..status } == told;
        let rollback = match &mut self.stage {
            Stage::Meeting(round, _) | Stage::Playing(round) => round.rollback_mut(),
            _ => None,
        };
        let can_wait = is_as_told && rollback.as_ref().is_some_and(|it| !it.is_urgent());
        if can_wait && now < when + UNHURRIED {
            return;
        }
        let packets = rollback.map_or_default(|rollback| rollback.take_packets());
        if !packets.is_empty() || status != told || now >= when + HEARTBEAT {
            self.outbox.told = (status, now);
            self.connection
                .send(seat, &PeerMessage { status, packets, ..Default::default() }.encode());
        }
    }

    fn send_wanted_part(&mut self, status: Status, now: Duration) {
        if !self.outbox.wanted.is_empty() && now >= self.outbox.last_part + PART_EVERY {
            let (seat, start) = self.outbox.wanted.remove(0);
            self.outbox.last_part = now;
            self.send_part(seat, status, start);
        }
    }

    fn send_to_watchers(&mut self, status: Status, now: Duration) {
        let (sent, when) = self.outbox.broadcast;
        if self.watchers() > 0 && now >= when + TO_WATCHERS_EVERY {
            self.outbox.broadcast = (status.length, now);
            // Only the last second or so. Whoever lacks more will ask for it.
            self.send_part(WATCHERS, status, sent.max(status.length.saturating_sub(64)));
        }
    }

    fn send_part(&mut self, to: Seat, status: Status, start: u32) {
        let message = PeerMessage { status, packets: Vec::new(), part: self.feed.part_from(start) };
        self.connection.send(to, &message.encode());
    }
}
