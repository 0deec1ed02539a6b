//! `mothloom serve` as a process. Its rooms and limits are tested in `src/relay`.

use std::fs;
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::Command;

use tungstenite::WebSocket;
use tungstenite::protocol::WebSocketConfig;

use super::process::{Process, Relay, next_line};
use super::*;

impl Relay {
    #[cfg(unix)]
    fn under(ulimit: &str) -> Self {
        let script = format!(r#"ulimit {ulimit} && exec "$0" "$@""#);
        Self::start(Command::new("sh").args(["-c", &script, PROGRAM]))
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        // The time limit is only there so that a hang fails.
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream
    }

    fn page(&self) -> String {
        let (mut stream, mut page) = (self.connect(), String::new());
        stream.write_all(b"GET /?join=A HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut page).unwrap();
        page
    }

    fn join(&self, room: usize, stream: TcpStream) -> WebSocket<TcpStream> {
        let url = format!("ws://{}/room-{room}", self.address);
        let config = Some(WebSocketConfig::default().read_buffer_size(1024));
        let (mut socket, _) = tungstenite::client::client_with_config(url, stream, config).unwrap();
        socket.send("hello r1".into()).unwrap();
        assert_says(socket.read().unwrap().to_text().unwrap(), &format!("joined ROOM-{room} "));
        socket
    }
}

#[test]
fn the_rooms_and_the_web_build_in_the_working_folder_are_on_one_port() {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("target/site");
    fs::create_dir_all(&site).unwrap();
    fs::write(site.join("index.html"), "<title>Mothloom here</title>").unwrap();
    fs::write(site.join("mothloom-files.txt"), "index.html").unwrap();
    let server = Relay::start(Command::new(PROGRAM).current_dir(&folder));
    assert_says(&server.page(), "<title>Mothloom here</title>");
    server.join(1, server.connect());
}

#[test]
fn with_no_web_build_it_says_so_and_does_not_serve_another_site_instead() {
    // On the program's file system, and too deep to find a web build in `target`.
    let folder = tempfile::tempdir_in(Path::new(PROGRAM).parent().unwrap()).unwrap();
    let program = folder.path().join(Path::new(PROGRAM).file_name().unwrap());
    fs::hard_link(PROGRAM, &program).unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    fs::write(folder.path().join("site/index.html"), "My diary about Mothloom").unwrap();
    let mut server = Relay::start(Command::new(program).current_dir(&folder));
    assert_says(&next_line(server.process.0.stderr.take().unwrap()), "No web build was found");
    assert_says(&server.page(), "scripts/web --build");
}

#[test]
fn wildcard_listener_prints_an_address_of_this_machine() {
    let mut server = Process::start(Command::new(PROGRAM).args(["serve", "--listen", "0.0.0.0:0"]));
    let line = next_line(server.0.stdout.as_mut().unwrap());
    let address: SocketAddr =
        line.trim_start_matches("http://").trim_end_matches('/').parse().unwrap();
    let interfaces = if_addrs::get_if_addrs().unwrap();
    assert!(interfaces.iter().any(|interface| interface.ip() == address.ip()), "{line}");
}

#[test]
fn a_relay_that_cannot_start_says_why() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let said = run(ROOT, &format!("serve --listen {address}"), 1);
    assert_says(&said, &format!("cannot listen on {address}: that port is in use"));
    let said = run(ROOT, "serve --listen 127.0.0.1:0 --site src", 1);
    assert_says(&said, "src: is not a web build");
    assert_says(&run(ROOT, "serve --listen 8600", 2), "--listen <ADDRESS:PORT>");
}

#[cfg(unix)]
#[test]
fn five_hundred_rooms_open_at_once_from_one_address_under_a_low_limit_on_files() {
    rlimit::increase_nofile_limit(2048).unwrap();
    let server = Relay::under("-S -n 256");
    let streams = Vec::from_iter((0..1000).map(|_| server.connect()));
    let mut all = Vec::from_iter((0..).zip(streams).map(|(at, it)| server.join(at / 2, it)));
    for (room, pair) in all.chunks_mut(2).enumerate() {
        let [high, low] = (room as u16).to_be_bytes();
        pair[0].send(vec![1, high, low].into()).unwrap();
        let heard = std::iter::repeat_with(|| pair[1].read().unwrap()).find(|it| it.is_binary());
        assert_eq!(heard, Some(vec![0, high, low].into()));
    }
}

#[cfg(unix)]
#[test]
fn a_relay_that_runs_out_of_files_goes_on() {
    let server = Relay::under("-n 32");
    let mut seated = server.join(1, server.connect());
    let crowd = Vec::from_iter((0..60).map(|_| server.connect()));
    let late = server.connect();
    seated.send("ping".into()).unwrap();
    while seated.read().unwrap() != "pong".into() {}
    drop(crowd);
    server.join(1, late);
}
