//! The rooms, who has which seat, and who is sent what.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;
use std::time::{Duration, Instant};

use smallvec::SmallVec;

use super::addresses::Guesses;
use super::link::Link;
use crate::net::protocol::{FromRelay, PLAYERS, Player, Refusal, SEATS, Seat, WATCHERS};
use crate::net::{Message, room_code};

#[derive(Default)]
pub struct Rooms(HashMap<String, Room>);

struct Room {
    release: String,
    newcomers: u32,
    seats: BTreeMap<Seat, Member>,
}

struct Member {
    number: u32,
    token: String,
    presence: Presence,
}

enum Presence {
    Connected(Arc<Link>),
    LostAt(Instant),
}

/// The room that a request's path asks for.
pub enum Wanted {
    New,
    Room(String),
    /// No room could be called that.
    Impossible,
}

/// One connection's hold on a seat. It is void once another connection has taken the seat over.
pub struct Ticket {
    room: String,
    pub seat: Seat,
    link: Arc<Link>,
}

/// The links that a client has written to, and must flush before it waits.
pub type Unflushed = SmallVec<Arc<Link>, 1>;

impl Wanted {
    pub fn at(path: &str) -> Self {
        match path.trim_matches('/') {
            "" => Self::New,
            typed => room_code::parse(typed).map_or(Self::Impossible, Self::Room),
        }
    }
}

impl Rooms {
    /// Seats a newcomer, first making the room if need be and if there are fewer than `max_rooms`.
    pub fn join(
        &mut self,
        wanted: Wanted,
        release: &str,
        link: &Arc<Link>,
        guesses: &mut Guesses,
        max_rooms: usize,
    ) -> Result<Ticket, Refusal> {
        let token = format!("{:016x}{:016x}", random()?, random()?);
        let name = self.name_for(wanted, guesses)?;
        if !self.0.contains_key(&name) {
            if self.0.len() >= max_rooms {
                return Err(Refusal::RelayFull);
            }
            guesses.new_rooms.spend(1);
        }
        let new_room = || Room { release: release.into(), newcomers: 0, seats: BTreeMap::new() };
        let room = self.0.entry(name.clone()).or_insert_with(new_room);
        if room.release != release {
            return Err(Refusal::OtherRelease);
        }
        let seat = (0..SEATS).find(|it| !room.seats.contains_key(it)).ok_or(Refusal::RoomFull)?;
        room.newcomers = room.newcomers.saturating_add(1);
        let presence = Presence::Connected(link.clone());
        room.seats.insert(seat, Member { number: room.newcomers, token, presence });
        Ok(room.welcome(name, seat, link))
    }

    /// An address with no guesses left is refused a right guess too, or it could go on guessing.
    fn name_for(&self, wanted: Wanted, guesses: &mut Guesses) -> Result<String, Refusal> {
        match wanted {
            Wanted::Impossible => Err(Refusal::WrongCode),
            Wanted::Room(code) if room_code::is_code(&code) => {
                if !guesses.wrong_codes.has(1) {
                    Err(Refusal::TooManyGuesses)
                } else if self.0.contains_key(&code) {
                    Ok(code)
                } else {
                    guesses.wrong_codes.spend(1);
                    Err(Refusal::WrongCode)
                }
            }
            _ if !guesses.new_rooms.has(1) => Err(Refusal::TooManyGuesses),
            Wanted::Room(name) => Ok(name),
            Wanted::New => loop {
                let code = code_from(random()?);
                if !self.0.contains_key(&code) {
                    break Ok(code);
                }
            },
        }
    }

    /// Gives a seat back to its token. The refusal does not tell whether the room is there.
    pub fn rejoin(
        &mut self,
        wanted: Wanted,
        release: &str,
        token: &str,
        link: &Arc<Link>,
    ) -> Result<Ticket, Refusal> {
        let Wanted::Room(name) = wanted else { return Err(Refusal::SeatLost) };
        let room = self.0.get_mut(&name).ok_or(Refusal::SeatLost)?;
        let found = room.seats.iter_mut().find(|(_, member)| member.token == token);
        let (&seat, member) = found.ok_or(Refusal::SeatLost)?;
        if room.release != release {
            return Err(Refusal::OtherRelease);
        }
        member.link().inspect(|old| old.close());
        member.presence = Presence::Connected(link.clone());
        Ok(room.welcome(name, seat, link))
    }

    /// Passes a binary message on to the seat in its first byte.
    pub fn forward(
        &mut self,
        from: &Ticket,
        bytes: &[u8],
        unflushed: &mut Unflushed,
    ) -> Result<(), Refusal> {
        let is_player = from.seat < PLAYERS;
        let seats = match bytes.first() {
            Some(&WATCHERS) if is_player => PLAYERS..SEATS,
            Some(&to) if to < if is_player { SEATS } else { PLAYERS } => to..to + 1,
            _ => return Err(Refusal::Garbage),
        };
        let Some(room) = self.room_of(from) else { return Ok(()) };
        for link in room.seats.range(seats).filter_map(|(_, member)| member.link()) {
            if link.buffer(Message::Binary([&[from.seat], &bytes[1..]].concat())) {
                unflushed.push(link.clone());
            }
        }
        Ok(())
    }

    /// Frees the seat, unless it is a player's who `may_return`.
    pub fn leave(&mut self, ticket: &Ticket, may_return: bool) {
        let Some(room) = self.room_of(ticket) else { return };
        match room.seats.get_mut(&ticket.seat) {
            Some(member) if may_return && ticket.seat < PLAYERS => {
                member.presence = Presence::LostAt(Instant::now());
            }
            _ => drop(room.seats.remove(&ticket.seat)),
        }
        room.announce();
        if room.seats.is_empty() {
            self.0.remove(&ticket.room);
        }
    }

    pub fn free_seats_kept_for(&mut self, time: Duration) {
        self.0.retain(|_, room| {
            let before = room.seats.len();
            room.seats.retain(
                |_, it| !matches!(it.presence, Presence::LostAt(at) if at.elapsed() >= time),
            );
            if room.seats.len() != before {
                room.announce();
            }
            !room.seats.is_empty()
        });
    }

    /// Ends every room. Each client is still sent what is waiting for it.
    pub fn close(&mut self) {
        for (_, room) in self.0.drain() {
            room.seats.values().filter_map(Member::link).for_each(|link| link.close());
        }
    }

    fn room_of(&mut self, ticket: &Ticket) -> Option<&mut Room> {
        let room = self.0.get_mut(&ticket.room)?;
        Arc::ptr_eq(room.seats.get(&ticket.seat)?.link()?, &ticket.link).then_some(room)
    }
}

impl Room {
    fn welcome(&self, room: String, seat: Seat, link: &Arc<Link>) -> Ticket {
        let token = self.seats[&seat].token.clone();
        link.send(&FromRelay::Joined { room: room.clone(), seat, token });
        self.announce();
        Ticket { room, seat, link: link.clone() }
    }

    fn announce(&self) {
        let player = |it: &Member| Player { number: it.number, is_connected: it.link().is_some() };
        let players = [0, 1].map(|seat| self.seats.get(&seat).map(player));
        let watchers = self.seats.range(PLAYERS..).count() as u8;
        let message = FromRelay::Players { players, watchers };
        self.seats.values().filter_map(Member::link).for_each(|it| it.send(&message));
    }
}

impl Member {
    fn link(&self) -> Option<&Arc<Link>> {
        match &self.presence {
            Presence::Connected(link) => Some(link),
            Presence::LostAt(_) => None,
        }
    }
}

/// A relay that can get no random numbers can seat nobody new.
fn random() -> Result<u64, Refusal> {
    getrandom::u64().map_err(|_| Refusal::RelayFull)
}

fn code_from(number: u64) -> String {
    let base = room_code::LETTERS.len() as u64;
    let digits = (0..room_code::LENGTH as u32).map(|place| number / base.pow(place) % base);
    let letters = digits.map(|digit| char::from(room_code::LETTERS[digit as usize]));
    room_code::spell(&String::from_iter(letters))
}
