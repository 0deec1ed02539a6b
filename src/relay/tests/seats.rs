//! Rooms, seats, and who is sent what.

use super::*;
use crate::net::room_code;

#[test]
fn the_root_makes_a_room_with_a_new_code_which_can_be_typed_loosely() {
    let relay = start(Limits::default());
    let [maker, other] = ["", "?x=1"].map(|path| Client::join(&relay, path));
    assert!(room_code::is_code(&maker.room) && maker.room != other.room, "{}", maker.room);
    assert!(maker.token.len() == 32 && maker.token != other.token);
    let friend = Client::join(&relay, &maker.room.to_lowercase().replace('-', ""));
    assert_eq!((friend.room, friend.seat), (maker.room, 1));
}

#[test]
fn a_name_makes_its_room_and_a_code_never_does() {
    let relay = start(Limits::default());
    assert_eq!(Client::join(&relay, "table-3").room, "TABLE-3");
    for room in ["KTX-PMR", "ktxpmr", "a/b", "%41", &"x".repeat(33)] {
        assert_eq!(Client::try_join(&relay, room).err(), Some(Refusal::WrongCode), "{room}");
    }
}

#[test]
fn another_release_is_refused_until_the_room_has_ended() {
    let relay = start(Limits::default());
    let mut maker = Client::join(&relay, "a");
    maker.hears("players 1 - 0");
    let other = || Client::open(&relay, "a").greet("hello r2");
    assert_eq!(other().err(), Some(Refusal::OtherRelease));
    maker.has_nothing_more();
    maker.say("leave");
    assert!(maker.next().is_close());
    other().unwrap().hears("players 1 - 0");
}

#[test]
fn newcomers_take_the_lowest_free_seat_until_the_room_is_full() {
    let relay = start(Limits::default());
    let mut all = Vec::from_iter((0..SEATS).map(|_| Client::join(&relay, "a")));
    assert!(all.iter().map(|it| it.seat).eq(0..SEATS));
    assert_eq!(Client::try_join(&relay, "a").err(), Some(Refusal::RoomFull));
    all[0].say("leave");
    all[5].skip_to("players - 2 32");
    let mut newcomer = Client::join(&relay, "a");
    assert_eq!(newcomer.seat, 0);
    newcomer.hears("players 35 2 32");
    all[5].hears("players 35 2 32");
}

#[test]
fn a_binary_message_goes_to_the_seat_that_it_names_and_says_where_it_is_from() {
    let relay = start(Limits::default());
    let mut all = [(); 4].map(|()| Client::join(&relay, "a"));
    all.iter_mut().for_each(|it| _ = it.skip_to("players 1 2 2"));
    let [first, second, watcher, last] = &mut all;
    first.reaches(second);
    second.reaches(last);
    watcher.reaches(first);
    second.send(&[9, 1]);
    second.send(&vec![WATCHERS; MAX_MESSAGE]);
    for each in [watcher, last] {
        each.gets(&[vec![1], vec![WATCHERS; MAX_MESSAGE - 1]].concat());
    }
    all.iter_mut().for_each(Client::has_nothing_more);
}

#[test]
fn a_players_seat_is_kept_for_their_token() {
    let relay = start(Limits::default());
    let [mut first, mut second] = pair(&relay, "");
    second.cut();
    first.hears("players 1 2? 0");
    first.send(&[1, 99]);
    let watcher = Client::join(&relay, &first.room);
    assert_eq!(watcher.seat, 2);
    first.hears("players 1 2? 1");
    for room in [&first.room, "elsewhere", "KTX-PMR", ""] {
        assert_eq!(Client::open(&relay, room).greet("hello r1 0f").err(), Some(Refusal::SeatLost));
    }
    let mut back = second.rejoin(&relay).unwrap();
    assert_eq!((back.seat, &back.token), (1, &second.token));
    back.hears("players 1 2 1");
    first.hears("players 1 2 1");
    first.reaches(&mut back);
}

#[test]
fn a_token_takes_its_seat_from_a_connection_that_seemed_alive() {
    let relay = start(Limits::default());
    let [mut first, mut old] = pair(&relay, "a");
    let mut new = old.rejoin(&relay).unwrap();
    first.hears("players 1 2 0");
    old.send(&[0, 99]);
    old.say("leave");
    assert!(old.next().is_close());
    old.socket.flush().unwrap();
    read_to_close(old.socket.get_mut());
    new.reaches(&mut first);
    first.has_nothing_more();
}

#[test]
fn a_kept_seat_is_freed_in_time_and_a_room_ends_with_its_last_seat() {
    let relay = start(Limits { seat_kept: Duration::from_millis(200), ..Limits::default() });
    let [mut first, mut second] = pair(&relay, "");
    let cut_at = Instant::now();
    second.cut();
    first.hears("players 1 2? 0");
    first.hears("players 1 - 0");
    assert!(cut_at.elapsed() >= Duration::from_millis(200));
    assert_eq!(second.rejoin(&relay).err(), Some(Refusal::SeatLost));
    first.cut();
    let refusal = || Client::open(&relay, &first.room).greet("hello r2").err();
    eventually(|| refusal().filter(|&why| why == Refusal::WrongCode));
}

#[test]
fn a_watchers_seat_is_not_kept() {
    let relay = start(Limits::default());
    let [mut first, _second] = pair(&relay, "a");
    let mut watcher = Client::join(&relay, "a");
    first.hears("players 1 2 1");
    watcher.cut();
    first.hears("players 1 2 0");
    assert_eq!(watcher.rejoin(&relay).err(), Some(Refusal::SeatLost));
}

#[test]
fn a_relay_that_is_stopped_first_passes_on_what_it_was_sent() {
    let relay = start(Limits::default());
    let address = relay.address();
    let [mut host, mut guest] = pair(&relay, "a");
    host.send(&[1, 5]);
    host.say("leave");
    drop(relay);
    guest.gets(&[0, 5]);
    guest.hears("players - 2 0");
    assert!(guest.next().is_close());
    // The game's menu can host again at once.
    assert_eq!(Relay::start_with(address, Options::default()).unwrap().address(), address);
}
