//! A seat at the relay, which is taken again whenever the link drops.

use std::rc::Rc;
use std::time::Duration;

use super::protocol::{FromRelay, PLAYERS, Player, Refusal, SEAT_KEPT, Seat, ToRelay};
use super::{Message, Network, RELEASE, RoomAddress, Socket, SocketEvent};

const PING_EVERY: Duration = Duration::from_secs(1);
/// How long the relay may take to answer before another socket is tried. A WebSocket that has lost
/// packets can stall for far longer than the link was down, so a new one is quicker.
const ANSWER_WITHIN: Duration = Duration::from_secs(4);
const FIRST_ANSWER_WITHIN: Duration = Duration::from_secs(10);
const RETRY_AFTER: Duration = Duration::from_secs(1);
/// After so long without a word, the relay or a player is gone for good.
pub const GIVE_UP_AFTER: Duration = Duration::from_secs(SEAT_KEPT);

pub struct Connection {
    network: Rc<dyn Network>,
    address: RoomAddress,
    socket: Option<Box<dyn Socket>>,
    /// With the token that takes it again.
    seat: Option<(Seat, String)>,
    players: [Option<Player>; 2],
    watchers: u8,
    /// When the socket was last opened or closed, or a ping sent.
    last_try: Duration,
    unanswered_since: Option<Duration>,
    down_since: Option<Duration>,
    failure: Option<String>,
}

impl Connection {
    pub fn open(network: Rc<dyn Network>, address: RoomAddress) -> Self {
        let (socket, seat, players, watchers, last_try, unanswered_since, down_since, failure) =
            Default::default();
        let mut connection = Self {
            network,
            address,
            socket,
            seat,
            players,
            watchers,
            last_try,
            unanswered_since,
            down_since,
            failure,
        };
        connection.connect();
        connection
    }

    pub fn now(&self) -> Duration {
        self.network.now()
    }

    pub fn address(&self) -> &RoomAddress {
        &self.address
    }

    /// It is known once the relay has said who else is there.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
            .as_ref()
            .map(|(seat, _)| *seat)
            .filter(|&it| it >= PLAYERS || self.player(it).is_some())
    }

    pub fn player(&self, seat: Seat) -> Option<Player> {
        *self.players.get(usize::from(seat))?
    }

    pub fn watchers(&self) -> u8 {
        self.watchers
    }

    /// Whether the link has dropped, or the relay is late with its answer.
    pub fn is_down(&self) -> bool {
        let is_late = |since| self.now() > since + PING_EVERY;
        self.down_since.is_some() || self.unanswered_since.is_some_and(is_late)
    }

    /// Why the room could not be joined, or has been lost for good.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    /// Leaves the room for good.
    pub fn fail(&mut self, cause: String) {
        self.tell_relay(&ToRelay::Leave);
        self.socket = None;
        self.failure.get_or_insert(cause);
    }

    /// It is lost if the link is down, so all that matters must be sent again and again.
    pub fn send(&mut self, to: Seat, bytes: &[u8]) {
        if let Some(socket) = self.socket.as_mut().filter(|_| self.down_since.is_none()) {
            socket.send(Message::Binary([&[to], bytes].concat()));
        }
    }

    /// The next message from another client. When there are no more, it looks after the link.
    pub fn receive(&mut self) -> Option<(Seat, Vec<u8>)> {
        while let Some(event) = self.socket.as_mut().and_then(|socket| socket.receive()) {
            match event {
                SocketEvent::Closed(cause) => self.lose_socket(&cause),
                SocketEvent::Received(Message::Text(text)) => self.handle_relay(&text),
                SocketEvent::Received(Message::Binary(bytes)) => {
                    self.unanswered_since = None;
                    if let Some((&from, bytes)) = bytes.split_first() {
                        return Some((from, bytes.to_vec()));
                    }
                }
            }
        }
        self.keep_alive();
        None
    }

    fn handle_relay(&mut self, text: &str) {
        self.unanswered_since = None;
        match FromRelay::parse(text) {
            Some(FromRelay::Joined { room, seat, token }) => {
                log::debug!("this client has seat {seat} in {room}");
                (self.address.room, self.seat, self.down_since) = (room, Some((seat, token)), None);
            }
            Some(FromRelay::Players { players, watchers }) => {
                (self.players, self.watchers) = (players, watchers);
            }
            Some(FromRelay::Pong) => {}
            // The relay has been started again, and knows nothing of the room.
            Some(FromRelay::Refused(Refusal::WrongCode)) if self.seat.is_some() => {
                self.fail(Refusal::SeatLost.to_string());
            }
            Some(FromRelay::Refused(refusal)) => self.fail(refusal.to_string()),
            None => self.fail(format!("{} is not a Mothloom relay", self.address.relay)),
        }
    }

    fn keep_alive(&mut self) {
        let now = self.now();
        let patience = if self.seat.is_some() { ANSWER_WITHIN } else { FIRST_ANSWER_WITHIN };
        if self.failure.is_some() {
            return;
        }
        if self.down_since.is_some_and(|since| now > since + GIVE_UP_AFTER) {
            self.fail("the relay is gone".to_owned());
        } else if self.unanswered_since.is_some_and(|since| now > since + patience) {
            self.lose_socket("it does not answer");
        } else if self.socket.is_none() && now >= self.last_try + RETRY_AFTER {
            self.connect();
        } else if self.unanswered_since.is_none() && now >= self.last_try + PING_EVERY {
            self.tell_relay(&ToRelay::Ping);
            (self.last_try, self.unanswered_since) = (now, Some(now));
        }
    }

    fn connect(&mut self) {
        self.socket = Some(self.network.connect(&self.address.url()));
        let token = self.seat.clone().filter(|(seat, _)| *seat < PLAYERS).map(|(_, token)| token);
        self.tell_relay(&ToRelay::Hello { release: RELEASE.to_owned(), token });
        (self.last_try, self.unanswered_since) = (self.now(), Some(self.now()));
    }

    fn lose_socket(&mut self, cause: &str) {
        log::debug!("the link to the relay is down: {cause}");
        (self.socket, self.unanswered_since, self.last_try) = (None, None, self.now());
        self.down_since.get_or_insert(self.last_try);
        if self.seat.is_none() {
            self.fail(format!("cannot reach a relay at {}: {cause}", self.address.relay));
        }
    }

    fn tell_relay(&mut self, message: &ToRelay) {
        self.socket.iter_mut().for_each(|socket| socket.send(Message::Text(message.to_string())));
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.tell_relay(&ToRelay::Leave);
        self.socket = None;
        self.network.finish();
    }
}
