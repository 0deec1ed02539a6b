//! From the arguments that choose a game to that game's setup.

use std::path::{Path, PathBuf};

use super::Failure;
use super::args::GameArgs;
use crate::content::{Catalogue, Problems, pack};
use crate::game::{self, Setup};
use crate::platform::desktop::{Desktop, is_same_file};
use crate::screens::GameChoice;

/// The pack at `path`, or without one the built-in levels.
pub fn catalogue(path: Option<&Path>) -> Result<Catalogue, Problems> {
    let built_in = game::built_in();
    path.map_or_else(|| Ok(built_in.clone()), |path| pack::read(&Desktop, path, &built_in.rulebook))
}

/// What a `level` file is played with: what its pack lends, or else the built-in kinds.
pub fn catalogue_for(level: &Path, named: Option<&Path>) -> Result<Catalogue, Problems> {
    let built_in = game::built_in();
    Ok(pack::read_for_level(&Desktop, level, named, &built_in.rulebook)?
        .unwrap_or_else(|| built_in.clone()))
}

/// Refuses to write one of the `written` files over another, or over one that is `read`.
pub fn refuse_overwrites(written: &[FileFlag], read: &[FileFlag]) -> Result<(), Failure> {
    for (index, (flag, path)) in written.iter().enumerate() {
        let Some(path) = path else { continue };
        let mut others = written[..index].iter().chain(read);
        let is_same = |other: &PathBuf| is_same_file(path, other);
        if let Some((other, _)) = others.find(|(_, other)| other.iter().any(is_same)) {
            let cause = format!("{flag} would overwrite {}, which {other} names", path.display());
            return Err(Failure::Usage(cause));
        }
    }
    Ok(())
}

/// A flag, and the file that was given with it.
pub type FileFlag<'a> = (&'a str, &'a Option<PathBuf>);

impl GameArgs {
    /// The file that `--level` names, unless it names a level by its id.
    pub fn level_file(&self) -> Option<&Path> {
        let is_id = |name: &Path| game::built_in().level(&name.to_string_lossy()).is_some();
        self.level.as_deref().filter(|name| !is_id(name) && name.is_file())
    }

    pub fn catalogue(&self) -> Result<Catalogue, Problems> {
        match self.level_file() {
            Some(file) => catalogue_for(file, self.pack.as_deref()),
            None => catalogue(self.pack.as_deref()),
        }
    }

    pub fn first_wave(&self) -> usize {
        self.wave.map_or(0, |wave| usize::from(wave) - 1)
    }

    /// The game that the arguments ask for, with `seed` unless they or the date give another.
    pub fn setup(&self, catalogue: &Catalogue, seed: u64) -> Result<Setup, Failure> {
        let Self { mode, difficulty, players, practice, .. } = *self;
        let level = self.level.as_deref();
        let choice = GameChoice { level, mode, seed: self.seed, difficulty, players, practice };
        let setup = choice.setup(&Desktop, catalogue, seed)?.starting_at(self.first_wave());
        setup.map_err(|cause| Failure::Usage(format!("--cast: {cause}")))
    }
}
