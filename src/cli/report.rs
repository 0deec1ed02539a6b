//! Results as they are printed: lines of JSON for scripts, or a table for people.

use std::io::{self, Write};

use serde::Serialize;

use crate::content::units::TICKS_PER_SECOND;
use crate::game::{Cleared, Game, Outcome, Summary};

const HEADINGS: [&str; 9] =
    ["level", "seed", "outcome", "time", "score", "throws", "cuts", "spools", "checksum"];

pub fn json_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// What `--medals` adds to a run's line. Scripts rely on these names.
#[derive(Default, Serialize)]
pub struct MedalReport {
    medals: Vec<&'static str>,
    /// What was counted for the level's own medal.
    feat: Option<u32>,
}

impl MedalReport {
    pub fn of(Cleared { medals, feat, level, .. }: &Cleared) -> Self {
        let all = [("whole", medals.whole), ("thrifty", medals.thrifty), ("own", medals.own)];
        let medals = all.into_iter().filter_map(|(name, is_won)| is_won.then_some(name)).collect();
        Self { medals, feat: level.feat.map(|_| *feat) }
    }
}

/// One run's result.
#[derive(Serialize)]
pub struct RunLine {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(flatten)]
    pub medals: Option<MedalReport>,
}

impl RunLine {
    pub fn of(game: &Game, with_medals: bool) -> Self {
        let summary = game.summary();
        let Summary { seed, outcome, ticks, .. } = summary;
        log::debug!("seed {seed} ended as {outcome:?} on tick {ticks}");
        let cleared = game.world().progress.last_cleared();
        Self {
            summary,
            medals: with_medals.then(|| cleared.map(MedalReport::of).unwrap_or_default()),
        }
    }
}

/// Prints one run after another.
#[derive(Default)]
pub struct Report {
    json: bool,
    runs: u64,
    cleared: u64,
    ticks: u64,
    score: u128,
}

impl Report {
    pub fn new(json: bool) -> Self {
        Self { json, ..Self::default() }
    }

    pub fn add_line(&mut self, out: &mut dyn Write, line: &RunLine) -> io::Result<()> {
        if self.json { json_line(out, line) } else { self.add(out, &line.summary) }
    }

    pub fn add(&mut self, out: &mut dyn Write, run: &Summary) -> io::Result<()> {
        if self.json {
            return json_line(out, run);
        }
        if self.runs == 0 {
            row(out, HEADINGS)?;
        }
        self.runs += 1;
        self.cleared += u64::from(run.outcome == Outcome::Cleared);
        self.ticks += u64::from(run.ticks);
        self.score += u128::from(run.score);
        let (outcome, time) =
            (format!("{:?}", run.outcome).to_lowercase(), clock(run.ticks.into()));
        let Summary { level, seed, score, throws, cuts, lives, checksum, .. } = run;
        let cells: [&dyn ToString; 9] =
            [level, seed, &outcome, &time, score, throws, cuts, lives, checksum];
        row(out, cells.map(ToString::to_string))
    }

    /// Ends a table of several runs with their averages.
    pub fn finish(self, out: &mut dyn Write) -> io::Result<()> {
        let Self { runs, cleared, ticks, score, .. } = self;
        if runs > 1 {
            let (time, score) = (clock(ticks / runs), score / u128::from(runs));
            writeln!(out, "\n{cleared} of {runs} cleared; on average {time} and {score} points")?;
        }
        Ok(())
    }
}

fn row(out: &mut dyn Write, cells: [impl std::fmt::Display; 9]) -> io::Result<()> {
    let [level, seed, outcome, time, score, throws, cuts, lives, checksum] = cells;
    writeln!(
        out,
        "{level:12} {seed:>8}  {outcome:7} {time:>8} {score:>9} {throws:>6} {cuts:>5} {lives:>6}  {checksum}"
    )
}

/// Minutes, seconds and tenths.
fn clock(ticks: u64) -> String {
    let tenths = ticks * 10 / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
