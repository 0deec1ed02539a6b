//! How fast the game runs and how much it allocates: `cargo bench --bench game`.
//!
//! A rate is the best of several rounds, since anything else on the machine can only slow one.

use std::ffi::OsStr;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use mothloom::Simulation;

const ROUNDS: usize = 7;
const HOUR: u32 = 60 * 60 * 60;
const LARGEST_WAVE: &[&str] = &["--level", "dusk-1", "--cast", "4", "--practice"];
const BUSIEST: &[&str] =
    &["--level", "dawn-6", "--players", "2", "--difficulty", "fierce", "--practice"];

fn main() {
    let folder = tempfile::tempdir().unwrap();
    println!("Ticks a second on one core");
    let level = fastest(|| time_a_tick("steady", &["--level", "dawn-5", "--practice"]));
    println!("  a whole level, with its bot: {:.0}", 1.0 / level);
    let wave = |columns, rows| tick_of_a_wave(folder.path(), columns, rows);
    println!("  a cast of 60 moths: {:.0}", 1.0 / wave(12, 5));
    println!("  240 moths against 24: {:.1} times the time", wave(24, 10) / wave(6, 4));

    snapshots();

    println!("The busiest boss with two shuttles: rules, bots, drawing and stitching");
    for (width, height) in [(1280, 720), (3840, 2160)] {
        frames(width, height);
    }
    long_night();
    commands(folder.path());
}

fn fastest(mut round: impl FnMut() -> f64) -> f64 {
    (0..ROUNDS).map(|_| round()).fold(f64::INFINITY, f64::min)
}

/// Seconds a tick, over a whole game or its first 20,000 ticks.
fn time_a_tick(bot: &str, arguments: &[&str]) -> f64 {
    let (mut game, start) = (Simulation::new(bot, arguments).unwrap(), Instant::now());
    let ticks = (0..20_000).take_while(|_| game.tick()).count();
    start.elapsed().as_secs_f64() / ticks as f64
}

/// Nobody throws, so every alien sways and can attack on every tick.
fn tick_of_a_wave(folder: &Path, columns: usize, rows: usize) -> f64 {
    let aliens = format!("{}\n", "D".repeat(columns)).repeat(rows);
    let file = folder.join("cast.toml");
    let level = format!("name = 'Cast'\nsway = 'ripple'\n[[cast]]\nmoths = '''{aliens}'''");
    std::fs::write(&file, level).unwrap();
    fastest(|| time_a_tick("idle", &["--level", file.to_str().unwrap(), "--practice"]))
}

/// Each round times all three, so that a busy moment cannot favour one.
fn snapshots() {
    let mut game = Simulation::new("idle", LARGEST_WAVE).unwrap();
    (0..100).for_each(|_| assert!(game.tick()));
    let time = |times: u32, work: &mut dyn FnMut()| {
        let start = Instant::now();
        (0..times).for_each(|_| work());
        start.elapsed() / times
    };
    let (mut other, mut best) = (game.clone(), [Duration::MAX; 3]);
    for _ in 0..200 {
        let both = time(50, &mut || other.clone_from(&black_box(game.clone())));
        let restore = time(50, &mut || other.clone_from(black_box(&game)));
        let tick = time(600, &mut || _ = other.tick());
        best = [both.min(best[0]), restore.min(best[1]), tick.min(best[2])];
    }
    let [both, restore, _] = best.map(|time| time.div_duration_f64(best[2]));
    let allocations = allocation_counter::measure(|| other.clone_from(&game)).count_total;
    println!("A snapshot and a restore of the largest built-in wave: {both:.1} of its ticks");
    println!("  the restore alone: {restore:.1} ticks, and {allocations} allocations");
}

fn frames(width: u32, height: u32) {
    let mut game = Simulation::new("steady", BUSIEST).unwrap().drawn_at(width, height);
    game.tick();
    let mut times = Vec::with_capacity(20_000);
    let allocations = allocation_counter::measure(|| {
        let mut goes_on = true;
        while goes_on && times.len() < times.capacity() {
            let start = Instant::now();
            goes_on = game.tick();
            times.push(start.elapsed());
        }
    });
    times.sort();
    let [median, slow, worst] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    let (frames, allocated) = (times.len(), allocations.count_total);
    println!(
        "  {width} x {height}: median {median:.2?}, 99th percentile {slow:.2?}, worst {worst:.2?}"
    );
    println!("    {allocated} allocations in {frames} frames");
}

fn long_night() {
    print!("KiB on the heap after each ten minutes of a Long Night:");
    let mut game = None;
    let arguments = ["--mode", "long-night", "--practice"];
    let start = || game = Some(Simulation::new("master", &arguments).unwrap().drawn_at(320, 180));
    let mut held = allocation_counter::measure(start).bytes_current;
    for _ in 0..6 {
        let play = || assert!((0..HOUR / 6).all(|_| game.as_mut().unwrap().tick()));
        held += allocation_counter::measure(play).bytes_current;
        print!(" {}", held / 1024);
    }
    println!();
}

fn commands(folder: &Path) {
    let runs = |jobs| {
        fastest(|| run(format!("simulate --level dawn-5 --runs 200 --jobs {jobs}").split(' ')))
    };
    println!("200 runs with two jobs against one: {:.2} times as fast", runs(1) / runs(2));

    let file = folder.join("hour.replay");
    let record =
        format!("simulate --mode long-night --bot master --practice --max-ticks {HOUR} --record");
    run(record.split(' ').chain(file.to_str()));
    let verify = fastest(|| run(["replay", "--verify"].into_iter().chain(file.to_str())));
    let size = file.metadata().unwrap().len() / 1024;
    println!("Verifying an hour's replay ({size} KiB): {:.2?}", Duration::from_secs_f64(verify));
}

/// Seconds that the program takes.
fn run(arguments: impl IntoIterator<Item = impl AsRef<OsStr>>) -> f64 {
    let start = Instant::now();
    let done = Command::new(env!("CARGO_BIN_EXE_mothloom")).args(arguments).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    start.elapsed().as_secs_f64()
}
