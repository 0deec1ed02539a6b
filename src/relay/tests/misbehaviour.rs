//! Garbage, floods, and messages that are huge or slow.

use super::*;

/// A frame's first byte, and its payload of under 126 bytes, with a mask that changes nothing.
fn frame(first: u8, payload: &[u8]) -> Vec<u8> {
    [&[first, 0x80 | payload.len() as u8, 0, 0, 0, 0], payload].concat()
}

/// Holds that a player who sends `bytes` is dropped, and loses their seat at once.
fn drops_player(relay: &Relay, bytes: &[u8], why: Refusal) {
    let [mut honest, mut other] = pair(relay, "");
    let mut stream = other.socket.get_ref().try_clone().unwrap();
    thread::scope(|scope| {
        // The relay stops reading part of the way through.
        scope.spawn(|| stream.write_all(bytes));
        other.is_dropped_for(why);
        other.cut();
    });
    honest.skip_to("players 1 - 0");
    honest.has_nothing_more();
}

#[test]
fn garbage_in_place_of_a_hello_is_refused() {
    beside_a_room(start(Limits::default()), |relay| {
        let long = format!("hello {}", "r".repeat(65));
        for hello in ["", "ping", "leave", "hello", "hello ", "hello a b c", &long] {
            assert_eq!(Client::open(relay, "a").greet(hello).err(), Some(Refusal::Garbage));
        }
        let mut client = Client::open(relay, "neighbours");
        client.send(&[0, 1]);
        client.is_dropped_for(Refusal::Garbage);
        let mut stream = tcp(relay);
        stream.write_all(b"\x16\x03\x01 \xff\r\n\r\n").unwrap();
        assert!(read_to_close(&mut stream).starts_with("HTTP/1.1 400"));
    });
}

#[test]
fn a_player_who_sends_garbage_is_dropped() {
    beside_a_room(start(Limits::default()), |relay| {
        let texts = [&b"what"[..], b"hello r1", b"\xff\xfe"].map(|it| frame(0x81, it));
        let binaries = [&[][..], &[SEATS], &[254, 0]].map(|it| frame(0x82, it));
        let frames = [vec![0x82, 1, 0], frame(0x83, b""), frame(0xc2, b"\0"), frame(0x80, b"")];
        for bytes in texts.iter().chain(&binaries).chain(&frames) {
            drops_player(relay, bytes, Refusal::Garbage);
        }
    });
}

#[test]
fn a_watcher_may_send_only_to_the_players_and_only_a_little() {
    beside_a_room(start(Limits::default()), |relay| {
        let [mut player, _other] = pair(relay, "a");
        let cases = [
            (vec![3], 1, Refusal::Garbage),
            (vec![WATCHERS], 1, Refusal::Garbage),
            (vec![0], 1500, Refusal::Flood),
            (vec![0; 16 << 10], 9, Refusal::Flood),
        ];
        for (message, times, why) in cases {
            let mut watcher = Client::join(relay, "a");
            (0..times).for_each(|_| watcher.socket.write(message.clone().into()).unwrap());
            watcher.socket.flush().unwrap();
            watcher.is_dropped_for(why);
            player.skip_to("players 1 2 0");
        }
        player.has_nothing_more();
    });
}

#[test]
fn a_flood_of_any_kind_of_frame_is_dropped() {
    beside_a_room(start(Limits::default()), |relay| {
        for one in [frame(0x81, b"ping"), frame(0x82, &[0, 1]), frame(0x89, b""), frame(0x8a, b"")]
        {
            drops_player(relay, &one.repeat(20_000), Refusal::Flood);
        }
        let large = [&[0x82, 0xfe, 0x40, 0, 0, 0, 0, 0][..], &[0; 0x4000]].concat();
        drops_player(relay, &large.repeat(1000), Refusal::Flood);
    });
}

#[test]
fn a_flood_of_empty_pieces_that_never_make_a_message_is_dropped() {
    let mut limits = Limits::default();
    limits.player.bytes = allowance::Rate { burst: 100_000, per_second: 20_000.0 };
    beside_a_room(start(limits), |relay| {
        let pieces = [frame(0x02, &[0]), frame(0x00, b"").repeat(100_000)].concat();
        drops_player(relay, &pieces, Refusal::Flood);
    });
}

#[test]
fn what_honest_clients_queued_in_a_stall_is_no_flood() {
    beside_a_room(start(Limits::default()), |relay| {
        let [mut first, _second] = pair(relay, "a");
        let mut watcher = Client::join(relay, "a");
        (0..50).for_each(|_| first.send(&vec![1; MAX_MESSAGE]));
        (0..3000).for_each(|_| first.send(&[1; 200]));
        (0..300).for_each(|_| watcher.send(&[1; 200]));
        for client in [&mut first, &mut watcher] {
            client.hears("players 1 2 1");
            client.has_nothing_more();
        }
    });
}

#[test]
fn a_huge_message_is_refused_before_it_has_arrived() {
    beside_a_room(start(Limits::default()), |relay| {
        for length in [MAX_MESSAGE as u64 + 1, 1 << 40, u64::MAX] {
            let head = [&[0x82, 0xff][..], &length.to_be_bytes(), &[0; 4]].concat();
            drops_player(relay, &head, Refusal::TooLarge);
        }
        let pieces = [frame(0x02, &[0]), frame(0x00, &[0; 100]).repeat(300)].concat();
        drops_player(relay, &pieces, Refusal::TooLarge);

        let mut stream = tcp(relay);
        let _ = write!(stream, "GET / HTTP/1.1\r\nX: {}", "x".repeat(limits::MAX_HEAD));
        assert!(read_to_close(&mut stream).starts_with("HTTP/1.1 431"));
    });
}

#[test]
fn a_slow_request_or_hello_is_dropped_though_it_keeps_sending() {
    let limits = Limits { greeting: Duration::from_secs(1), ..Limits::default() };
    beside_a_room(start(limits), |relay| {
        let (mut silent, mut slow) = (tcp(relay), tcp(relay));
        let [mut mute, mut pinging] = ["a", "b"].map(|room| Client::open(relay, room));
        slow.write_all(b"GET / HTTP/1.1\r\nX: ").unwrap();
        eventually(|| {
            pinging.write_raw(&frame(0x89, b""));
            slow.write_all(b"x").err()
        });
        read_to_close(&mut silent);
        mute.is_dropped_for(Refusal::TooSlow);
        pinging.is_dropped_for(Refusal::TooSlow);
    });
}
