//! Lets the bots play every level and every keepsake, and rewrites the tables and the plot of `design/balance.md`.
//!
//!     cargo bench --bench balance [-- FIRST_SEED]
//!
//! It fails if a target is missed. With a first seed it only prints, to try the targets on others.

mod keepsakes;
mod plot;
mod targets;

use std::path::Path;
use std::process::{Command, ExitCode};

use serde_json::Value;

const SEEDS: &str = "100";
const MARK: &str = "<!-- table -->\n";

/// How one bot did on one level. The time and the score are means over the runs that it cleared.
#[derive(Clone, Copy)]
struct Results {
    cleared: usize,
    lost: usize,
    seconds: f64,
    score: f64,
    /// The runs that won Whole, Thrifty and the level's own medal.
    medals: [usize; 3],
}

struct Row {
    id: String,
    is_boss: bool,
    idle: Results,
    novice: Results,
    novice_gentle: Results,
    steady: Results,
    master: Results,
    master_fierce: Results,
    /// The master with cutting forbidden. A boss cannot be beaten that way, or not fairly.
    spearing: Option<Results>,
    /// How many times as fast, and for how many times the score, the master is when it may cut.
    worth_of_cutting: Option<(f64, f64)>,
    still: Results,
    sweeper: Results,
}

fn main() -> ExitCode {
    let other_seed = std::env::args().skip(1).find(|word| word != "--bench");
    let seed = other_seed.as_deref().unwrap_or("1");
    let rows: Vec<Row> =
        mothloom("levels --json").iter().map(|level| Row::of(level, seed)).collect();
    let (table, (keepsakes, mut misses)) = (table(&rows), keepsakes::measure(seed));
    println!("{table}\n{keepsakes}");
    if other_seed.is_none() {
        let design = Path::new(env!("CARGO_MANIFEST_DIR")).join("design");
        let page = std::fs::read_to_string(design.join("balance.md")).unwrap();
        let [before, _, between, _, after] = page.split(MARK).collect::<Vec<_>>()[..] else {
            panic!("no four {MARK}")
        };
        std::fs::write(
            design.join("balance.md"),
            [before, &table, between, &keepsakes, after].join(MARK),
        )
        .unwrap();
        std::fs::write(design.join("pictures/balance.svg"), plot::svg(&rows)).unwrap();
    }
    misses.extend(targets::misses(&rows));
    misses.iter().for_each(|miss| eprintln!("missed: {miss}"));
    ExitCode::from(u8::from(!misses.is_empty()))
}

fn mothloom(arguments: &str) -> Vec<Value> {
    let done =
        Command::new(env!("CARGO_BIN_EXE_mothloom")).args(arguments.split(' ')).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    serde_json::Deserializer::from_slice(&done.stdout).into_iter().map(Result::unwrap).collect()
}

impl Row {
    fn of(level: &Value, seed: &str) -> Self {
        let (id, is_boss) = (level["id"].as_str().unwrap(), !level["boss"].is_null());
        eprintln!("{id}");
        let play = |bot: &str| {
            let runs = mothloom(&format!(
                "simulate --level {id} --seed {seed} --runs {SEEDS} --json --medals --bot {bot}"
            ));
            let ending =
                |outcome: &'static str| runs.iter().filter(move |run| run["outcome"] == outcome);
            let cleared = ending("cleared").count();
            let mean = |key| {
                ending("cleared").map(|run| run[key].as_f64().unwrap()).sum::<f64>()
                    / cleared as f64
            };
            let winners = |medal| {
                runs.iter()
                    .filter(|run| run["medals"].as_array().unwrap().iter().any(|it| it == medal))
                    .count()
            };
            Results {
                cleared,
                medals: ["whole", "thrifty", "own"].map(winners),
                lost: ending("lost").count(),
                seconds: mean("ticks") / 60.0,
                score: mean("score"),
            }
        };
        // With endless spools, so that the runs that go worst are counted too.
        let worth_of_cutting = (!is_boss).then(|| {
            let [cutting, spearing] =
                ["master --practice", "master --practice --forbid-cuts"].map(play);
            (spearing.seconds / cutting.seconds, cutting.score / spearing.score)
        });
        Self {
            worth_of_cutting,
            id: id.to_owned(),
            idle: play("idle"),
            novice: play("novice"),
            novice_gentle: play("novice --difficulty gentle"),
            steady: play("steady"),
            master: play("master"),
            master_fierce: play("master --difficulty fierce"),
            spearing: (!is_boss).then(|| play("master --forbid-cuts")),
            still: play("still"),
            sweeper: play("sweeper"),
            is_boss,
        }
    }
}

fn table(rows: &[Row]) -> String {
    let mut table = String::from(
        "| Level | Idle | Novice | Novice, gentle | Steady | Master | Master, fierce | Still | Sweeper \
         | Seconds, steady | Seconds, master | Master, no cuts | Cutting: speed | Cutting: score | Medals, steady | Medals, master |\n|---|",
    );
    table += &"--:|".repeat(15);
    for row in rows {
        let bots = [
            row.idle,
            row.novice,
            row.novice_gentle,
            row.steady,
            row.master,
            row.master_fierce,
            row.still,
            row.sweeper,
        ];
        let cleared = bots.map(|results| results.cleared.to_string()).join(" | ");
        let spearing = row.spearing.map_or(String::new(), |results| results.cleared.to_string());
        let cutting = row
            .worth_of_cutting
            .map_or(" | ".into(), |(speed, score)| format!("{speed:.2} | {score:.0}"));
        let (id, steady, master) = (&row.id, row.steady.seconds, row.master.seconds);
        let medals = [row.steady, row.master]
            .map(|it| it.medals.map(|count| count.to_string()).join(" "))
            .join(" | ");
        table += &format!(
            "\n| {id} | {cleared} | {steady:.0} | {master:.0} | {spearing} | {cutting} | {medals} |"
        );
    }
    table + "\n"
}
