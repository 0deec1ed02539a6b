//! A pack that is a folder. No link is followed out of it.

use std::path::{Path, PathBuf};

use super::file_tree::{EntryType, FileTree, MAX_FILES, TreeEntry, unreadable};
use crate::content::{FileSystem, Problem, paths, text};

pub struct FolderTree<'a> {
    fs: &'a dyn FileSystem,
    real_path: PathBuf,
}

impl<'a> FolderTree<'a> {
    pub fn open(fs: &'a dyn FileSystem, path: &Path) -> Result<Self, Problem> {
        Ok(Self { fs, real_path: fs.real_path(path).map_err(|error| unreadable(path, &error))? })
    }

    fn entry(&self, path: PathBuf) -> TreeEntry {
        let is_inside = || self.fs.real_path(&path).is_ok_and(|it| it.starts_with(&self.real_path));
        let kind = if self.fs.is_link(&path) && !is_inside() {
            EntryType::Link
        } else if self.fs.is_folder(&path) {
            EntryType::Folder
        } else {
            EntryType::File
        };
        TreeEntry { name: paths::file_name(&path).to_lowercase(), path, kind, index: 0 }
    }
}

// ANCHOR: bridge-folder
impl FileTree for FolderTree<'_> {
    fn list(&self, folder: &Path) -> Result<Vec<TreeEntry>, Problem> {
        let paths = self.fs.list(folder, MAX_FILES + 1).map_err(|it| unreadable(folder, &it))?;
        Ok(paths.into_iter().map(|path| self.entry(path)).collect())
    }

    fn read(&mut self, file: &TreeEntry) -> Result<Vec<u8>, Problem> {
        text::read_bytes(self.fs, &file.path, text::MAX_BYTES)
    }
}
// ANCHOR_END: bridge-folder
