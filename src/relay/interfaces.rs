//! The addresses at which other machines can reach this one.

use std::io;
use std::net::{IpAddr, Ipv4Addr, UdpSocket};

/// This address is reserved for documentation, so only the default route matches it.
const UNROUTED_ADDRESS: (Ipv4Addr, u16) = (Ipv4Addr::new(192, 0, 2, 1), 9);

/// Returns the addresses that reach a listener on `bound_ip`, the best first. It is never empty.
pub fn list_reachable_addresses(bound_ip: IpAddr) -> Vec<IpAddr> {
    if !bound_ip.is_unspecified() {
        return vec![bound_ip];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let addresses = interfaces
        .iter()
        .filter(|interface| interface.is_oper_up())
        .map(if_addrs::Interface::ip)
        .filter(|address| address.is_ipv4() || bound_ip.is_ipv6());
    rank_addresses(find_default_route_address().ok(), addresses)
}

/// Returns the source address of the default route. Connecting a UDP socket sends no packet.
fn find_default_route_address() -> io::Result<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0))?;
    socket.connect(UNROUTED_ADDRESS)?;
    Ok(socket.local_addr()?.ip())
}

/// Returns `default_route` and then the other usable `addresses`, or loopback if there is none.
fn rank_addresses(
    default_route: Option<IpAddr>,
    addresses: impl Iterator<Item = IpAddr>,
) -> Vec<IpAddr> {
    let mut addresses: Vec<_> = addresses.chain(default_route).filter(is_usable).collect();
    addresses.sort_by_key(|&address| (Some(address) != default_route, get_rank(address), address));
    addresses.dedup();
    if addresses.is_empty() {
        addresses.push(Ipv4Addr::LOCALHOST.into());
    }
    addresses
}

/// A link-local IPv6 address needs a zone, which a browser does not accept in a URL.
fn is_usable(address: &IpAddr) -> bool {
    !address.is_loopback() && !matches!(address, IpAddr::V6(ip) if ip.is_unicast_link_local())
}

/// Routers mostly assign 192.168 or 10, while 172 is often a bridge to containers.
fn get_rank(address: IpAddr) -> u8 {
    let IpAddr::V4(ip) = address else { return 5 };
    match ip.octets() {
        [192, 168, ..] => 0,
        [10, ..] => 1,
        _ if ip.is_link_local() => 4,
        _ if ip.is_private() => 3,
        _ => 2,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rank(default_route: &str, addresses: &str) -> String {
        let addresses = addresses.split(' ').map(|address| address.parse().unwrap());
        let ranked = rank_addresses(default_route.parse().ok(), addresses);
        Vec::from_iter(ranked.iter().map(IpAddr::to_string)).join(" ")
    }

    #[test]
    fn default_route_address_precedes_virtual_adapter() {
        let addresses = "127.0.0.1 192.168.56.1 172.20.0.4 10.0.0.5";
        assert_eq!(rank("172.20.0.4", addresses), "172.20.0.4 192.168.56.1 10.0.0.5");
    }

    #[test]
    fn without_default_route_common_lan_ranges_come_first() {
        let addresses = "127.0.0.1 172.17.0.1 10.0.0.5 192.168.1.9";
        assert_eq!(rank("", addresses), "192.168.1.9 10.0.0.5 172.17.0.1");
        let addresses = "fd00::1 169.254.3.3 fe80::1 172.20.0.4";
        assert_eq!(rank("", addresses), "172.20.0.4 169.254.3.3 fd00::1");
        assert_eq!(rank("", "127.0.0.1 ::1"), "127.0.0.1");
    }
}
