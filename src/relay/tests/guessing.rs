//! Guessing at codes and names. The addresses here are only ever written in a header.

use super::*;
use crate::relay::allowance::Rate;

const THREE: Rate = Rate { burst: 3, per_second: 0.0 };

fn behind_proxy(limits: Limits) -> Relay {
    start_with(Options { limits, is_behind_proxy: true, site: None })
}

fn refusal(relay: &Relay, room: &str, from: &str) -> Option<Refusal> {
    Client::open_from(relay, room, from).unwrap().greet("hello r1").err()
}

#[test]
fn after_too_many_wrong_codes_even_a_right_one_is_refused_but_never_a_token() {
    beside_a_room(start(Limits { wrong_codes: THREE, ..Limits::default() }), |relay| {
        let [maker, friend] = pair(relay, "");
        // There is no proxy, so the header is not believed.
        for from in ["192.0.2.1", "192.0.2.2", "192.0.2.3"] {
            assert_eq!(refusal(relay, "BBB-BBB", from), Some(Refusal::WrongCode));
        }
        for code in ["BBB-BBC", &maker.room] {
            assert_eq!(refusal(relay, code, "192.0.2.4"), Some(Refusal::TooManyGuesses));
        }
        assert_eq!(friend.rejoin(relay).unwrap().seat, 1);
        assert_eq!(refusal(relay, "a-name", ""), None);
    });
}

#[test]
fn the_usual_limit_stops_a_guesser_after_about_thirty_codes() {
    beside_a_room(start(Limits::default()), |relay| {
        let is_wrong = |_: &_| refusal(relay, "BBB-BBB", "") == Some(Refusal::WrongCode);
        let answered = (0..100).take_while(is_wrong).count();
        assert!((30..40).contains(&answered), "{answered}");
    });
}

#[test]
fn names_cannot_be_tried_without_end_by_making_rooms_and_leaving_them() {
    beside_a_room(behind_proxy(Limits { new_rooms: THREE, ..Limits::default() }), |relay| {
        let join = |room| Client::open_from(relay, room, "192.0.2.1").unwrap().greet("hello r1");
        let kept = join("a").unwrap();
        for room in ["b", "c"] {
            join(room).unwrap().say("leave");
        }
        for room in ["d", "neighbours", ""] {
            assert_eq!(join(room).err(), Some(Refusal::TooManyGuesses));
        }
        let again = Client::open_from(relay, "a", "192.0.2.1").unwrap();
        assert_eq!(again.greet(&format!("hello r1 {}", kept.token)).unwrap().seat, 0);
        assert_eq!(refusal(relay, "d", "192.0.2.2"), None);
    });
}

#[test]
fn behind_a_proxy_guesses_count_against_the_last_forwarded_address_or_its_ipv6_network() {
    beside_a_room(behind_proxy(Limits { wrong_codes: THREE, ..Limits::default() }), |relay| {
        let guessers = [
            ["192.0.2.7, 192.0.2.1", "unknown,192.0.2.1", "::ffff:192.0.2.1", "192.0.2.1:5000"],
            ["2001:db8::1", "2001:db8::2", "2001:db8::f:0:0:3", "2001:db8::4"],
        ];
        for spellings in guessers {
            let [.., third, fourth] = spellings.map(|from| refusal(relay, "BBB-BBB", from));
            assert_eq!([third, fourth], [Refusal::WrongCode, Refusal::TooManyGuesses].map(Some));
        }
        for other in ["192.0.2.1, 192.0.2.7", "2001:db8:0:1::1"] {
            assert_eq!(refusal(relay, "BBB-BBB", other), Some(Refusal::WrongCode));
        }
    });
}
