//! The files of `play --record`: the first game goes where it was asked to, and later ones beside it.

use std::path::{Path, PathBuf};

use super::Replay;
use crate::content::Problem;
use crate::storage::{Host, unwritable};

#[derive(Debug)]
pub struct Recordings {
    first: PathBuf,
    has_begun: bool,
}

impl Recordings {
    pub fn new(first: PathBuf) -> Self {
        Self { first, has_begun: false }
    }

    pub fn add(&mut self, host: &dyn Host, replay: &Replay) -> Result<(), Problem> {
        // A pipe has no stamp, and takes every game.
        let is_later =
            std::mem::replace(&mut self.has_begun, true) && host.stamp(&self.first).is_some();
        let mut beside = (2..u32::MAX).map(|number| numbered(&self.first, number));
        let later = is_later.then(|| beside.find(|path| !host.exists(path))).flatten();
        let path = later.as_ref().unwrap_or(&self.first);
        host.replace(path, &mut &*replay.encode()).map_err(|error| unwritable(path, &error))
    }
}

/// `run.replay` as `run-2.replay`.
fn numbered(path: &Path, number: u32) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(ending) = path.extension() {
        name.push(".");
        name.push(ending);
    }
    path.with_file_name(name)
}
