//! How fast `--bot-command` runs a bot that answers at once: `cargo bench --bench bot_command`.
//!
//! The bot presses nothing, so it plays the same game as `--bot idle`. The bare round trip sends
//! that game's lines to the same bot with blocking calls, and runs no game and no timeout.

#[path = "common/instant_bot.rs"]
mod instant_bot;

use std::io::{BufRead, Read, Write};
use std::process::{Command, Output, Stdio};
use std::time::Instant;

const ROUNDS: usize = 5;
const TICKS: usize = 30_000;
const GAMES: [(&str, &str); 3] = [
    ("dusk-1", "--level dusk-1"),
    ("the largest cast", "--level dusk-1 --cast 4"),
    ("the busiest boss", "--level dawn-6 --difficulty fierce"),
];
/// Runs this executable as a bot that copies one line in `SAMPLE_INTERVAL` to standard error.
const SAMPLER_FLAG: &str = "--as-sampler";
const SAMPLE_INTERVAL: usize = 500;

fn main() {
    if instant_bot::is_requested() {
        return instant_bot::answer_lines();
    }
    if std::env::args().any(|argument| argument == SAMPLER_FLAG) {
        return sample_lines();
    }
    let [bot, sampler] = [instant_bot::FLAG, SAMPLER_FLAG].map(instant_bot::format_command);
    println!("Ticks a second, the best of {ROUNDS} rounds of {TICKS}");
    for (name, game) in GAMES {
        let lines = simulate(game, ["--bot-command", &sampler]).stderr;
        let mut best_rates = [0.0_f64; 3];
        for _ in 0..ROUNDS {
            let (program_rate, program_result) = measure_game(game, ["--bot-command", &bot]);
            let (idle_rate, idle_result) = measure_game(game, ["--bot", "idle"]);
            assert_eq!(program_result, idle_result, "both must play the same game");
            let rates = [program_rate, idle_rate, measure_bare_round_trips(&lines)];
            best_rates = std::array::from_fn(|index| best_rates[index].max(rates[index]));
        }
        let [program, idle, bare] = best_rates;
        println!("  {name}: {program:.0}");
        println!("    the idle bot: {idle:.0}, or {:.1} times as many", idle / program);
        println!("    bare round trips: {bare:.0}, or {:.2} times as many", bare / program);
    }
}

fn sample_lines() {
    for (index, line) in std::io::stdin().lock().lines().enumerate() {
        if index % SAMPLE_INTERVAL == SAMPLE_INTERVAL / 2 {
            eprintln!("{}", line.unwrap());
        }
        println!();
    }
}

fn simulate(game: &str, bot: [&str; 2]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mothloom"));
    command.args(["simulate", "--json", "--practice", "--max-ticks", &TICKS.to_string()]);
    let output = command.args(game.split(' ')).args(bot).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output
}

/// Returns ticks a second, including the time to start, and the run's result.
fn measure_game(game: &str, bot: [&str; 2]) -> (f64, serde_json::Value) {
    let start = Instant::now();
    let output = simulate(game, bot);
    let seconds = start.elapsed().as_secs_f64();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    (result["ticks"].as_f64().unwrap() / seconds, result)
}

/// Returns round trips a second, including the time to start the bot.
fn measure_bare_round_trips(lines: &[u8]) -> f64 {
    let lines: Vec<&[u8]> = lines.split_inclusive(|byte| *byte == b'\n').collect();
    let start = Instant::now();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.arg(instant_bot::FLAG).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut bot = command.spawn().unwrap();
    let (input, output) = (bot.stdin.as_mut().unwrap(), bot.stdout.as_mut().unwrap());
    for line in lines.iter().flat_map(|line| std::iter::repeat_n(line, SAMPLE_INTERVAL)) {
        input.write_all(line).unwrap();
        output.read_exact(&mut [0]).unwrap();
    }
    assert!(bot.wait().unwrap().success());
    (lines.len() * SAMPLE_INTERVAL) as f64 / start.elapsed().as_secs_f64()
}
