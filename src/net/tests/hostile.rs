//! Another client that is not a Mothloom at all.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::content::Source;
use crate::net::connection::Connection;
use crate::net::packet_check::{Body, PacketCheck, Verdict};
use crate::net::peer_message::{PeerMessage, Status};
use crate::net::prediction::{Prediction, WINDOW};
use crate::net::rollback::Rollback;
use crate::net::{Parting, Wait};

fn stranger(relay: &MockRelay) -> Connection {
    let address = RoomAddress::parse("ws://relay/room", None).unwrap();
    Connection::open(std::rc::Rc::new(relay.network()), address)
}

/// Why the second player leaves a room whose first offers `feed`.
fn answer_to(feed: &[u8]) -> String {
    let mut table = Table { relay: MockRelay::new(0), clients: Vec::new() };
    let mut first = stranger(&table.relay);
    table.join(level("dusk-1")).wait(2);
    let status = Status { game: 1, activity: Activity::Ready, ..Status::default() };
    let parts = feed.chunks(10_000).scan(0, |start, it| {
        Some((std::mem::replace(start, *start + it.len() as u32), it.to_vec()))
    });
    for part in [Default::default()].into_iter().chain(parts) {
        first.send(1, &PeerMessage { status, packets: Vec::new(), part }.encode());
        table.wait(1);
    }
    assert!(table.clients[0].game.is_none());
    table.clients[0].room.failure().expect("it has left").to_owned()
}

fn with_length(proposal: &[u8]) -> Vec<u8> {
    [&(proposal.len() as u32).to_le_bytes(), proposal].concat()
}

fn replay_of(setup: &Setup) -> Vec<u8> {
    ReplayRecorder::default().replay(&Game::new(setup)).encode()
}

#[test]
fn a_hostile_pack_is_refused_with_its_cause() {
    let with_text = |text: &str| {
        let mut setup = level("dusk-1");
        std::sync::Arc::make_mut(&mut setup.levels[0]).source = Source::new("x.toml", text);
        replay_of(&setup)
    };
    let sound = replay_of(&level("dusk-1"));
    for (names, replay, cause) in [
        ("\n\n", b"PK\x03\x04".to_vec(), "is not a Mothloom replay"),
        ("\n\n", sound[..sound.len() - 1].to_vec(), "cut short"),
        ("\n\n", with_text("[[cast]]\nmoths = '?'"), "carries a bad file"),
        ("\n\n", with_text(&" ".repeat(20 << 20)), "unpacks to more than the limit"),
        ("\n\n", replay_of(&Setup { players: 1, ..level("dusk-1") }), "not a new game for two"),
        ("a\u{1b}[2J\nb\n", sound.clone(), "no proper name"),
        (&format!("{}\nb\n", "a".repeat(256)), sound.clone(), "no proper name"),
    ] {
        let answer = answer_to(&with_length(&[names.as_bytes(), &replay].concat()));
        assert!(answer.contains(cause), "{answer}");
    }
    // From its length alone, before any of it has come.
    assert!(answer_to(&(4_u32 << 20 | 1).to_le_bytes()).contains("limit of 4 MiB"));
    // Ticks that nobody played.
    let with_ticks = [with_length(&[b"\n\n", &*sound].concat()), vec![0; 9]].concat();
    assert_eq!(answer_to(&with_ticks), Parting::Nonsense.to_string());
}

#[test]
fn a_second_player_who_sends_garbage_is_dropped() {
    let mut table = Table::new(level("dusk-1"), 0);
    let mut second = stranger(&table.relay);
    second.send(0, &[0xff; 40]);
    assert_eq!(table.wait(2).clients[0].room.wait(), Some(Wait::FriendDropped));
    drop(second);
    table.wait(2).join(level("dusk-2")).until(|it| it.clients[1].game.is_some()).ends_alike();
}

#[test]
fn a_watcher_can_neither_steer_nor_stop_a_game_nor_make_the_leader_flood_the_relay() {
    let mut table = Table::playing(Setup { practice: true, ..level("dawn-6") }, 0);
    let (mut watcher, before) = (stranger(&table.relay), table.clients[0].network.traffic());
    let asks = Status {
        game: 1 << 16 | 1,
        wants_more: true,
        activity: Activity::Paused,
        ..Status::default()
    };
    for _ in 0..10 * SECOND {
        for _ in 0..20 {
            watcher.send(
                0,
                &PeerMessage { status: asks, packets: vec![vec![9; 9]], part: (0, vec![1]) }
                    .encode(),
            );
            watcher.send(1, &[0xff; 40]);
        }
        assert!(table.wait(1).clients.iter().all(|it| it.step != Step::Waited));
    }
    let after = table.clients[0].network.traffic();
    assert!((300..1000).contains(&(after.messages_sent - before.messages_sent)));
    assert!((100 << 10..3000 << 10).contains(&(after.bytes_sent - before.bytes_sent)));
}

#[test]
fn checksums_that_ggrs_would_hoard_never_reach_it() {
    let judge = |frame| {
        let packet = bincode::serialize(&(1_u16, Body::ChecksumReport(0, frame))).unwrap();
        PacketCheck::default().judge(&packet, 36_000)
    };
    assert_eq!([36_000, 35_970].map(judge), [Verdict::Sound, Verdict::Sound]);
    assert_eq!([35_999, 36_060].map(judge), [Verdict::Impossible, Verdict::Impossible]);
    assert_eq!([30, i32::MIN].map(judge), [Verdict::Stale, Verdict::Stale]);
}

/// Two sessions that have met, and the first's game.
fn sessions() -> ([Rollback; 2], Prediction) {
    let mut pair = [0, 1].map(Rollback::start);
    while !pair.iter().all(Rollback::is_running) {
        for from in 0..2 {
            pair[from].poll().unwrap();
            pair[from].take_packets().iter().for_each(|it| pair[1 - from].receive(it).unwrap());
        }
    }
    (pair, Prediction::new(&level("dusk-1"), 30))
}

/// Frames are counted from the game's, so that many packets are nearly right.
fn bodies() -> impl Strategy<Value = Body> {
    let frame = || prop_oneof![8 => -30..30, 1 => any::<i32>()];
    let honest =
        vec(0..16_u8, 0..30).prop_map(|it| it.iter().flat_map(|&it| [6, 1, 0, it]).collect());
    let compressed = prop_oneof![4 => honest, 1 => vec(any::<u8>(), 0..12)];
    let player = || (prop::bool::weighted(0.01), frame());
    let input = (vec(player(), 2), prop::bool::weighted(0.01), frame(), frame(), compressed);
    prop_oneof![
        9 => input.prop_map(|(players, disconnects, start, acknowledges, compressed)| {
            Body::Input { players, disconnects, start, acknowledges, compressed }
        }),
        1 => frame().prop_map(Body::InputAck),
        1 => any::<(i16, u128)>().prop_map(|(ahead, time)| Body::QualityReport(ahead, time)),
        1 => prop_oneof![0..3000_u128, any::<u128>()].prop_map(Body::QualityReply),
        1 => (any::<u128>(), frame()).prop_map(|(sum, frame)| Body::ChecksumReport(sum, frame)),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 200, failure_persistence: None, rng_seed: RngSeed::Fixed(13), ..Config::default() })]

    #[test]
    fn no_packet_makes_ggrs_panic_or_run_past_its_window(bodies in vec((bodies(), 0..12), 1..60)) {
        let ([mut ours, mut theirs], mut prediction) = sessions();
        theirs.advance(Buttons::NONE, &mut Prediction::new(&level("dusk-1"), 30), drop);
        let session: u16 = bincode::deserialize(&theirs.take_packets()[0]).unwrap();
        let mut confirmed = 0;
        for (mut body, ticks) in bodies {
            if let Body::Input { start, acknowledges, .. } = &mut body {
                (*start, *acknowledges) = (start.saturating_add(confirmed), acknowledges.saturating_add(confirmed));
            }
            // One that is refused never reaches ggrs, and so the next can be tried all the same.
            let _refused = (ours.receive(&bincode::serialize(&(session, body)).unwrap()), ours.poll());
            (0..ticks).for_each(|_| ours.advance(Buttons::NONE, &mut prediction, |_| confirmed += 1));
            prop_assert!(prediction.frame() - confirmed <= WINDOW as i32);
        }
    }
}
