//! More connections or rooms than the relay takes.

use super::*;

#[test]
fn a_full_relay_says_so_and_still_takes_its_players_back() {
    let limits = Limits { connections: 7, spare_connections: 3, ..Limits::default() };
    beside_a_room(start(limits), |relay| {
        let [_first, second] = pair(relay, "a");
        let [late, returning, _last] = ["b", "a", "c"].map(|room| Client::open(relay, room));
        assert!(Client::open_from(relay, "d", "").is_none());
        assert_eq!(late.greet("hello r1").err(), Some(Refusal::RelayFull));
        assert_eq!(returning.greet(&format!("hello r1 {}", second.token)).unwrap().seat, 1);
        drop((second, _last));
        eventually(|| Client::open_from(relay, "b", "")?.greet("hello r1").ok());
    });
}

#[test]
fn past_the_last_room_only_those_that_are_there_can_be_joined() {
    beside_a_room(start(Limits { rooms: 2, ..Limits::default() }), |relay| {
        let _maker = Client::join(relay, "a");
        for room in ["", "b"] {
            assert_eq!(Client::try_join(relay, room).err(), Some(Refusal::RelayFull));
        }
        assert_eq!(Client::join(relay, "a").seat, 1);
    });
}

#[test]
fn an_address_may_have_only_so_many_connections_without_a_seat() {
    beside_a_room(start(Limits { unseated_per_address: 2, ..Limits::default() }), |relay| {
        let (_idle, waiting) = (tcp(relay), Client::open(relay, "a"));
        // There is no proxy, so the header is not believed.
        assert!(Client::open_from(relay, "a", "192.0.2.1").is_none());
        let _seated = waiting.greet("hello r1").unwrap();
        assert_eq!(Client::join(relay, "a").seat, 1);
    });
}

#[test]
fn one_address_cannot_take_every_connection() {
    let limits = Limits { connections_per_address: 2, ..Limits::default() };
    beside_a_room(start_with(Options { limits, is_behind_proxy: true, site: None }), |relay| {
        let join =
            |from| Client::open_from(relay, "a", from).map(|it| it.greet("hello r1").unwrap());
        let both = [join("192.0.2.1").unwrap(), join("192.0.2.1").unwrap()];
        assert!(join("192.0.2.1").is_none() && join("192.0.2.2").is_some());
        drop(both);
        eventually(|| join("192.0.2.1"));
    });
}
