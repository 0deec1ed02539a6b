//! A relay with one room, no sockets and a clock of its own. The real one is tested in `relay`.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use crate::game::Dice;
use crate::net::protocol::{FromRelay, MAX_MESSAGE, PLAYERS, Player, Refusal, ToRelay, WATCHERS};
use crate::net::{Message, Network, Socket, SocketEvent};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / 60);
pub const CODE: &str = "KTX-PMR";

#[derive(Clone)]
pub struct MockRelay(Rc<RefCell<State>>);

struct State {
    now: Duration,
    round_trip: Duration,
    dice: Dice,
    /// By socket: whose it is, and what is on its way there.
    lines: Vec<(usize, VecDeque<(Duration, Message)>)>,
    /// By machine.
    machines: Vec<Machine>,
    /// Each seat's player number and socket.
    seats: [Option<(u32, usize)>; 6],
    newcomers: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Machine {
    /// All that it sends, or is sent, is lost without a word.
    is_cut_off: bool,
    pub messages_sent: usize,
    pub bytes_sent: usize,
}

impl MockRelay {
    /// From one player to the other and back takes so many milliseconds, and up to a third more.
    pub fn new(round_trip: u64) -> Self {
        let (now, lines, machines, seats, newcomers) = Default::default();
        let (round_trip, dice) = (Duration::from_millis(round_trip), Dice::new(1, 1));
        Self(Rc::new(RefCell::new(State {
            now,
            round_trip,
            dice,
            lines,
            machines,
            seats,
            newcomers,
        })))
    }

    pub fn tick(&self) {
        self.0.borrow_mut().now += TICK;
    }

    /// Another machine's way to it.
    pub fn network(&self) -> MockNetwork {
        let machines = &mut self.0.borrow_mut().machines;
        machines.push(Machine::default());
        MockNetwork { relay: self.clone(), machine: machines.len() - 1 }
    }
}

impl State {
    fn deliver(&mut self, line: usize, message: Message) {
        let jitter = self.round_trip / 3 * self.dice.below(100) as u32 / 100;
        let (machine, queue) = &mut self.lines[line];
        if !self.machines[*machine].is_cut_off {
            queue.push_back((self.now + (self.round_trip + jitter) / 2, message));
        }
    }

    fn tell(&mut self, line: usize, message: &FromRelay) {
        self.deliver(line, Message::Text(message.to_string()));
    }

    fn tell_of_players(&mut self) {
        let player =
            |seat: usize| self.seats[seat].map(|(number, _)| Player { number, is_connected: true });
        let (players, watchers) =
            ([0, 1].map(player), self.seats[2..].iter().flatten().count() as u8);
        for (_, line) in self.seats.into_iter().flatten() {
            self.tell(line, &FromRelay::Players { players, watchers });
        }
    }

    fn take(&mut self, line: usize, url: &str, message: Message) {
        let own = self.seats.iter().position(|it| it.is_some_and(|it| it.1 == line));
        match message {
            Message::Binary(mut bytes) => {
                assert!(bytes.len() <= MAX_MESSAGE);
                let Some(own) = own else { return };
                let to = std::mem::replace(&mut bytes[0], own as u8);
                for (seat, taken) in (0..).zip(self.seats) {
                    if let Some((_, line)) =
                        taken.filter(|_| seat == to || to == WATCHERS && seat >= PLAYERS)
                    {
                        self.deliver(line, Message::Binary(bytes.clone()));
                    }
                }
            }
            Message::Text(text) => match ToRelay::parse(&text).unwrap() {
                ToRelay::Ping => self.tell(line, &FromRelay::Pong),
                ToRelay::Hello { token, .. } => self.seat(line, url, token),
                ToRelay::Leave => {
                    own.inspect(|&own| self.seats[own] = None);
                    self.tell_of_players();
                }
            },
        }
    }

    fn seat(&mut self, line: usize, url: &str, token: Option<String>) {
        let room = url.rsplit('/').next().filter(|it| !it.is_empty()).unwrap_or(CODE);
        if room != CODE && room != "ROOM" {
            return self.tell(line, &FromRelay::Refused(Refusal::WrongCode));
        }
        self.newcomers += 1;
        let number = token.map_or(self.newcomers, |it| it.parse().unwrap());
        let old = self.seats.iter().position(|it| it.is_some_and(|it| it.0 == number));
        let seat = old.or(self.seats.iter().position(Option::is_none)).unwrap();
        self.seats[seat] = Some((number, line));
        self.tell(
            line,
            &FromRelay::Joined { room: room.into(), seat: seat as u8, token: number.to_string() },
        );
        self.tell_of_players();
    }
}

#[derive(Clone)]
pub struct MockNetwork {
    relay: MockRelay,
    machine: usize,
}

impl MockNetwork {
    pub fn set_cut_off(&self, is_cut_off: bool) {
        self.relay.0.borrow_mut().machines[self.machine].is_cut_off = is_cut_off;
    }

    pub fn traffic(&self) -> Machine {
        self.relay.0.borrow().machines[self.machine]
    }
}

impl Network for MockNetwork {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        let lines = &mut self.relay.0.borrow_mut().lines;
        lines.push((self.machine, VecDeque::new()));
        Box::new(MockSocket { network: self.clone(), line: lines.len() - 1, url: url.to_owned() })
    }

    fn now(&self) -> Duration {
        self.relay.0.borrow().now
    }

    fn usual_relay(&self) -> Option<String> {
        Some("ws://192.168.1.5:8600/".to_owned())
    }
}

struct MockSocket {
    network: MockNetwork,
    line: usize,
    url: String,
}

impl Socket for MockSocket {
    fn send(&mut self, message: Message) {
        let state = &mut *self.network.relay.0.borrow_mut();
        let machine = &mut state.machines[self.network.machine];
        machine.messages_sent += 1;
        machine.bytes_sent += if let Message::Binary(bytes) = &message { bytes.len() } else { 0 };
        if !machine.is_cut_off {
            state.take(self.line, &self.url, message);
        }
    }

    fn receive(&mut self) -> Option<SocketEvent> {
        let state = &mut *self.network.relay.0.borrow_mut();
        let queue = &mut state.lines[self.line].1;
        queue.front().filter(|(due, _)| *due <= state.now)?;
        queue.pop_front().map(|(_, message)| SocketEvent::Received(message))
    }
}
