//! What each address has open, and how much guessing it has left.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Limits;
use super::allowance::Allowance;

#[derive(Default)]
pub struct Addresses(HashMap<IpAddr, Arc<Address>>);

struct Address {
    connections: Arc<Semaphore>,
    unseated: Arc<Semaphore>,
    guesses: Mutex<Guesses>,
}

pub struct Guesses {
    pub wrong_codes: Allowance,
    pub new_rooms: Allowance,
}

/// One connection's share of its address's limits. Dropping it gives that back.
pub struct Admission {
    address: Arc<Address>,
    _connection: OwnedSemaphorePermit,
    unseated: Mutex<Option<OwnedSemaphorePermit>>,
}

impl Addresses {
    /// Gives `None` if `ip` has all the connections that it may.
    pub fn admit(&mut self, ip: IpAddr, limits: &Limits) -> Option<Admission> {
        let network = network_of(ip);
        if self.0.len() >= limits.addresses && !self.0.contains_key(&network) {
            // Whoever can fill the table gains little by being forgotten, and refusing new
            // addresses would let them shut everyone out.
            self.0.retain(|_, address| Arc::strong_count(address) > 1);
        }
        let address = self.0.entry(network).or_insert_with(|| Arc::new(Address::new(limits)));
        Some(Admission {
            _connection: address.connections.clone().try_acquire_owned().ok()?,
            unseated: Mutex::new(Some(address.unseated.clone().try_acquire_owned().ok()?)),
            address: address.clone(),
        })
    }
}

impl Address {
    fn new(limits: &Limits) -> Self {
        Self {
            connections: Arc::new(Semaphore::new(limits.connections_per_address)),
            unseated: Arc::new(Semaphore::new(limits.unseated_per_address)),
            guesses: Mutex::new(Guesses {
                wrong_codes: Allowance::new(limits.wrong_codes),
                new_rooms: Allowance::new(limits.new_rooms),
            }),
        }
    }
}

impl Admission {
    pub fn guesses(&self) -> &Mutex<Guesses> {
        &self.address.guesses
    }

    pub fn mark_seated(&self) {
        self.unseated.lock().unwrap().take();
    }
}

/// One IPv6 household has a whole /64 to pick addresses from.
fn network_of(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() & !u128::from(u64::MAX)).into(),
        ip => ip,
    }
}

#[cfg(test)]
mod tests {
    use std::net::Ipv4Addr;

    use super::*;

    #[test]
    fn the_table_is_bounded_and_never_forgets_an_address_that_is_connected() {
        let limits = Limits { addresses: 10, connections_per_address: 1, ..Limits::default() };
        let mut addresses = Addresses::default();
        let ip = |number| Ipv4Addr::from_bits(number).into();
        let _connected = addresses.admit(ip(0), &limits).unwrap();
        for number in 1..100 {
            assert!(addresses.admit(ip(number), &limits).is_some());
            assert!(addresses.0.len() <= 10);
        }
        assert!(addresses.admit(ip(0), &limits).is_none());
    }
}
