//! A level file or a pack that is being played: it is read again whenever any of it is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::{Catalogue, Level, Problems, pack};
use crate::game;
use crate::storage::{FileStamp, Host};

/// What to show once the files have been read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterReload {
    Game,
    Underside,
    Map,
}

#[derive(Clone)]
pub struct WatchedFiles {
    level: Option<PathBuf>,
    /// With a level, this is the pack to play it with, if not the one that it lies in.
    pack: Option<PathBuf>,
    first_wave: usize,
    /// As they were just before the last reading, so that a save in the middle of one is noticed.
    stamps: Vec<(Option<FileStamp>, PathBuf)>,
    /// Kept while a fault is shown, for when it has been put right.
    pub after_reload: AfterReload,
}

/// What the files hold.
pub struct Contents {
    pub pack: Option<Catalogue>,
    /// With the wave to begin at.
    pub level: Option<(Arc<Level>, usize)>,
}

impl WatchedFiles {
    pub fn pack(path: &Path) -> Self {
        let (pack, after_reload) = (Some(path.to_owned()), AfterReload::Map);
        Self { level: None, pack, first_wave: 0, stamps: Vec::new(), after_reload }
    }

    pub fn level(file: &Path, pack: Option<PathBuf>, first_wave: usize) -> Self {
        let (level, after_reload) = (Some(file.to_owned()), AfterReload::Game);
        Self { level, pack, first_wave, stamps: Vec::new(), after_reload }
    }

    /// The pack, if the whole of one is being played.
    pub fn whole_pack(&self) -> Option<&Path> {
        self.pack.as_deref().filter(|_| self.level.is_none())
    }

    /// Whether any has been saved, added or removed since they were read.
    pub fn have_changed(&self, host: &dyn Host) -> bool {
        self.stamps != self.stamps_now(host)
    }

    pub fn read(&mut self, host: &dyn Host) -> Result<Contents, Problems> {
        self.stamps = self.stamps_now(host);
        let (built_in, named) = (game::built_in(), self.pack.as_deref());
        let Some(file) = &self.level else {
            let pack = named.map(|path| pack::read(host, path, &built_in.rulebook)).transpose()?;
            return Ok(Contents { pack, level: None });
        };
        let pack = pack::read_for_level(host, file, named, &built_in.rulebook)?;
        let level = pack.as_ref().unwrap_or(built_in).read_level(host, file)?;
        Ok(Contents { pack, level: Some((level, self.first_wave)) })
    }

    fn stamps_now(&self, host: &dyn Host) -> Vec<(Option<FileStamp>, PathBuf)> {
        // Asked afresh each time, since a lone level may come to have a pack round it.
        let pack = self.pack.clone().or_else(|| pack::of_level(host, self.level.as_ref()?, None));
        let paths =
            pack.iter().flat_map(|it| pack::files_to_watch(host, it)).chain(self.level.clone());
        paths.map(|path| (host.stamp(&path), path)).collect()
    }
}
