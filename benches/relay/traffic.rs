//! What each client sends, and when.

use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use super::process::{Process, Relay};
use super::{CLIENTS, PROGRAM};

/// The levels that are recorded. Each is played once by each of [`BOTS`].
const LEVELS: [&str; 5] = ["dusk-3", "dusk-6", "midnight-3", "dawn-2", "dawn-6"];
const BOTS: [&str; 2] = ["steady", "master"];
/// Two players have met by then, and are playing.
const WARM_UP: Duration = Duration::from_secs(3);

#[derive(Clone, Copy)]
pub enum Sent {
    Bytes(usize),
    Ping,
}

/// One client's messages, in order of time.
pub type Script = Vec<(Duration, Sent)>;

/// The most that a game sends: a message in each tick, as when the buttons never stop changing.
pub fn every_tick(seconds: u32) -> Vec<Script> {
    let period = Duration::from_secs(1) / 60;
    let script = |client: usize| {
        // Machines do not tick in step, so the clients are spread over the tick.
        let phase = period.mul_f64((client * 617 % CLIENTS) as f64 / CLIENTS as f64);
        let tick = |tick: u32| {
            let ping = (tick % 60 == 59).then_some(Sent::Ping);
            [Sent::Bytes(60)].into_iter().chain(ping).map(move |it| (phase + period * tick, it))
        };
        (0..60 * seconds).flat_map(tick).collect()
    };
    (0..CLIENTS).map(script).collect()
}

/// Real games between bots, as they went over the wire. Each room repeats one, from its own point.
pub fn of_real_games(seconds: u32) -> Vec<Script> {
    let length = Duration::from_secs(seconds.into());
    let recorded = record_games(length);
    let script = |client: usize| {
        let shift = length.mul_f64((client / 2) as f64 * 0.618_034 % 1.0);
        let mut script = recorded[client % recorded.len()].clone();
        for (at, _) in &mut script {
            *at = at.checked_sub(shift).unwrap_or_else(|| *at + length - shift);
        }
        script.sort_by_key(|(at, _)| *at);
        script
    };
    (0..CLIENTS).map(script).collect()
}

fn record_games(length: Duration) -> Vec<Script> {
    let relay = Relay::start(&mut Command::new(PROGRAM));
    let start = Instant::now() + WARM_UP;
    let mut players = Vec::new();
    for (level, bot) in LEVELS.iter().flat_map(|level| BOTS.map(|bot| (level, bot))) {
        for _ in 0..2 {
            let (tap, sent) = tap(relay.address);
            let game = "--practice --difficulty fierce --seed 1";
            let words =
                format!("--join ws://{tap}/{level}-{bot} --level {level} --bot {bot} {game}");
            let player =
                Process::start(Command::new(PROGRAM).arg("simulate").args(words.split(' ')));
            players.push((player, sent));
        }
    }
    thread::sleep(WARM_UP + length);
    let script = |(player, sent): &mut (Process, Receiver<(Instant, usize)>)| {
        assert!(
            player.0.try_wait().unwrap().is_none(),
            "a game ended early: ask for fewer seconds"
        );
        let during = sent.try_iter().filter(|(at, _)| (start..start + length).contains(at));
        during.map(|(at, bytes)| (at - start, Sent::Bytes(bytes))).collect()
    };
    players.iter_mut().map(script).collect()
}

/// A way to the relay for one client, which tells when each of its packets went by, and its size.
fn tap(relay: SocketAddr) -> (SocketAddr, Receiver<(Instant, usize)>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, (sender, sent)) = (listener.local_addr().unwrap(), mpsc::channel());
    thread::spawn(move || {
        let (near, far) = (listener.accept().unwrap().0, TcpStream::connect(relay).unwrap());
        [&near, &far].iter().for_each(|it| it.set_nodelay(true).unwrap());
        thread::scope(|scope| {
            scope.spawn(|| io::copy(&mut &far, &mut &near));
            let mut packet = [0; 4096];
            while let Ok(length @ 1..) = (&near).read(&mut packet) {
                let _ =
                    (sender.send((Instant::now(), length)), (&far).write_all(&packet[..length]));
            }
        });
    });
    (address, sent)
}
