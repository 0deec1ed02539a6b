//! Reading the real disk, with its links, pipes and devices.

use std::fs::{self, File};
use std::io::{self, BufReader, Cursor, Read};
use std::path::{Path, PathBuf};

use super::Desktop;
use crate::content::FileSystem;
use crate::content::file_system::{FileKind, ReadSeek};
use crate::content::paths::folder_of;

impl FileSystem for Desktop {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        Some(match path.metadata().ok()? {
            found if found.is_file() => FileKind::File,
            found if found.is_dir() => FileKind::Folder,
            _ => FileKind::Other,
        })
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        fs::read_dir(folder)?.take(limit).map(|entry| Ok(entry?.path())).collect()
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        // Before opening: a pipe or a terminal would wait there for ever.
        let found = path.metadata()?;
        // A shell's `|` and `<(...)` are pipes too, but have their writer already.
        let is_from_shell = path == Path::new("/dev/stdin")
            || path.starts_with("/dev/fd")
            || path.starts_with("/proc")
                && path.parent().is_some_and(|folder| folder.ends_with("fd"));
        if found.is_dir() || !(found.is_file() || is_from_shell) {
            let what = if found.is_dir() { "a folder" } else { "a pipe or a device" };
            return Err(io::Error::other(format!("it is {what}, not a file")));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// A pipe cannot go back, so what comes down one is held in memory.
    fn open(&self, path: &Path, limit: usize) -> io::Result<Box<dyn ReadSeek>> {
        Ok(match path.is_file() {
            true => Box::new(BufReader::new(File::open(path)?)),
            false => Box::new(Cursor::new(self.read(path, limit)?)),
        })
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        path.canonicalize()
    }
}

/// Whether two paths lead to one ordinary file, which need not exist yet.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let real = |path: &Path| match path.canonicalize() {
        Ok(real) => real.is_file().then_some(real),
        Err(_) => Some(folder_of(path).canonicalize().ok()?.join(path.file_name()?)),
    };
    real(one).is_some_and(|one| Some(one) == real(other))
}
