//! What the relay adds to a message's journey, with 500 rooms on one core. Linux only.
//!
//!     cargo bench --bench relay               20 seconds for each way
//!     cargo bench --bench relay -- SECONDS
//!
//! The clients are all on core 1. They send the same messages straight to each other, through a
//! bare TCP forwarder on core 0, and through `mothloom serve` on core 0. That is done twice: with
//! what real games send, and with the most that a game can.

#[path = "../../tests/common/process.rs"]
mod process;
mod traffic;

use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use tungstenite::Message;
use tungstenite::protocol::{Role, WebSocketConfig};

use self::process::Relay;
use self::traffic::{Script, Sent};

const PROGRAM: &str = env!("CARGO_BIN_EXE_mothloom");
const ROOMS: usize = 500;
const CLIENTS: usize = 2 * ROOMS;
/// A message has room for the seat that it is for, and the time at which it was sent.
const SMALLEST: usize = 17;
/// A message that is this much later than the end is counted as lost.
const LATE: Duration = Duration::from_secs(5);

type Socket = WebSocketStream<TcpStream>;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(4 * CLIENTS as u64).unwrap();
    let seconds = match env::args().skip(1).find(|word| word != "--bench").as_deref() {
        Some("serve") => return forward().await,
        Some(seconds) => seconds.parse().expect("give a number of seconds"),
        None => 20,
    };
    let real_games = traffic::of_real_games(seconds);
    let mut pin = Command::new("taskset");
    pin.args(["-pc", "1", &std::process::id().to_string()]);
    assert!(pin.output().unwrap().status.success());
    compare("What real games send", &real_games).await;
    compare("A message in every tick", &traffic::every_tick(seconds)).await;
}

async fn compare(what: &str, scripts: &[Script]) {
    let sizes = Vec::from_iter(scripts.iter().flat_map(sizes_of));
    let mean = sizes.iter().sum::<usize>() / sizes.len();
    println!("\n{what}: {ROOMS} rooms of two, and {mean} bytes a message\n");
    println!(
        "| Way | Median | 99th percentile | Lost | Sent a second | CPU a message | Peak memory |"
    );
    println!("|---|---|---|---|---|---|---|");

    let listener = listen().await;
    let mut sockets = Vec::new();
    for _ in 0..ROOMS {
        let first = connect(listener.local_addr().unwrap()).await;
        sockets.extend([unnegotiated(first).await, unnegotiated(accept(&listener).await).await]);
    }
    let direct = measure("Direct", sockets, scripts, None).await;

    let forwarder = Relay::on_core_0(env::current_exe().unwrap().to_str().unwrap());
    let mut sockets = Vec::new();
    for _ in 0..CLIENTS {
        sockets.push(unnegotiated(connect(forwarder.address).await).await);
    }
    let bare = measure("Bare forwarder", sockets, scripts, Some(forwarder)).await;

    let relay = Relay::on_core_0(PROGRAM);
    let mut sockets = Vec::new();
    for client in 0..CLIENTS {
        sockets.push(join(relay.address, client / 2).await);
    }
    let relayed = measure("Relay", sockets, scripts, Some(relay)).await;

    println!();
    for (name, base) in [("direct", direct), ("the bare forwarder", bare)] {
        let [median, p99] = [0, 1].map(|it| relayed[it] - base[it]);
        println!(
            "Added to {name}: {median:.2} ms at the median, {p99:.2} ms at the 99th percentile"
        );
    }
}

/// Prints a row of the table, and gives the median and the 99th percentile in milliseconds.
async fn measure(
    way: &str,
    sockets: Vec<Socket>,
    scripts: &[Script],
    server: Option<Relay>,
) -> [f64; 2] {
    let cpu_before = server.as_ref().map_or(0.0, Relay::cpu_seconds);
    let start = Instant::now() + Duration::from_millis(200);
    let spawn = |(client, socket): (usize, _)| {
        let expected = sizes_of(&scripts[client ^ 1]).count();
        tokio::spawn(play(socket, client, scripts[client].clone(), expected, start))
    };
    let tasks = Vec::from_iter(sockets.into_iter().enumerate().map(spawn));
    let mut ended = Vec::new();
    for task in tasks {
        ended.push(task.await.unwrap());
    }
    let sent = scripts.iter().flat_map(sizes_of).count();
    let rate = sent as f64 / start.elapsed().as_secs_f64();
    let costs = server.map_or("| |".to_owned(), |it| {
        let cpu = (it.cpu_seconds() - cpu_before) / sent as f64;
        format!("{:.1} µs | {:.1} MiB |", cpu * 1e6, it.peak_mib())
    });
    let mut delays = Vec::from_iter(ended.into_iter().flat_map(|(delays, _)| delays));
    delays.sort();
    let [median, p99] = [50, 99].map(|it| delays[delays.len() * it / 100].as_secs_f64() * 1e3);
    let lost = sent - delays.len();
    println!("| {way} | {median:.2} ms | {p99:.2} ms | {lost} | {rate:.0} | {costs}");
    [median, p99]
}

fn sizes_of(script: &Script) -> impl Iterator<Item = usize> {
    script.iter().filter_map(|(_, it)| if let Sent::Bytes(size) = it { Some(*size) } else { None })
}

/// One client. Gives how long each of its partner's messages took, and its socket, still open.
async fn play(
    mut socket: Socket,
    client: usize,
    script: Script,
    expected: usize,
    start: Instant,
) -> (Vec<Duration>, Socket) {
    let (mut delays, mut sent) = (Vec::with_capacity(expected), 0);
    let mut due = std::pin::pin!(sleep_until(start + script[0].0));
    let playing = async {
        while sent < script.len() || delays.len() < expected {
            tokio::select! {
                () = &mut due, if sent < script.len() => {
                    let message = match script[sent].1 {
                        Sent::Ping => "ping".into(),
                        Sent::Bytes(size) => {
                            let mut bytes = vec![1 - (client % 2) as u8; size.max(SMALLEST)];
                            let now = start.elapsed().as_nanos();
                            bytes[1..SMALLEST].copy_from_slice(&now.to_le_bytes());
                            bytes.into()
                        }
                    };
                    socket.send(message).await.unwrap();
                    sent += 1;
                    script.get(sent).inspect(|(at, _)| due.as_mut().reset(start + *at));
                }
                message = socket.next() => if let Message::Binary(bytes) = message.unwrap().unwrap() {
                    let sent_at = u128::from_le_bytes(bytes[1..SMALLEST].try_into().unwrap());
                    delays.push(start.elapsed() - Duration::from_nanos(sent_at as u64));
                },
            }
        }
    };
    let _ = timeout_at(start + script[script.len() - 1].0 + LATE, playing).await;
    (delays, socket)
}

fn config() -> Option<WebSocketConfig> {
    Some(WebSocketConfig::default().read_buffer_size(1024).accept_unmasked_frames(true))
}

/// A WebSocket with no handshake. Two of these can talk to each other.
async fn unnegotiated(stream: TcpStream) -> Socket {
    Socket::from_raw_socket(stream, Role::Server, config()).await
}

async fn join(relay: SocketAddr, room: usize) -> Socket {
    let url = format!("ws://{relay}/room-{room}");
    let (mut socket, _) =
        client_async_with_config(url, connect(relay).await, config()).await.unwrap();
    socket.send("hello bench".into()).await.unwrap();
    let answer = socket.next().await.unwrap().unwrap().to_string();
    assert!(answer.starts_with("joined"), "{answer}");
    socket
}

async fn listen() -> TcpListener {
    TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await.unwrap()
}

async fn accept(listener: &TcpListener) -> TcpStream {
    let (stream, _) = listener.accept().await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

async fn connect(address: SocketAddr) -> TcpStream {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    stream
}

/// The least that any relay must do: it copies bytes between each two connections.
async fn forward() {
    // Its backlog holds every client, so that they are paired in order.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
    let listener = socket.listen(CLIENTS as u32).unwrap();
    println!("http://{}/", listener.local_addr().unwrap());
    loop {
        let (mut first, mut second) = (accept(&listener).await, accept(&listener).await);
        tokio::spawn(async move { tokio::io::copy_bidirectional(&mut first, &mut second).await });
    }
}

impl Relay {
    fn on_core_0(program: &str) -> Self {
        Self::start(Command::new("taskset").args(["-c", "0", program]))
    }

    fn cpu_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.0.id())).unwrap();
        let user_and_system = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
        user_and_system.map(|it| it.parse::<f64>().unwrap() / 100.0).sum()
    }

    fn peak_mib(&self) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.0.id())).unwrap();
        let kib = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        kib.parse::<f64>().unwrap() / 1024.0
    }
}
