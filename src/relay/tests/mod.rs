//! A real relay on loopback, and plain clients of it.

mod crowds;
mod guessing;
mod links;
mod misbehaviour;
mod seats;
mod site;

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use tungstenite::client::IntoClientRequest;
use tungstenite::{Message as Frame, WebSocket};

use super::*;
use crate::net::protocol::{FromRelay, MAX_MESSAGE, Refusal, SEATS, Seat, WATCHERS};

/// It is only there so that a hang fails.
const PATIENCE: Duration = Duration::from_secs(20);

fn start_with(options: Options) -> Relay {
    Relay::start_with((Ipv4Addr::LOCALHOST, 0).into(), options).unwrap()
}

fn start(limits: Limits) -> Relay {
    start_with(Options { limits, ..Options::default() })
}

/// Runs `trial` while two players in another room pass a message back and forth, and holds that
/// they lose none, and hear of nothing else. They take two connections.
fn beside_a_room(relay: Relay, trial: impl FnOnce(&Relay)) {
    let [mut first, mut second] = pair(&relay, "neighbours");
    thread::scope(|scope| {
        let (running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            loop {
                let waited = ended.recv_timeout(Duration::from_millis(20));
                first.reaches(&mut second);
                second.reaches(&mut first);
                if waited == Err(RecvTimeoutError::Disconnected) {
                    return;
                }
            }
        });
        trial(&relay);
        drop(running);
    });
}

/// Two players in a new room, with nothing left to read.
fn pair(relay: &Relay, room: &str) -> [Client; 2] {
    let mut first = Client::join(relay, room);
    first.hears("players 1 - 0");
    let mut second = Client::join(relay, &first.room);
    first.hears("players 1 2 0");
    second.hears("players 1 2 0");
    [first, second]
}

fn tcp(relay: &Relay) -> TcpStream {
    let stream = TcpStream::connect(relay.address()).unwrap();
    stream.set_read_timeout(Some(PATIENCE)).unwrap();
    stream.set_write_timeout(Some(PATIENCE)).unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// Reads until the relay closes the connection.
#[track_caller]
fn read_to_close(stream: &mut TcpStream) -> String {
    let mut bytes = Vec::new();
    if let Err(error) = stream.read_to_end(&mut bytes) {
        assert!(!matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut), "still open");
    }
    String::from_utf8_lossy(&bytes).into()
}

#[track_caller]
fn eventually<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        match attempt() {
            Some(done) => return done,
            None => assert!(start.elapsed() < PATIENCE, "it never happened"),
        }
        thread::sleep(Duration::from_millis(10));
    }
}

struct Client {
    socket: WebSocket<TcpStream>,
    room: String,
    seat: Seat,
    token: String,
}

impl Client {
    /// Opens a WebSocket, as a proxy would for the address `from`, and says nothing.
    fn open_from(relay: &Relay, room: &str, from: &str) -> Option<Self> {
        let mut request = format!("ws://{}/{room}", relay.address()).into_client_request().unwrap();
        request.headers_mut().insert("X-Forwarded-For", from.parse().unwrap());
        let (socket, _) = tungstenite::client(request, tcp(relay)).ok()?;
        Some(Self { socket, room: room.into(), seat: WATCHERS, token: String::new() })
    }

    #[track_caller]
    fn open(relay: &Relay, room: &str) -> Self {
        Self::open_from(relay, room, "").expect("no WebSocket")
    }

    #[track_caller]
    fn greet(mut self, hello: &str) -> Result<Self, Refusal> {
        self.say(hello);
        match FromRelay::parse(&self.text()) {
            Some(FromRelay::Joined { room, seat, token }) => Ok(Self { room, seat, token, ..self }),
            Some(FromRelay::Refused(why)) => Err(why),
            other => panic!("{other:?}"),
        }
    }

    fn try_join(relay: &Relay, room: &str) -> Result<Self, Refusal> {
        Self::open(relay, room).greet("hello r1")
    }

    #[track_caller]
    fn join(relay: &Relay, room: &str) -> Self {
        Self::try_join(relay, room).unwrap()
    }

    fn rejoin(&self, relay: &Relay) -> Result<Self, Refusal> {
        Self::open(relay, &self.room).greet(&format!("hello r1 {}", self.token))
    }

    fn say(&mut self, text: &str) {
        self.socket.send(Frame::text(text)).unwrap();
    }

    fn send(&mut self, bytes: &[u8]) {
        self.socket.send(Frame::binary(bytes.to_vec())).unwrap();
    }

    fn write_raw(&mut self, bytes: &[u8]) {
        self.socket.get_mut().write_all(bytes).unwrap();
    }

    fn cut(&mut self) {
        self.socket.get_mut().shutdown(std::net::Shutdown::Both).unwrap();
    }

    /// The next frame that is not a ping or a pong.
    #[track_caller]
    fn next(&mut self) -> Frame {
        let start = Instant::now();
        loop {
            match self.socket.read().unwrap() {
                Frame::Ping(_) | Frame::Pong(_) => assert!(start.elapsed() < PATIENCE),
                frame => return frame,
            }
        }
    }

    #[track_caller]
    fn text(&mut self) -> String {
        match self.next() {
            Frame::Text(text) => text.to_string(),
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    fn hears(&mut self, text: &str) {
        assert_eq!(self.text(), text);
    }

    /// Passes over what comes before `text`, and gives the bytes of the binary messages among that.
    #[track_caller]
    fn skip_to(&mut self, text: &str) -> usize {
        let frames = std::iter::repeat_with(|| self.next());
        let before = frames.take_while(|it| *it != Frame::text(text));
        before.filter(Frame::is_binary).map(|it| it.len()).sum()
    }

    #[track_caller]
    fn gets(&mut self, bytes: &[u8]) {
        assert_eq!(self.next(), Frame::binary(bytes.to_vec()));
    }

    #[track_caller]
    fn reaches(&mut self, other: &mut Self) {
        self.send(&[other.seat, 7]);
        other.gets(&[self.seat, 7]);
    }

    /// Holds that it is still served, and that nothing was waiting for it.
    #[track_caller]
    fn has_nothing_more(&mut self) {
        self.say("ping");
        self.hears("pong");
    }

    #[track_caller]
    fn is_dropped_for(&mut self, why: Refusal) {
        let mut last = String::new();
        while !last.starts_with("refused") {
            last = self.text();
        }
        assert_eq!(FromRelay::parse(&last), Some(FromRelay::Refused(why)));
        assert!(self.next().is_close());
    }
}

#[test]
fn relay_bound_to_one_address_lists_only_that_address() {
    let relay = start(Limits::default());
    assert_eq!(relay.list_addresses(), [relay.address()]);
}

#[test]
fn relay_for_invitation_rejects_a_second_room() {
    let relay = Relay::start_for_invitation((Ipv4Addr::LOCALHOST, 0).into(), None).unwrap();
    let [mut host, mut friend] = pair(&relay, "a");
    for room in ["b", ""] {
        let mut stranger = Client::open_from(&relay, room, "").unwrap();
        stranger.say("hello r1");
        stranger.is_dropped_for(Refusal::RelayFull);
    }
    host.reaches(&mut friend);
}
