//! What a step back in a long replay costs in time and memory: `cargo bench --bench seeking`.
//!
//! Keyframes are not public, so this compiles the rules into itself.
#![allow(dead_code, unused_imports, reason = "it needs little of what it compiles")]

#[path = "../src/bots/mod.rs"]
mod bots;
#[path = "../src/content/mod.rs"]
mod content;
#[path = "../src/game/mod.rs"]
mod game;
#[path = "../src/patterns/mod.rs"]
pub mod patterns;

// A benchmark is built with `cfg(test)`, and content's tests name the real disk.
#[path = "../src/controls/mod.rs"]
mod controls;
#[path = "../src/platform"]
mod platform {
    pub mod desktop;
}
#[path = "../src/net/mod.rs"]
mod net;
#[path = "../src/relay/mod.rs"]
mod relay;
#[path = "../src/storage/mod.rs"]
mod storage;

use std::hint::black_box;
use std::time::{Duration, Instant};

use content::{Level, Source};
use game::{Game, Input, Keyframes, Mode, Setup, built_in};

const HOUR: u32 = 60 * 60 * 60;

fn main() {
    let night = Setup { practice: true, ..Setup::of_mode(built_in(), Mode::LongNight) };
    let (mut game, inputs, keyframes, _) = play(&night, "master", HOUR);
    let step_back = |game: &mut Game, keyframes: &Keyframes, tick| {
        let start = Instant::now();
        keyframes.approach(game, tick);
        while game.ticks() < tick {
            // A replay checks each tick against its recording.
            game.tick(inputs[game.ticks() as usize]);
            black_box(game.checksum());
        }
        start.elapsed()
    };
    // The tick before each keyframe is the furthest from one, and all keyframes are at multiples of 256.
    let best_of_three = |tick| {
        let mut once = || {
            step_back(&mut game, &keyframes, tick + 1);
            step_back(&mut game, &keyframes, tick)
        };
        once().min(once()).min(once())
    };
    let slowest: Duration = (255..HOUR).step_by(256).map(best_of_three).max().unwrap();
    let from_the_start =
        step_back(&mut Game::new(&night), &Keyframes::new(Game::new(&night)), HOUR);
    println!("The slowest step back in an hour of Long Night: {slowest:.1?}");
    println!("  the hour played again from its start: {from_the_start:.0?}");

    let rows = format!("{}\n", "E".repeat(24)).repeat(12);
    let text = format!("name = 'Largest'\nquilts = 5\n[[cast]]\nmoths = '''{rows}'''");
    let level = Level::parse("largest", &Source::new("largest", &text), &built_in().rulebook);
    let largest = Setup { practice: true, ..Setup::of_level(built_in(), level.unwrap().into()) };
    println!("The most heap that keyframes hold in 24 hours");
    for (name, setup, bot) in
        [("Long Night", night, "master"), ("the largest wave", largest, "idle")]
    {
        let (.., bytes) = play(&setup, bot, 24 * HOUR);
        println!("  {name}: {:.1} MiB", bytes as f64 / f64::from(1 << 20));
    }
}

/// Gives the game, its inputs, its keyframes, and the most bytes that it and they held.
fn play(setup: &Setup, bot: &str, ticks: u32) -> (Game, Vec<Input>, Keyframes, u64) {
    let (mut game, mut team) = (Game::new(setup), bots::BotTeam::new(bot, setup).unwrap());
    let (mut inputs, mut keyframes) =
        (Vec::with_capacity(ticks as usize), Keyframes::new(game.clone()));
    let memory = allocation_counter::measure(|| {
        for _ in 0..ticks {
            let input = team.press(game.world());
            game.tick(input);
            inputs.push(input);
            keyframes.note(&game);
        }
    });
    assert_eq!(game.ticks(), ticks, "the game ended early");
    (game, inputs, keyframes, memory.bytes_max)
}
