//! Where content is read from: a disk, or the files that a browser has been given.

use std::io::{self, Cursor, Read, Seek};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device.
    Other,
}

pub trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

/// Files that can be read. The methods that have a body suit a system with no links.
pub trait FileSystem {
    /// What `path` leads to, if anything.
    fn kind(&self, path: &Path) -> Option<FileKind>;

    /// Up to `limit` of the things in `folder`, in any order.
    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>>;

    /// The file's bytes, up to one more than `limit`.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// The file, to be read in any order. `limit` bounds it only if it has to be held in memory.
    fn open(&self, path: &Path, limit: usize) -> io::Result<Box<dyn ReadSeek>> {
        Ok(Box::new(Cursor::new(self.read(path, limit)?)))
    }

    fn is_link(&self, _path: &Path) -> bool {
        false
    }

    /// `path` with every link followed.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(path.to_owned())
    }

    fn exists(&self, path: &Path) -> bool {
        self.kind(path).is_some()
    }

    fn is_file(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::File)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.kind(path) == Some(FileKind::Folder)
    }
}
