//! All of a replay but its ticks, as the JSON that is stored.
//!
//! Content is carried as the text of its files, and read back by the parsers that read those files.
//! So a replay plays by the numbers of its own day, and can hold nothing that a pack could not.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Replay;
use crate::content::level::MAX_WAVES;
use crate::content::problem::is_control;
use crate::content::rulebook::RulebookSources;
use crate::content::{Level, Problem, Problems, Rulebook, Source, pack, paths, text};
use crate::game::{Difficulty, Mode, Setup, Summary, registry};

/// The most text in a replay: a whole pack, a level from elsewhere, and the built-in files.
pub const MAX_TEXT: usize = pack::MAX_BYTES + MAX_IN_A_FILE + text::MAX_BYTES;
/// What the largest UTF-16 file can grow to as UTF-8.
const MAX_IN_A_FILE: usize = text::MAX_BYTES * 3 / 2;
/// The most files in a replay: every folder of a pack full, and the built-in files.
const MAX_FILES: usize = 5 * pack::MAX_FILES;

/// What a list of replays shows of each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ReplayInfo {
    /// The name of the level that was reached.
    pub name: String,
    pub mode: Mode,
    pub difficulty: Difficulty,
    pub players: usize,
    pub practice: bool,
    pub slowed: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub helped: bool,
    pub summary: Summary,
}

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub label: ReplayInfo,
    forbid_cuts: bool,
    #[serde(default, skip_serializing_if = "is_zero")]
    #[serde(rename = "first_cast")]
    first_wave: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    medals: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    keepsakes: Vec<String>,
    opens_at: u32,
    tuning: EmbeddedFile,
    kinds: Vec<EmbeddedFile>,
    charts: Vec<EmbeddedFile>,
    tunes: Vec<EmbeddedFile>,
    /// Each is named by its id.
    levels: Vec<EmbeddedFile>,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

#[derive(Serialize, Deserialize)]
struct EmbeddedFile {
    name: String,
    text: String,
}

impl EmbeddedFile {
    /// Without its folders: a replay is for sharing, and they may say who made it.
    fn of(source: &Source) -> Self {
        Self { name: paths::file_name(source.file.as_ref()), text: source.text.clone() }
    }

    fn source(&self) -> Source {
        Source::new(&self.name, &self.text)
    }
}

impl Header {
    pub fn of(replay: &Replay) -> Self {
        let Setup {
            rulebook,
            mode,
            levels,
            first_wave,
            seed: _,
            difficulty,
            players,
            practice,
            forbid_cuts,
            helped,
            medals,
            keepsakes,
        } = replay.setup.clone();
        let RulebookSources { tuning, kinds, charts, tunes } = &rulebook.sources;
        let (summary, slowed) = (replay.summary.clone(), replay.slowed);
        let reached = levels.iter().find(|level| level.id == summary.level);
        let name = reached.map_or(&summary.level, |level| &level.name).clone();
        let level = |level: &Arc<Level>| EmbeddedFile {
            name: level.id.clone(),
            ..EmbeddedFile::of(&level.source)
        };
        Self {
            label: ReplayInfo {
                name,
                mode,
                difficulty,
                players,
                practice,
                slowed,
                helped,
                summary,
            },
            forbid_cuts,
            medals: Some(medals).filter(|&it| it < u32::MAX),
            keepsakes,
            first_wave,
            opens_at: replay.opens_at.min(replay.ticks()),
            tuning: EmbeddedFile::of(tuning),
            kinds: kinds.iter().map(EmbeddedFile::of).collect(),
            charts: charts.iter().map(EmbeddedFile::of).collect(),
            tunes: tunes.iter().map(EmbeddedFile::of).collect(),
            levels: levels.iter().map(level).collect(),
        }
    }

    /// Whether a game could have written this, for a replay of `ticks`.
    pub fn is_possible(&self, ticks: u32) -> bool {
        let ReplayInfo { name, mode, players, summary, .. } = &self.label;
        let lists = [&self.kinds, &self.charts, &self.tunes, &self.levels];
        let files = || lists.into_iter().flatten().chain([&self.tuning]);
        let mut shown = self.levels.iter().map(|level| &level.name).chain([name, &summary.level]);
        (1..=2).contains(players)
            && summary.ticks == ticks
            && self.opens_at <= ticks
            && (mode.is_endless() || !self.levels.is_empty())
            && self.first_wave < MAX_WAVES
            && files().count() <= MAX_FILES
            && files().all(|file| file.text.len() <= MAX_IN_A_FILE)
            && files().map(|file| file.text.len()).sum::<usize>() <= MAX_TEXT
            && shown.all(|text| text.len() <= 1024 && !text.contains(is_control))
    }

    /// Reads the content that is carried, and makes the replay whole.
    pub fn into_replay(self, rules: u32, inputs: &[u8], marks: &[u8]) -> Result<Replay, Problems> {
        let sources = |files: &[EmbeddedFile]| files.iter().map(EmbeddedFile::source).collect();
        let (kinds, charts, tunes) =
            (sources(&self.kinds), sources(&self.charts), sources(&self.tunes));
        let sources = RulebookSources { tuning: self.tuning.source(), kinds, charts, tunes };
        let rulebook = Rulebook::read(sources, registry::vocabulary())?;
        let level =
            |file: &EmbeddedFile| Level::parse(&file.name, &file.source(), &rulebook).map(Arc::new);
        let levels: Vec<_> = self.levels.iter().map(level).collect::<Result<_, _>>()?;
        let ReplayInfo { mode, difficulty, players, practice, slowed, helped, summary, name: _ } =
            self.label;
        let (rulebook, seed, forbid_cuts) = (Arc::new(rulebook), summary.seed, self.forbid_cuts);
        let setup = Setup {
            rulebook,
            mode,
            levels,
            first_wave: 0,
            seed,
            difficulty,
            players,
            practice,
            forbid_cuts,
            helped,
            medals: self.medals.unwrap_or(u32::MAX),
            keepsakes: self.keepsakes,
        };
        let setup = setup.starting_at(self.first_wave);
        Ok(Replay {
            setup: setup.map_err(|cause| Problem::in_file(&summary.level, cause))?,
            opens_at: self.opens_at,
            inputs: inputs.to_vec(),
            marks: marks.to_vec(),
            summary,
            slowed,
            rules,
        })
    }
}
