//! The desktop's [`Network`]: sockets on threads, and a relay of its own to invite a friend to.

use std::cell::RefCell;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use super::socket;
use crate::net::{Network, RoomAddress, Socket, USUAL_PORT};
use crate::relay::{self, Relay};

/// Names a relay, such as a school's, to use in place of hosting.
const RELAY_VARIABLE: &str = "MOTHLOOM_RELAY";

pub struct DesktopNetwork {
    started: Instant,
    hosted: RefCell<Option<HostedRelay>>,
}

struct HostedRelay {
    /// Dropping it stops it.
    _relay: Relay,
    /// Its addresses, except the one in the invitation.
    other_addresses: Vec<SocketAddr>,
}

impl Default for DesktopNetwork {
    fn default() -> Self {
        Self { started: Instant::now(), hosted: RefCell::default() }
    }
}

impl Network for DesktopNetwork {
    fn connect(&self, url: &str) -> Box<dyn Socket> {
        socket::connect(url)
    }

    fn now(&self) -> Duration {
        self.started.elapsed()
    }

    fn usual_relay(&self) -> Option<String> {
        named_relay()?.ok()
    }

    fn relay_to_invite_to(&self) -> Result<String, String> {
        if let Some(relay) = named_relay() {
            return relay;
        }
        // To invite a friend is to ask for other machines to be let in.
        let start = |port| {
            let address = SocketAddr::from((Ipv4Addr::UNSPECIFIED, port));
            Relay::start_for_invitation(address, relay::find_site())
        };
        let relay = start(USUAL_PORT).or_else(|_| start(0));
        let relay = relay.map_err(|error| format!("this machine cannot host a game: {error}"))?;
        let mut addresses = relay.list_addresses();
        let best_address = addresses.remove(0);
        self.hosted.replace(Some(HostedRelay { _relay: relay, other_addresses: addresses }));
        Ok(format!("ws://{best_address}/"))
    }

    fn list_other_addresses(&self) -> Vec<String> {
        let hosted = self.hosted.borrow();
        let addresses = hosted.iter().flat_map(|hosted| &hosted.other_addresses);
        addresses.map(|address| address.ip().to_string()).collect()
    }

    fn finish(&self) {
        socket::wait_until_sent();
        self.hosted.take();
    }
}

fn named_relay() -> Option<Result<String, String>> {
    let name = std::env::var(RELAY_VARIABLE).ok().filter(|it| !it.trim().is_empty())?;
    let address =
        RoomAddress::parse(&format!("{}/?join=a", name.trim().trim_end_matches('/')), None);
    let fault =
        |_| format!("{RELAY_VARIABLE} is not a relay's address, such as wss://school.example");
    Some(address.map(|it| it.relay).map_err(fault))
}
