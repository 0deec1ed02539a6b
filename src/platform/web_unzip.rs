//! The page's second, smaller module, which is fetched when a zip is first opened. It turns a pack's
//! zip into the files that the game then reads as a folder.

use std::io;
use std::path::{Path, PathBuf};

use wasm_bindgen::prelude::wasm_bindgen;

use crate::content::file_system::{FileKind, FileSystem};
use crate::content::{Problem, Problems, pack};

/// Each file's path followed by its text; or a line for each fault.
#[wasm_bindgen]
pub fn unzip(path: &str, bytes: Vec<u8>) -> Result<Vec<String>, Vec<String>> {
    match pack::unpack(&OneFile(bytes), Path::new(path)) {
        Ok(files) => Ok(files.into_iter().flat_map(|it| [it.file, it.text]).collect()),
        Err(Problems(problems)) => Err(problems.iter().map(Problem::without_folders).collect()),
    }
}

/// Every path leads to these bytes.
struct OneFile(Vec<u8>);

impl FileSystem for OneFile {
    fn kind(&self, _path: &Path) -> Option<FileKind> {
        Some(FileKind::File)
    }

    fn list(&self, _folder: &Path, _limit: usize) -> io::Result<Vec<PathBuf>> {
        Err(io::ErrorKind::NotADirectory.into())
    }

    fn read(&self, _path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        Ok(self.0[..self.0.len().min(limit + 1)].to_vec())
    }
}
