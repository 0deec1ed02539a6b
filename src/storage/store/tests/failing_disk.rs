//! A host whose disk fails at one step of a save. Up to that step it is the real one.

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::time::Duration;

use super::*;
use crate::content::file_system::{FileKind, FileSystem};
use crate::storage::FileStamp;

/// The step that fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum FailingDisk {
    MakeFolder,
    Lock,
    Read,
    SetAside,
    Create,
    /// With half of the new file written.
    Write,
    /// With all of it written.
    Flush,
    Rename,
    FlushFolder,
}

impl FailingDisk {
    fn begin(self, step: Self) -> io::Result<()> {
        if self == step { Err(ErrorKind::StorageFull.into()) } else { Ok(()) }
    }
}

/// A reader with nothing in it, which does something when it is reached.
struct Then<F>(F);

impl<F: FnMut() -> io::Result<()>> Read for Then<F> {
    fn read(&mut self, _buffer: &mut [u8]) -> io::Result<usize> {
        self.0().map(|()| 0)
    }
}

impl FileSystem for FailingDisk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        self.begin(Self::Read)?;
        Desktop.read(path, limit)
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        Desktop.kind(path)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        Desktop.list(folder, limit)
    }
}

impl Host for FailingDisk {
    fn delete(&self, path: &Path) -> io::Result<()> {
        Desktop.delete(path)
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        self.begin(Self::MakeFolder)?;
        fs::create_dir_all(folder)?;
        self.begin(Self::Lock)?;
        Desktop.lock(folder)
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.begin(Self::SetAside)?;
        self.replace(to, &mut fs::File::open(from)?)
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        self.begin(Self::Create)?;
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        let (first, second) = bytes.split_at(bytes.len() / 2);
        let half_way = Then(|| self.begin(Self::Write));
        let at_end = Then(|| {
            if *self == Self::Rename {
                // The system's own rename then finds nothing to rename.
                unfinished(path.parent().unwrap()).iter().try_for_each(fs::remove_file)?;
            }
            self.begin(Self::Flush)
        });
        Desktop.replace(path, &mut first.chain(half_way).chain(second).chain(at_end))?;
        self.begin(Self::FlushFolder)
    }

    fn now(&self) -> Duration {
        Desktop.now()
    }

    fn fresh_seed(&self) -> u64 {
        Desktop.fresh_seed()
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        Desktop.stamp(path)
    }
}

/// The files in `folder` that a save has begun and not finished.
pub fn unfinished(folder: &Path) -> Vec<PathBuf> {
    let is_unfinished =
        |path: &PathBuf| path.file_name().unwrap().to_string_lossy().contains("unfinished");
    Desktop.list(folder, usize::MAX).unwrap_or_default().into_iter().filter(is_unfinished).collect()
}
