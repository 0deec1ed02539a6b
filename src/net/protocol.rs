//! What a client and the relay say to each other, and the limits that both know.
//! `design/relay.md` describes the same in prose.
//!
//! A text message is one [`ToRelay`] or [`FromRelay`]. A binary message is for another client, and
//! the relay reads only its first byte: the seat that it is for, which the relay replaces with the
//! seat that it is from.

use std::fmt::{self, Display};

use strum::{EnumString, IntoStaticStr};

/// Seats 0 and 1 play, and the rest watch.
pub type Seat = u8;
pub const PLAYERS: Seat = 2;
pub const SEATS: Seat = 34;
/// In place of a seat: everyone who is watching.
pub const WATCHERS: Seat = 255;

/// The most bytes in a message.
pub const MAX_MESSAGE: usize = 20 << 10;
/// The seconds for which a player whose link has dropped keeps their seat.
pub const SEAT_KEPT: u64 = 40;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ToRelay {
    /// The first message. With the `token` of a seat, it takes that seat again.
    Hello { release: String, token: Option<String> },
    /// Sent each second, so that either end can tell a dead link from a quiet one.
    Ping,
    /// The client is going for good, and gives its seat up at once.
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FromRelay {
    /// The answer to a hello. `Players` follows it.
    Joined {
        room: String,
        seat: Seat,
        token: String,
    },
    /// Sent to everyone in a room whenever this changes.
    Players {
        players: [Option<Player>; 2],
        watchers: u8,
    },
    Pong,
    /// The relay's last word to a client that it turns away or drops.
    Refused(Refusal),
}

/// Whoever has one of the two playing seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Player {
    /// Counts up from 1 with each newcomer to the room. The player with the lower number leads.
    pub number: u32,
    /// If not, the seat is being kept for them.
    pub is_connected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, thiserror::Error)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[error("no room has that code; check it, or ask your friend for a new one")]
    WrongCode,
    #[error("that room is full: it has two players and 32 watchers")]
    RoomFull,
    #[error("that room is playing a different release of Mothloom; both need the same one")]
    OtherRelease,
    #[error("the relay no longer has your seat")]
    SeatLost,
    #[error("the relay is full; try again later")]
    RelayFull,
    #[error("too many rooms were tried from your address; wait a minute")]
    TooManyGuesses,
    #[error("the relay was sent too much, too fast")]
    Flood,
    #[error("the relay was sent a message that is too large")]
    TooLarge,
    #[error("the link to the relay was too slow")]
    TooSlow,
    #[error("the relay was sent something that it does not understand")]
    Garbage,
}

impl ToRelay {
    pub fn parse(text: &str) -> Option<Self> {
        let hello = |release: &str, token: Option<&str>| {
            Some(Self::Hello { release: release.into(), token: token.map(Into::into) })
        };
        match text.split(' ').collect::<Vec<_>>()[..] {
            ["hello", release] => hello(release, None),
            ["hello", release, token] => hello(release, Some(token)),
            ["ping"] => Some(Self::Ping),
            ["leave"] => Some(Self::Leave),
            _ => None,
        }
    }
}

impl Display for ToRelay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Hello { release, token: None } => write!(f, "hello {release}"),
            Self::Hello { release, token: Some(token) } => write!(f, "hello {release} {token}"),
            Self::Ping => f.write_str("ping"),
            Self::Leave => f.write_str("leave"),
        }
    }
}

impl FromRelay {
    pub fn parse(text: &str) -> Option<Self> {
        let player = |word: &str| {
            let number = word.trim_end_matches('?').parse().ok()?;
            Some(Player { number, is_connected: !word.ends_with('?') })
        };
        Some(match text.split(' ').collect::<Vec<_>>()[..] {
            ["joined", room, seat, token] => Self::Joined {
                room: super::room_code::parse(room)?,
                seat: seat.parse().ok().filter(|&seat| seat < SEATS)?,
                token: token.into(),
            },
            ["players", first, second, watchers] => Self::Players {
                players: [first, second].map(player),
                watchers: watchers.parse().ok()?,
            },
            ["pong"] => Self::Pong,
            ["refused", why] => Self::Refused(why.parse().ok()?),
            _ => return None,
        })
    }
}

impl Display for FromRelay {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Joined { room, seat, token } => write!(f, "joined {room} {seat} {token}"),
            Self::Players { players, watchers } => {
                let [first, second] = players.map(|player| match player {
                    Some(Player { number, is_connected: true }) => number.to_string(),
                    Some(Player { number, is_connected: false }) => format!("{number}?"),
                    None => "-".to_owned(),
                });
                write!(f, "players {first} {second} {watchers}")
            }
            Self::Pong => f.write_str("pong"),
            Self::Refused(why) => write!(f, "refused {}", <&str>::from(why)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A relay serves clients of every release, so these spellings must stay.
    #[test]
    fn each_message_reads_back_from_its_spelling() {
        for text in ["hello 0.1.0-ab", "hello 0.1.0-ab 5f3a", "ping", "leave"] {
            assert_eq!(ToRelay::parse(text).unwrap().to_string(), text);
        }
        let texts = ["joined KTX-PMR 1 5f3a", "players 1 - 0", "players 4 2? 3", "pong"];
        for text in texts.into_iter().chain(["refused wrong-code"]) {
            assert_eq!(FromRelay::parse(text).unwrap().to_string(), text);
        }
    }
}
