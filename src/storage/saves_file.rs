//! All of a player's saves as one JSON file, to carry between a browser and a desktop.
//!
//! It holds the stored files in their own formats, so it needs no change when one of those does.

use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use super::reading::{Parsed, refuse_newer};
use super::replay::info_of;
use super::{Progress, Settings, progress, settings};
use crate::content::problem::{count, quoted};
use crate::content::{FileSystem, Problem, text, to_map};

const FORMAT: u64 = 1;
const MAX_BYTES: usize = 64 << 20;
const MAX_REPLAYS: usize = 2000;
/// What the `mothloom` field says.
const KIND: &str = "saves";
const TOO_LARGE: &str = "is over the limit of 64 MiB and 2,000 replays for a file of saves";

#[derive(Debug, PartialEq, Eq)]
pub struct SavesFile {
    pub settings: Settings,
    pub progress: Progress,
    /// The bytes of each, by the name of its file.
    pub replays: BTreeMap<String, Vec<u8>>,
}

/// What every format has, so that a newer one is known for what it is.
#[derive(Deserialize)]
struct Heading {
    mothloom: String,
    format: u64,
}

#[derive(Serialize, Deserialize)]
struct Written {
    mothloom: String,
    format: u64,
    settings: String,
    progress: String,
    /// In Base64.
    replays: BTreeMap<String, String>,
}

impl SavesFile {
    pub fn read(fs: &dyn FileSystem, path: &Path) -> Result<Self, Problem> {
        Self::decode(&path.display().to_string(), &text::read_bytes(fs, path, MAX_BYTES)?)
    }

    /// Any fault refuses the whole file, so that an import is never half done.
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let written = parse(file, bytes)?;
        let carried = |problem| Problem::in_file(file, format!("carries a bad file: {problem}"));
        let settings = whole(settings::file::read("settings.toml", written.settings.as_bytes()));
        let progress = whole(progress::file::read("progress.jsonl", written.progress.as_bytes()));
        let (settings, progress) =
            (settings.map_err(carried)?.settings, progress.map_err(carried)?);
        let mut replays = BTreeMap::new();
        for (name, text) in written.replays {
            let fault = |cause: String| carried(Problem::in_file(&quoted(&name), cause));
            let bytes = BASE64_STANDARD.decode(text).map_err(|_| fault("is not Base64".into()))?;
            if let Some(error) = info_of(&bytes).err().filter(|error| !error.is_newer()) {
                return Err(fault(error.to_string()));
            }
            replays.insert(name, bytes);
        }
        Ok(Self { settings, progress, replays })
    }

    /// The text for `file`, unless it would be too large to be read again.
    pub fn encode(&self, file: &str) -> Result<String, Problem> {
        let replays =
            self.replays.iter().map(|(name, it)| (name.clone(), BASE64_STANDARD.encode(it)));
        let written = Written {
            mothloom: KIND.to_owned(),
            format: FORMAT,
            settings: settings::file::write(None, &Settings::default(), &self.settings),
            progress: progress::file::write(&self.progress),
            replays: to_map(replays),
        };
        let text = serde_json::to_string(&written).expect("it holds numbers and text") + "\n";
        if text.len() > MAX_BYTES || self.replays.len() > MAX_REPLAYS {
            return Err(Problem::in_file(file, format!("{TOO_LARGE}; move some replays away")));
        }
        Ok(text)
    }
}

fn parse(file: &str, bytes: &[u8]) -> Result<Written, Problem> {
    if bytes.len() > MAX_BYTES {
        return Err(Problem::in_file(file, TOO_LARGE));
    }
    let (text, is_malformed) = text::to_text(bytes);
    let text = text.trim_start_matches('\u{feff}');
    let damaged = |error: serde_json::Error| {
        Problem::on_line(
            file,
            error.line(),
            "has been cut short or altered; export the saves again",
        )
    };
    match serde_json::from_slice::<Heading>(text.as_bytes()) {
        Ok(heading) if heading.mothloom == KIND => refuse_newer(file, heading.format, FORMAT)?,
        Err(error) if text.contains("\"mothloom\"") => return Err(damaged(error)),
        _ => return Err(Problem::in_file(file, "is not a file of exported saves")),
    }
    let written: Written = serde_json::from_slice(text.as_bytes()).map_err(damaged)?;
    match (is_malformed, written.replays.len() > MAX_REPLAYS) {
        (true, _) => Err(Problem::in_file(file, text::NOT_TEXT)),
        (_, true) => Err(Problem::in_file(file, TOO_LARGE)),
        _ => Ok(written),
    }
}

/// What was read, if all of it could be.
fn whole<T>(parsed: Result<Parsed<T>, Problem>) -> Result<T, Problem> {
    let Parsed { value, damage, .. } = parsed?;
    damage.into_iter().next().map_or(Ok(value), Err)
}

/// `the settings, 3 high scores, 5 bests and 6 replays`
impl fmt::Display for SavesFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let progress = &self.progress;
        let scores =
            count(progress.tables().map(|it| progress.scores(it).len()).sum(), "high score");
        let (bests, replays) =
            (count(progress.categories().count(), "best"), count(self.replays.len(), "replay"));
        write!(f, "the settings, {scores}, {bests} and {replays}")
    }
}
