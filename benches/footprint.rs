//! What a game costs its player, seen from outside on a private X server. Linux only.
//!
//!     cargo bench --bench footprint                         Mothloom
//!     cargo bench --bench footprint -- KEYS WAIT COMMAND... another game, which KEYS (with commas
//!                                                           between) start after WAIT seconds

#[path = "../tests/window/server.rs"]
mod server;

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use server::{Running, Server};

const SIZE: (usize, usize) = (1280, 720);
const LAUNCHES: usize = 9;
/// Rows of pixels that only the shuttle crosses while the first level's first cast hangs.
const SHUTTLE_ROWS: std::ops::Range<usize> = 652..654;

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let own = ["Return,Return", "1", env!("CARGO_BIN_EXE_mothloom")].map(String::from);
    let chosen = if words.is_empty() { &own[..] } else { &words[..] };
    let [keys, wait, command @ ..] = chosen else {
        panic!("give the keys that start the game, the seconds to wait first, and its command");
    };
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), SIZE);
    println!("{}", command[0].rsplit('/').next().unwrap());
    println!(
        "  first picture: {:.0?}",
        median((0..LAUNCHES).map(|_| launch(&server, folder.path(), command).1))
    );

    let (game, _) = launch(&server, folder.path(), command);
    let on_window = |command| server.xdotool(&format!("search --onlyvisible --name . {command}"));
    sleep(Duration::from_secs_f64(wait.parse().unwrap()));
    on_window("windowfocus");
    let press = |key: &str| {
        server.xdotool(&format!("sleep 0.3 keydown {key} sleep 0.1 keyup {key} sleep 1"))
    };
    keys.split(',').for_each(press);
    if words.is_empty() {
        println!("  key to picture: {}", latency(&server));
    }

    let report = |what: &str, keys: &str| {
        let (before, start) = ([&game, &server.process].map(cpu_seconds), Instant::now());
        server.xdotool(keys);
        let after = [&game, &server.process].map(cpu_seconds);
        let [own, x] =
            [0, 1].map(|who| 100.0 * (after[who] - before[who]) / start.elapsed().as_secs_f64());
        println!("  CPU {what}: {:.2}% ({x:.2}% of a core is the X server)", own + x);
    };
    let dash = |way| format!("keydown {way} keydown space sleep 0.5 keyup space keyup {way} ");
    report("in play", &(dash("Left") + &dash("Right")).repeat(8));
    press("p");
    sleep(Duration::from_secs(1));
    report("paused", "sleep 4");
    on_window("windowunmap");
    report("hidden", "sleep 4");
    let status = fs::read_to_string(format!("/proc/{}/status", game.0.id())).unwrap();
    let peak: f64 =
        status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    println!("  peak memory: {:.1} MiB", peak / 1024.0);
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort();
    times[times.len() / 2]
}

/// The game with a new home folder, and how long its first picture took.
fn launch(server: &Server, folder: &Path, command: &[String]) -> (Running, Duration) {
    let is_lit = || {
        [SIZE.1 / 4, SIZE.1 / 2]
            .iter()
            .any(|&y| server.rows(y..y + 24).chunks(4).any(|pixel| pixel[..3] != [0; 3]))
    };
    until(|| !is_lit());
    let home = tempfile::tempdir_in(folder).unwrap().keep();
    let mut game = Command::new(&command[0]);
    game.args(&command[1..]).env_clear().env("HOME", home).env("DISPLAY", &server.display);
    game.env("LANG", "C.UTF-8").env("SDL_AUDIODRIVER", "dummy");
    game.stdout(Stdio::null()).stderr(Stdio::null());
    let start = Instant::now();
    let game = Running(game.spawn().unwrap());
    until(is_lit);
    (game, start.elapsed())
}

fn until(done: impl Fn() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < Duration::from_secs(20), "the screen never changed");
        sleep(Duration::from_micros(500));
    }
}

/// From asking for a key press to the shuttle's moving on the X server's screen.
fn latency(server: &Server) -> String {
    let mut keys = Command::new("xdotool");
    let mut keys = Running(
        keys.arg("-").env("DISPLAY", &server.display).stdin(Stdio::piped()).spawn().unwrap(),
    );
    let pipe = keys.0.stdin.as_mut().unwrap();
    let mut press = |turn: u64| {
        let way = ["Left", "Right"][turn as usize % 2];
        // Uneven waits, so that presses fall all over the frame.
        sleep(Duration::from_millis(100 + turn * 7 % 17));
        let (before, start) = (server.rows(SHUTTLE_ROWS), Instant::now());
        pipe.write_all(format!("keydown --delay 0 {way}\n").as_bytes()).unwrap();
        until(|| server.rows(SHUTTLE_ROWS) != before);
        let waited = start.elapsed();
        pipe.write_all(format!("keyup --delay 0 {way}\n").as_bytes()).unwrap();
        waited
    };
    let times: Vec<Duration> = (0..41).map(&mut press).collect();
    format!(
        "median {:.1?}, worst {:.1?}",
        median(times.iter().copied()),
        times.iter().max().unwrap()
    )
}

/// The time that a process's threads have spent on a core.
fn cpu_seconds(process: &Running) -> f64 {
    let threads = fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap();
    let figures =
        threads.filter_map(|thread| fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    figures.filter_map(|line| line.split(' ').next()?.parse::<f64>().ok()).sum::<f64>() / 1e9
}
