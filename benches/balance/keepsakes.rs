//! Whether any keepsake is always the one to take, or never.

use serde_json::Value;

use super::{SEEDS, mothloom};

const BOTS: [&str; 2] = ["steady", "master"];
/// How often a keepsake may be the best of three, in per cent. By chance alone it would be 33.
const FAIR: std::ops::RangeInclusive<f64> = 15.0..=55.0;

/// One Long Night.
#[derive(Clone, Copy)]
struct Night {
    saw_dawn: bool,
    minutes: f64,
    score: f64,
}

fn nights(bot: &str, seed: &str, keepsake: Option<&str>) -> Vec<Night> {
    let given = keepsake.map_or(String::new(), |id| format!(" --keepsake {id}"));
    let runs = mothloom(&format!(
        "simulate --mode long-night --seed {seed} --runs {SEEDS} --json --bot {bot}{given}"
    ));
    let night = |run: &Value| Night {
        saw_dawn: run["outcome"] == "cleared",
        minutes: run["ticks"].as_f64().unwrap() / 3600.0,
        score: run["score"].as_f64().unwrap(),
    };
    runs.iter().map(night).collect()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// The table, and a line for each target that is missed.
pub fn measure(seed: &str) -> (String, Vec<String>) {
    let tuning = include_str!("../../assets/tuning.toml");
    let names: Vec<&str> = tuning
        .lines()
        .filter_map(|line| line.strip_prefix("name = \"")?.strip_suffix('"'))
        .collect();
    let mut rows: Vec<String> =
        ["None"].iter().chain(&names).map(|name| format!("| {name} |")).collect();
    let (mut misses, mut lengths) = (Vec::new(), Vec::new());
    for bot in BOTS {
        eprintln!("Long Night, {bot}");
        let plain = nights(bot, seed, None);
        let id = |name: &str| name.to_lowercase().replace(' ', "-");
        let all: Vec<Vec<Night>> =
            names.iter().map(|name| nights(bot, seed, Some(&id(name)))).collect();
        let figures = |own: &[Night]| {
            let score = mean(own.iter().map(|it| it.score)) / mean(plain.iter().map(|it| it.score));
            format!(" {} | {score:.2} |", own.iter().filter(|it| it.saw_dawn).count())
        };
        rows[0] += &format!("{} |", figures(&plain));
        for ((name, own), row) in names.iter().zip(&all).zip(&mut rows[1..]) {
            let best = 100.0
                * mean(
                    (0..own.len()).map(|run| best_of_three(own[run], all.iter().map(|it| it[run]))),
                );
            *row += &format!("{} {best:.0} |", figures(own));
            misses.extend(
                (!FAIR.contains(&best))
                    .then(|| format!("{name}: it is best {best:.0}% of the time for {bot}")),
            );
        }
        lengths.push(mean(plain.iter().filter(|it| it.saw_dawn).map(|it| it.minutes)));
    }
    misses.extend(
        (!(13.0..=17.0).contains(&lengths[0]))
            .then(|| "steady sees dawn after about 15 minutes".to_owned()),
    );
    let table = format!(
        "Dawn comes after {:.1} minutes for `steady`, and {:.1} for `master`.\n\n\
         | Keepsake | Steady: dawns | Score | Best of three | Master: dawns | Score | Best of three |\n|---|{}\n{}\n",
        lengths[0],
        lengths[1],
        "--:|".repeat(6),
        rows.join("\n"),
    );
    (table, misses)
}

/// The share of all pairs of rivals whose nights both scored less. `all` includes `own`.
fn best_of_three(own: Night, all: impl ExactSizeIterator<Item = Night>) -> f64 {
    let rivals = all.len() as f64 - 1.0;
    let beaten = all.filter(|rival| rival.score < own.score).count() as f64;
    beaten * (beaten - 1.0) / (rivals * (rivals - 1.0))
}
