//! The relay and the players, each a process of the real program.

use std::io::Read;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use super::process::{Process, Relay, next_line};

/// A game that takes longer than this has hung.
const LONGEST_GAME: Duration = Duration::from_secs(400);

fn mothloom(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mothloom"));
    command.args(words.split_whitespace()).env("RUST_LOG", "mothloom::cli::join=info");
    command
}

pub fn start_relay() -> Relay {
    Relay::start(&mut mothloom(""))
}

pub struct Player {
    process: Process,
    replay: PathBuf,
    _folder: tempfile::TempDir,
}

/// How a game ended for one player, whose replay has been verified.
pub struct Ending {
    pub line: String,
    pub replay: Vec<u8>,
    /// All of standard error.
    pub news: String,
    pub ticks: f64,
    pub seconds: f64,
}

impl Player {
    pub fn join(relay: SocketAddr, room: &str, game: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let replay = folder.path().join("game.replay");
        let mut command = mothloom(&format!("simulate --json --join ws://{relay}/{room} {game}"));
        Self {
            process: Process::start(command.arg("--record").arg(&replay)),
            replay,
            _folder: folder,
        }
    }

    /// The same, and waits until it has made the room.
    pub fn first(relay: SocketAddr, room: &str, game: &str) -> Self {
        let mut player = Self::join(relay, room, game);
        let line = next_line(player.process.0.stderr.as_mut().unwrap());
        assert!(line.starts_with("Waiting for a friend"), "{line}");
        player
    }

    pub fn finish(mut self) -> Ending {
        let (child, started) = (&mut self.process.0, Instant::now());
        while child.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < LONGEST_GAME, "a game has hung");
            thread::sleep(Duration::from_millis(100));
        }
        let (mut line, mut news) = Default::default();
        child.stdout.as_mut().unwrap().read_to_string(&mut line).unwrap();
        child.stderr.as_mut().unwrap().read_to_string(&mut news).unwrap();
        assert!(child.wait().unwrap().success(), "{news}");
        let verified = mothloom("replay --verify --json").arg(&self.replay).output().unwrap();
        assert_eq!(String::from_utf8_lossy(&verified.stdout), line);
        // It ends "... 3600 ticks in 60012 ms".
        let number = |back| news.split_whitespace().nth_back(back).unwrap().parse::<f64>().unwrap();
        let (ticks, seconds) = (number(4), number(1) / 1000.0);
        Ending { line, replay: std::fs::read(&self.replay).unwrap(), news, ticks, seconds }
    }
}
