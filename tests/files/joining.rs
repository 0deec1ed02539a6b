//! `simulate --join`, against a real relay on loopback.

use std::fs;
use std::io::Read;
use std::net::{TcpListener, TcpStream};
use std::process::Command;

use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use super::process::{Process, Relay, next_line};
use super::{PROGRAM, assert_says, both_streams, run};

impl Process {
    fn in_folder(folder: &std::path::Path, line: &str) -> Self {
        let words = line.split(' ').map(|word| word.replace('_', " "));
        Self::start(Command::new(PROGRAM).current_dir(folder).args(words))
    }

    /// The link that the first in a room prints.
    fn link(&mut self) -> String {
        let line = next_line(self.0.stderr.as_mut().unwrap());
        line.strip_prefix("Waiting for a friend to join: ").expect(&line).to_owned()
    }

    /// Standard output, standard error and the status.
    fn finish(mut self) -> (String, String, Option<i32>) {
        let (mut out, mut error) = Default::default();
        self.0.stdout.as_mut().unwrap().read_to_string(&mut out).unwrap();
        self.0.stderr.as_mut().unwrap().read_to_string(&mut error).unwrap();
        (out, error, self.0.wait().unwrap().code())
    }
}

/// A relay, its `ws://` address, and a folder to work in.
fn relay() -> (Relay, String, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let relay = Relay::start(Command::new(PROGRAM).current_dir(&folder));
    let address = format!("ws://{}/", relay.address);
    (relay, address, folder)
}

#[test]
fn two_bots_and_a_watcher_give_one_line_and_one_replay_of_the_first_players_pack() {
    let (_relay, address, folder) = relay();
    run(&folder, "new-pack mine", 0);
    let start =
        |words: String| Process::in_folder(folder.path(), &format!("simulate --json {words}"));
    let mut first =
        start(format!("--join {address} --pack mine --seed 5 --record 1 --max-ticks 9000"));
    let link = first.link();
    // Whichever of these comes second plays, and the other watches.
    let others = [2, 3]
        .map(|it| start(format!("--join {link} --level dawn-1 --record {it} --max-ticks 240")));
    let (line, _, status) = first.finish();
    assert_eq!(status, Some(0));
    assert_says(&line, "\"seed\":5,\"outcome\":\"stopped\",\"ticks\":240,");
    for (other, file) in others.into_iter().zip(["2", "3"]) {
        assert_eq!(other.finish().0, line);
        assert_eq!(
            fs::read(folder.path().join(file)).unwrap(),
            fs::read(folder.path().join("1")).unwrap()
        );
    }
    assert_eq!(run(&folder, "replay 2 --verify --json", 0), line);
}

#[cfg(unix)]
#[test]
fn a_program_takes_a_seat_and_when_it_fails_the_other_player_goes_on_alone() {
    let (_relay, address, folder) = relay();
    let script =
        "n=0; while read -r line; do n=$((n + 1)); [ $n = 60 ] && echo jump || echo throw; done";
    fs::write(folder.path().join("bot.sh"), script).unwrap();
    let start = |words: &str| {
        Process::in_folder(folder.path(), &format!("simulate --json --join {address}a {words}"))
    };
    let mut first = start("--level dusk-1 --max-ticks 180");
    first.link();
    let (out, error, status) = start("--bot-command sh_bot.sh").finish();
    assert_eq!((&*out, status), ("", Some(1)));
    ["tick", "jump"].iter().for_each(|it| assert_says(&error, it));
    let (line, error, status) = first.finish();
    assert_says(&error, "the other player has left; playing on alone");
    assert!(line.contains("\"ticks\":180,") && status == Some(0), "{line}");
}

#[test]
fn a_watcher_who_cannot_see_the_end_prints_no_line() {
    let (_relay, address, folder) = relay();
    let start = || {
        Process::in_folder(folder.path(), &format!("simulate --join {address}a --trace --practice"))
    };
    let (mut first, has_begun) =
        (start(), |it: &mut Process| next_line(it.0.stdout.as_mut().unwrap()));
    first.link();
    let mut second = start();
    has_begun(&mut second);
    let mut watcher = start();
    has_begun(&mut watcher);
    // Its trace is no longer read, which is its sign to go.
    drop(first.0.stdout.take());
    let (out, error, status) = watcher.finish();
    assert_says(&error, "could not be watched to its end");
    assert!(status == Some(1) && !out.contains("checksum"));
}

fn take_seat(url: &str, hello: &str) -> WebSocket<MaybeTlsStream<TcpStream>> {
    let mut socket = tungstenite::connect(url).unwrap().0;
    socket.send(Message::text(hello)).unwrap();
    while !socket.read().unwrap().to_text().is_ok_and(|it| it.starts_with("joined")) {}
    socket
}

#[test]
fn a_room_that_cannot_be_joined_says_why() {
    let (relay, address, folder) = relay();
    let refusal = |url: &str| run(&folder, &format!("simulate --join {url}"), 1);
    assert_says(&refusal(&format!("{address}ktx-pmr")), "no room has that code");
    let _older = take_seat(&format!("{address}old"), "hello 0.0.1");
    assert_says(&refusal(&format!("{address}old")), "a different release of Mothloom");

    // Something else that speaks WebSocket, which also learns this release's hello.
    let other = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("ws://{}/a", other.local_addr().unwrap());
    let server = std::thread::spawn(move || {
        let mut socket = tungstenite::accept(other.accept().unwrap().0).unwrap();
        socket.send(Message::text("welcome")).unwrap();
        (socket.read().unwrap().into_text().unwrap(), socket)
    });
    assert_says(&refusal(&url), "is not a Mothloom relay");
    let hello = server.join().unwrap().0;
    let _crowd = Vec::from_iter((0..34).map(|_| take_seat(&format!("{address}full"), &hello)));
    assert_says(&refusal(&format!("{address}full")), "that room is full");

    drop(relay);
    assert_says(&refusal(&format!("{address}a")), &format!("cannot reach a relay at {address}"));
}

#[test]
fn an_address_that_is_no_room_is_wrong_usage() {
    let folder = tempfile::tempdir().unwrap();
    for (words, cause) in [
        ("simulate --join ftp://127.0.0.1/a", "does not say where the room is"),
        ("play --join ws://127.0.0.1:1/a.b", "is no room"),
        ("simulate --join ws://127.0.0.1:1/a --runs 2", "cannot be used with"),
    ] {
        assert_says(&both_streams(&folder, words, 2)[1], cause);
    }
}
