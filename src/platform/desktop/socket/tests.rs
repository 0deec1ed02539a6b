//! The socket against a real relay, and against servers that are not one. All are on loopback.

use std::io::{Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::Command;

use rcgen::{CertifiedKey, KeyPair};
use rustls::pki_types::PrivateKeyDer;
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;

use super::*;
use crate::net::protocol::MAX_MESSAGE;
use crate::relay::{Limits, Options, Relay};

fn text(words: &str) -> Message {
    Message::Text(words.to_owned())
}

fn start(limits: Limits) -> Relay {
    let options = Options { limits, ..Options::default() };
    Relay::start_with((Ipv4Addr::LOCALHOST, 0).into(), options).unwrap()
}

#[track_caller]
fn next(socket: &mut dyn Socket) -> SocketEvent {
    // The limit is only there so that a hang fails.
    for _ in 0..20_000 {
        match socket.receive() {
            Some(event) => return event,
            None => thread::sleep(Duration::from_millis(1)),
        }
    }
    panic!("nothing came");
}

#[track_caller]
fn skip_to(socket: &mut dyn Socket, words: &str) {
    loop {
        match next(socket) {
            SocketEvent::Received(message) if message == text(words) => return,
            SocketEvent::Received(_) => {}
            SocketEvent::Closed(cause) => panic!("{cause}"),
        }
    }
}

fn pair(relay: &Relay) -> [Box<dyn Socket>; 2] {
    // The name may also stand for ::1, where nothing listens.
    let url = format!("ws://localhost:{}/a", relay.address().port());
    let [mut first, second] = ["players 1 - 0", "players 1 2 0"].map(|players| {
        let mut socket = connect(&url);
        socket.send(text("hello r1"));
        skip_to(&mut *socket, players);
        socket
    });
    skip_to(&mut *first, "players 1 2 0");
    [first, second]
}

/// The address of a server that does `act` with one connection, and then waits for it to end.
fn server(act: impl FnOnce(&TcpStream) + Send + 'static) -> String {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        act(&stream);
        let _ = stream.read_to_end(&mut Vec::new());
    });
    address
}

fn answering(answer: &'static str) -> String {
    server(move |mut stream| {
        assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
        stream.write_all(answer.as_bytes()).unwrap();
    })
}

#[track_caller]
fn assert_closes(mut socket: Box<dyn Socket>, cause: &str) {
    assert_eq!(next(&mut *socket), SocketEvent::Closed(cause.to_owned()));
    socket.send(text("ping"));
    assert_eq!(socket.receive(), None);
}

#[test]
fn what_is_sent_just_before_a_drop_arrives_though_the_relay_is_stopped_too() {
    let relay = start(Limits::default());
    let [mut first, mut second] = pair(&relay);
    first.send(Message::Binary(vec![1; MAX_MESSAGE]));
    first.send(text("leave"));
    drop(first);
    wait_until_sent();
    drop(relay);
    let sent = Message::Binary([vec![0], vec![1; MAX_MESSAGE - 1]].concat());
    assert_eq!(next(&mut *second), SocketEvent::Received(sent));
    skip_to(&mut *second, "players - 2 0");
    assert_closes(second, "the relay closed the link");
}

#[test]
fn a_socket_that_the_game_leaves_alone_stays_open() {
    let silence = Duration::from_millis(1200);
    let relay = start(Limits { silence, ..Limits::default() });
    let [mut first, mut second] = pair(&relay);
    thread::sleep(silence * 3 / 2);
    first.send(Message::Binary(vec![1, 7]));
    assert_eq!(next(&mut *second), SocketEvent::Received(Message::Binary(vec![0, 7])));
}

#[test]
fn a_refusal_is_received_before_the_close() {
    let relay = start(Limits::default());
    let mut socket = connect(&format!("ws://{}/KTX-PMR", relay.address()));
    socket.send(text("hello r1"));
    assert_eq!(next(&mut *socket), SocketEvent::Received(text("refused wrong-code")));
    assert_closes(socket, "the relay closed the link");
}

#[test]
fn a_socket_that_cannot_be_opened_says_why() {
    for url in ["", "http://127.0.0.1/", "ws://", "ws://a b/", "ws://127.0.0.1:99999/a"] {
        assert_closes(connect(url), "that is not a ws:// or wss:// address");
    }
    // The port is held, so that no other test's server can have it.
    let unused = tokio::net::TcpSocket::new_v4().unwrap();
    unused.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let ws = |address: String| connect(&format!("ws://{address}/"));
    assert_closes(ws(unused.local_addr().unwrap().to_string()), "nothing is listening there");
    for answer in ["HTTP/1.1 200 OK\r\n\r\n", "220 mail\r\n"] {
        assert_closes(ws(answering(answer)), "it is not a Mothloom relay");
    }
    let proxy = answering("HTTP/1.1 502 Bad Gateway\r\n\r\n");
    assert_closes(ws(proxy), "its proxy answers, but the relay behind that does not");
    let silent = format!("ws://{}/", server(|_| {}));
    assert_closes(connect_within(&silent, Duration::from_millis(100)), "it does not answer");
}

#[test]
fn a_relay_cannot_send_a_huge_message() {
    let address = server(|stream| {
        let _ = tungstenite::accept(stream).unwrap().send(vec![0; MAX_MESSAGE + 1].into());
    });
    assert_closes(connect(&format!("ws://{address}/")), "it sent a message that is too large");
}

#[test]
fn a_flood_that_the_game_does_not_read_is_bounded_and_its_last_text_is_kept() {
    let (done, flooded) = mpsc::channel();
    let address = server(move |stream| {
        let mut relay = tungstenite::accept(stream).unwrap();
        (0..500).for_each(|_| relay.send(vec![0; MAX_MESSAGE].into()).unwrap());
        relay.send("players 1 - 0".into()).unwrap();
        relay.send(Frame::Ping(Default::default())).unwrap();
        done.send(relay.read().unwrap().is_pong()).unwrap();
    });
    let mut socket = connect(&format!("ws://{address}/"));
    assert_eq!(flooded.recv_timeout(Duration::from_secs(20)), Ok(true));
    let events = Vec::from_iter(std::iter::from_fn(|| socket.receive()));
    assert!((90..=QUEUE / MAX_MESSAGE + 1).contains(&events.len()), "{}", events.len());
    assert_eq!(events.last(), Some(&SocketEvent::Received(text("players 1 - 0"))));
}

/// Ends TLS for `relay` with `key`, until the runtime is dropped. Gives its port.
fn tls_proxy(runtime: &Runtime, relay: &Relay, key: &CertifiedKey<KeyPair>) -> u16 {
    let private = PrivateKeyDer::Pkcs8(key.signing_key.serialize_der().into());
    #[allow(deprecated, reason = "so is every way to ask for ring, which the game has")]
    let config = rustls::ServerConfig::builder().with_no_client_auth();
    let config = config.with_single_cert(vec![key.cert.der().clone()], private).unwrap();
    let (acceptor, relay) = (TlsAcceptor::from(Arc::new(config)), relay.address());
    let listener = runtime.block_on(tokio::net::TcpListener::bind("127.0.0.1:0")).unwrap();
    let port = listener.local_addr().unwrap().port();
    runtime.spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            if let Ok(mut outside) = acceptor.accept(stream).await {
                let mut inside = tokio::net::TcpStream::connect(relay).await.unwrap();
                let _ = tokio::io::copy_bidirectional(&mut outside, &mut inside).await;
            }
        }
    });
    port
}

/// The roots come from the environment, so this test runs itself again to be the client.
#[test]
fn wss_works_with_a_trusted_certificate_for_that_name_and_with_no_other() {
    const URL: &str = "MOTHLOOM_TEST_URL";
    if let Ok(url) = std::env::var(URL) {
        let mut socket = connect(&url);
        socket.send(text("hello r1"));
        return println!("{:?}", next(&mut *socket));
    }
    let relay = start(Limits::default());
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let keys = [(); 2].map(|()| rcgen::generate_simple_self_signed(["localhost".into()]).unwrap());
    let [trusted, other] = keys.each_ref().map(|key| tls_proxy(&runtime, &relay, key));
    let mut parameters = rcgen::CertificateParams::new(["localhost".into()]).unwrap();
    parameters.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
    let signing_key = KeyPair::generate().unwrap();
    let ca_key = CertifiedKey { cert: parameters.self_signed(&signing_key).unwrap(), signing_key };
    let ca_port = tls_proxy(&runtime, &relay, &ca_key);
    let roots = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&roots, keys[0].cert.pem() + &ca_key.cert.pem()).unwrap();
    let plain = relay.address();
    for (url, wanted) in [
        (format!("wss://localhost:{trusted}/a"), "joined A 0"),
        (format!("wss://127.0.0.1:{trusted}/a"), "its certificate is for another name"),
        (format!("wss://localhost:{other}/a"), "its certificate is not trusted"),
        (format!("wss://localhost:{ca_port}/a"), "its certificate has CA:TRUE"),
        (format!("wss://{plain}/a"), "it does not speak TLS"),
    ] {
        let mut client = Command::new(std::env::current_exe().unwrap());
        client.args(["socket::tests::wss_works", "--nocapture"]);
        client.env(URL, url).env("SSL_CERT_FILE", roots.path());
        let done = runtime.block_on(runtime.spawn_blocking(move || client.output().unwrap()));
        let said = String::from_utf8(done.unwrap().stdout).unwrap();
        assert!(said.contains(wanted), "{wanted:?} is not in: {said}");
    }
}
