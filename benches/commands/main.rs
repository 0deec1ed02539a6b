//! Times each command that users call, at a usual size and at ten times it.
//!
//! `cargo bench --bench commands -- audio solve` runs only the cases whose names contain one of
//! those words, and their baselines. To add a case, add an entry in `cases.rs`.

mod cases;
mod fixtures;
#[path = "../common/instant_bot.rs"]
mod instant_bot;
#[path = "../../tests/common/process.rs"]
mod process;

use std::time::{Duration, Instant};

use self::cases::{CASES, Case};

const ROUNDS: usize = 5;
const SCALES: [u32; 2] = [1, 10];

fn main() {
    if instant_bot::is_requested() {
        return instant_bot::answer_lines();
    }
    let filters: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let is_selected =
        |case: &&Case| filters.is_empty() || filters.iter().any(|word| case.name.contains(word));
    println!("Wall-clock time, the best of {ROUNDS} rounds\n");
    println!("| Command | Usual size | Time | At ten times | Growth | Against its baseline |");
    println!("|---|---|--:|--:|--:|--:|");
    CASES.iter().filter(is_selected).for_each(print_row);
}

fn print_row(case: &Case) {
    let Some((usual_size, unit)) = case.size else {
        let time = (0..ROUNDS).map(|_| measure_once(case, 0)).min().unwrap();
        return println!("| `{}` | | {} | | | |", case.name, format_time(time));
    };
    let sizes = SCALES.map(|scale| scale * usual_size);
    let (mut times, mut baseline_times) = ([Duration::MAX; 2], [Duration::MAX; 2]);
    // Each round takes every figure, so that a busy moment cannot favour one.
    for _ in 0..ROUNDS {
        for (index, size) in sizes.into_iter().enumerate() {
            times[index] = times[index].min(measure_once(case, size));
            if let Some(baseline) = case.baseline {
                baseline_times[index] = baseline_times[index].min(measure_once(baseline, size));
            }
        }
    }
    let comparison = case.baseline.map_or_default(|_| {
        let [usual, large] =
            [0, 1].map(|index| times[index].div_duration_f64(baseline_times[index]));
        format!("{usual:.1} and {large:.1}")
    });
    let growth = times[1].div_duration_f64(times[0]);
    let [usual, large] = times.map(format_time);
    println!(
        "| `{}` | {usual_size} {unit} | {usual} | {large} | {growth:.1} | {comparison} |",
        case.name
    );
}

/// Prepares `case` in a new directory, and times only its job.
fn measure_once(case: &Case, size: u32) -> Duration {
    // The system's temporary directory may be in memory, which would hide the cost of writing.
    let directory = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let job = (case.prepare)(directory.path(), size);
    let start = Instant::now();
    job();
    start.elapsed()
}

fn format_time(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
