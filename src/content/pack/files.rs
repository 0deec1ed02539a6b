//! A pack's files as text, within its limits.

use std::path::{Path, PathBuf};

use super::layout::{FileRole, PackLayout};
use super::{file_tree, ignored, manifest};
use crate::content::{FileSystem, Problem, Problems, Source};

/// The most text in a whole pack.
pub const MAX_BYTES: usize = 4 << 20;

/// A pack's files, sorted by what they are.
#[derive(Default)]
pub struct PackFiles {
    pub root: PathBuf,
    pub manifest: Option<Source>,
    pub levels: Vec<Source>,
    pub kinds: Vec<Source>,
    pub charts: Vec<Source>,
    pub tunes: Vec<Source>,
    pub ignored: Vec<Problem>,
    pub problems: Problems,
    bytes: usize,
}

impl PackFiles {
    /// Faults that leave the rest worth reading are in `problems`. Any other ends the reading.
    pub fn read(
        fs: &dyn FileSystem,
        path: &Path,
        is_wanted: fn(FileRole) -> bool,
    ) -> Result<Self, Problems> {
        let mut tree = file_tree::open(fs, path)?;
        let PackLayout { root, files: found, misplaced, ignored } = PackLayout::find(&*tree, path)?;
        let misplaced = misplaced.into_iter().filter(|(role, ..)| is_wanted(*role));
        let problems =
            Problems(misplaced.map(|(_, path, cause)| Problem::at_path(&path, cause)).collect());
        let mut files = Self { root, ignored, problems, ..Self::default() };
        for (role, file) in found.into_iter().filter(|(role, _)| is_wanted(*role)) {
            let taken = tree.read(&file).and_then(|bytes| files.take(role, &file.path, &bytes));
            if files.problems.gather(taken).is_none() {
                return Err(files.problems);
            }
        }
        // A level that is called `pack.toml` is known for one only when it has been read.
        files.levels.retain(|_| is_wanted(FileRole::Level));
        if is_wanted(FileRole::Level) && files.levels.is_empty() && files.problems.0.is_empty() {
            let cause = "holds no level; put a .toml file in its levels folder";
            files.problems.0.push(Problem::at_path(path, cause));
            files.problems.0.extend_from_slice(&files.ignored);
        }
        Ok(files)
    }

    fn take(&mut self, role: FileRole, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let source = if role == FileRole::Chart && ignored::is_readme(path, bytes) {
            self.ignored.push(Problem::at_path(path, "is not read, as it holds no chart"));
            None
        } else {
            self.problems.gather(Source::decode(&path.display().to_string(), bytes))
        };
        // What is of no use counts too, or a zip could be made to expand without end.
        self.bytes += source.as_ref().map_or(bytes.len(), |source| source.text.len());
        if self.bytes > MAX_BYTES {
            return Err(Problem::at_path(path, "takes the pack over the limit of 4 MiB of text"));
        }
        match role {
            FileRole::Manifest if !source.as_ref().is_some_and(manifest::is_level) => {
                self.manifest = source;
            }
            FileRole::Level | FileRole::Manifest => self.levels.extend(source),
            FileRole::Kinds => self.kinds.extend(source),
            FileRole::Chart => self.charts.extend(source),
            FileRole::Tune => self.tunes.extend(source),
        }
        Ok(())
    }
}
