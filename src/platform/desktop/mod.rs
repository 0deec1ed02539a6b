//! The [`Host`] on Linux, macOS and Windows: real files, and the system's clock.

mod disk;
mod file_system;
pub mod network;
pub mod output;
pub mod program_bot;
pub mod socket;

use std::any::Any;
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::Path;
use std::time::{Duration, UNIX_EPOCH};

use directories::ProjectDirs;

pub use self::file_system::is_same_file;
use crate::storage::{FileStamp, Folders, Host, Store};

pub struct Desktop;

/// The store in `data_dir`, or else in the system's usual folders.
pub fn open_store(data_dir: Option<&Path>) -> Store {
    let folders =
        |settings: &Path, data: &Path| Folders { settings: settings.into(), data: data.into() };
    let usual =
        || ProjectDirs::from("", "", "Mothloom").map(|it| folders(it.config_dir(), it.data_dir()));
    Store::open(Box::new(Desktop), data_dir.map(|both| folders(both, both)).or_else(usual))
}

impl Host for Desktop {
    fn now(&self) -> Duration {
        UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    fn fresh_seed(&self) -> u64 {
        RandomState::new().hash_one(()) % 1_000_000_000
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        disk::replace(path, contents)
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        disk::replace(to, &mut File::open(from)?)
    }

    fn delete(&self, path: &Path) -> io::Result<()> {
        match std::fs::remove_file(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(disk::lock(folder)?))
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        let file = path.metadata().ok().filter(|found| found.is_file())?;
        Some((file.modified().ok()?.duration_since(UNIX_EPOCH).unwrap_or_default(), file.len()))
    }
}
