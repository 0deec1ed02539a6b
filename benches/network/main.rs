//! Games between bots over poor links, in real time: `cargo bench --bench network [-- PART...]`.
//!
//! The parts are `rollback`, `pace`, `faults` and `games`, and all take about ten minutes. It fails if
//! two ends ever disagree, or a replay does not verify.

mod bad_link;
#[path = "../../tests/common/process.rs"]
mod process;
mod programs;

use std::hint::black_box;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use mothloom::Simulation;

use self::bad_link::{BadLink, Quality};
use self::process::Relay;
use self::programs::{Ending, Player, start_relay};

const GAMES: u64 = 200;
const AT_ONCE: usize = 50;

fn main() {
    let parts = Vec::from_iter(std::env::args().skip(1).filter(|it| !it.starts_with('-')));
    let all =
        [("rollback", rollback as fn()), ("pace", pace), ("faults", faults), ("games", games)];
    for (_, part) in
        all.iter().filter(|(name, _)| parts.is_empty() || parts.iter().any(|it| it == name))
    {
        part();
    }
}

/// All that is done for eight ticks that were guessed wrong, and the two bots' thinking as well.
fn rollback() {
    for level in ["dusk-1", "dawn-5", "dawn-6"] {
        let mut game =
            Simulation::new("steady", &["--level", level, "--players", "2", "--practice"]).unwrap();
        let (mut snapshots, mut times, started) =
            (vec![game.clone(); 9], Vec::new(), Instant::now());
        let mut plain = game.clone();
        while plain.ticks() < 3600 && plain.tick() {}
        let a_tick = started.elapsed() / plain.ticks();
        while game.ticks() + 8 < plain.ticks() {
            snapshots[0].clone_from(&game);
            let started = Instant::now();
            game.clone_from(&snapshots[0]);
            for snapshot in &mut snapshots[1..] {
                game.tick();
                snapshot.clone_from(&game);
            }
            black_box(game.checksum());
            times.push(started.elapsed());
        }
        times.sort();
        let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100]);
        let ratio = median.div_duration_f64(a_tick);
        println!(
            "An eight-tick rollback on {level}: {median:.0?}, as long as {ratio:.0} ticks; 99th percentile {slow:.0?}"
        );
    }
}

/// Plays one game, whose second player is behind a link of this `quality`.
fn play(
    relay: &Relay,
    room: &str,
    game: &str,
    quality: Quality,
    meanwhile: impl FnOnce(&BadLink),
) -> [Ending; 2] {
    let link = BadLink::to(relay.address, quality);
    let players = [
        Player::first(relay.address, room, game),
        Player::join(link.address, room, "--bot master"),
    ];
    meanwhile(&link);
    let [first, second] = players.map(Player::finish);
    assert!(
        first.line == second.line && first.replay == second.replay,
        "{room}: {}{}",
        first.news,
        second.news
    );
    assert!(
        !first.news.contains("alone") && !second.news.contains("alone"),
        "{room}: {}{}",
        first.news,
        second.news
    );
    [first, second]
}

fn pace() {
    let relay = start_relay();
    let links = [(0, 0, 0.0), (150, 20, 0.0), (250, 20, 0.0), (150, 20, 0.02), (250, 20, 0.02)];
    let paces = thread::scope(|scope| {
        let start = |(number, (round_trip, jitter, loss)): (u64, _)| {
            let [round_trip, jitter] = [round_trip, jitter].map(Duration::from_millis);
            let (relay, quality) = (&relay, Quality { round_trip, jitter, loss, seed: number });
            let game = "--mode long-night --practice --max-ticks 3600";
            scope.spawn(move || play(relay, &format!("pace-{number}"), game, quality, |_| {}))
        };
        let games = Vec::from_iter((0..).zip(links).map(start));
        let slower = |ends: [Ending; 2]| ends[0].ticks / ends[0].seconds.max(ends[1].seconds);
        Vec::from_iter(games.into_iter().map(|game| slower(game.join().unwrap())))
    });
    for ((round_trip, jitter, loss), pace) in links.into_iter().zip(&paces) {
        let (percent, share) = (100.0 * loss, pace / paces[0]);
        println!(
            "{round_trip} ms, {jitter} ms jitter, {percent}% loss: {pace:.1} ticks a second, {share:.3} of the first"
        );
    }
}

fn faults() {
    const GAME: &str = "--level dusk-3 --practice --max-ticks 900";
    let into_the_game = || thread::sleep(Duration::from_secs(5));
    let report = |what: &str, ending: &Ending, words: &str| {
        assert!(ending.news.contains(words) && ending.ticks == 900.0, "{what}: {}", ending.news);
        println!("{what}: told \"{words}\", and finished {:.0} s late", ending.seconds - 15.0);
    };
    thread::scope(|scope| {
        scope.spawn(|| {
            let [first, second] = play(&start_relay(), "drop", GAME, Quality::default(), |link| {
                into_the_game();
                link.set_down(true);
                thread::sleep(Duration::from_secs(30));
                link.set_down(false);
            });
            report("The other's link drops for 30 s", &first, "Your friend's link is down");
            report("One's own link drops for 30 s", &second, "The link to the relay is down");
        });
        scope.spawn(|| {
            let relay = start_relay();
            let [first, second] =
                [Player::first, Player::join].map(|it| it(relay.address, "kill", GAME));
            into_the_game();
            drop(first);
            report("The first player is killed", &second.finish(), "playing on alone");
        });
        scope.spawn(|| {
            let relay = start_relay();
            let players = [Player::first, Player::join].map(|it| it(relay.address, "kill", GAME));
            into_the_game();
            drop(relay);
            players
                .into_iter()
                .for_each(|it| report("The relay is killed", &it.finish(), "the relay is gone"));
        });
    });
}

fn games() {
    let (relay, numbers, endings) = (start_relay(), Mutex::new(0..GAMES), Mutex::new(Vec::new()));
    let next = || numbers.lock().unwrap().next();
    let play_some = || {
        while let Some(number) = next() {
            let game = match number % 20 {
                18 => "--mode long-night".to_owned(),
                19 => "--mode sampler".to_owned(),
                level => format!(
                    "--level {}-{}",
                    ["dusk", "midnight", "dawn"][level as usize / 6],
                    level % 6 + 1
                ),
            };
            let round_trip = Duration::from_millis(250 * number / (GAMES - 1));
            let quality =
                Quality { round_trip, jitter: Duration::from_millis(30), loss: 0.02, seed: number };
            let game = format!("{game} --seed {number} --max-ticks 5400");
            let [ending, _] = play(&relay, &format!("game-{number}"), &game, quality, |_| {});
            endings.lock().unwrap().push(ending);
        }
    };
    thread::scope(|scope| (0..AT_ONCE).for_each(|_| _ = scope.spawn(play_some)));
    let endings = endings.into_inner().unwrap();
    let count = |outcome: &str| endings.iter().filter(|it| it.line.contains(outcome)).count();
    println!(
        "{} games of {} ticks in all: both ends had the same line and replay, and it verified. \
         {} were cleared, {} lost and {} stopped at 90 s.",
        endings.len(),
        endings.iter().map(|it| it.ticks).sum::<f64>(),
        count("\"cleared\""),
        count("\"lost\""),
        count("\"stopped\""),
    );
}
