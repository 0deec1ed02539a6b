//! Every limit and time-out of the relay. `design/relay.md` has them as a table.

use std::time::Duration;

use super::allowance::Rate;
use crate::net::protocol::SEAT_KEPT;

/// The most bytes in the name of a release.
pub const MAX_RELEASE: usize = 64;
/// The most bytes in the head of an HTTP request.
pub const MAX_HEAD: usize = 16 << 10;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub connections: usize,
    /// Of those, how many no newcomer may keep, so that a full relay can still say that it is full
    /// and take its players back.
    pub spare_connections: usize,
    pub connections_per_address: usize,
    /// Connections that are fetching the site, or have not been given a seat yet.
    pub unseated_per_address: usize,
    /// How many addresses are remembered. It must be more than `connections`.
    pub addresses: usize,
    pub rooms: usize,
    /// For each address.
    pub wrong_codes: Rate,
    /// For each address. Trying a name makes a room, so this is what limits guessing at names.
    pub new_rooms: Rate,
    pub player: Traffic,
    pub watcher: Traffic,
    /// The bytes of binary messages that may wait for one client.
    pub queue: usize,
    /// For the head of a request, and then again for the hello.
    pub greeting: Duration,
    /// How long a connection may ask for files, and then how long the last of them may take.
    pub download: Duration,
    /// A link that is silent for this long is dead. It is pinged meanwhile.
    pub silence: Duration,
    pub seat_kept: Duration,
    /// How long a client has to read the relay's last word.
    pub goodbye: Duration,
}

/// What one client may send.
#[derive(Clone, Copy, Debug)]
pub struct Traffic {
    pub messages: Rate,
    pub bytes: Rate,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 4096,
            spare_connections: 256,
            connections_per_address: 2048,
            unseated_per_address: 1024,
            addresses: 16_384,
            rooms: 4096,
            wrong_codes: Rate { burst: 30, per_second: 0.5 },
            new_rooms: Rate { burst: 1200, per_second: 4.0 },
            // Each burst holds what an honest client queues while its link stalls.
            player: Traffic {
                messages: Rate { burst: 4000, per_second: 300.0 },
                bytes: Rate { burst: 4 << 20, per_second: 512.0 * 1024.0 },
            },
            watcher: Traffic {
                messages: Rate { burst: 600, per_second: 30.0 },
                bytes: Rate { burst: 96 << 10, per_second: 8.0 * 1024.0 },
            },
            queue: 128 << 10,
            greeting: Duration::from_secs(10),
            download: Duration::from_secs(60),
            silence: Duration::from_secs(10),
            seat_kept: Duration::from_secs(SEAT_KEPT),
            goodbye: Duration::from_secs(1),
        }
    }
}
