//! What a folder and a zip have in common: files and folders that can be listed and read.

use std::path::{Path, PathBuf};

use super::folder_tree::FolderTree;
use super::zip_tree::ZipTree;
use crate::content::{FileSystem, Problem, sort_by_key};

/// The most entries in one folder of a pack.
pub const MAX_FILES: usize = 256;

/// The folder of file attributes that a Mac puts in its zips.
pub const MAC_METADATA: &str = "__MACOSX";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryType {
    File,
    Folder,
    /// A link that is not followed.
    Link,
}

#[derive(Clone, Debug)]
pub struct TreeEntry {
    /// In lower case.
    pub name: String,
    /// Inside a zip, the zip's own path and then the entry's.
    pub path: PathBuf,
    pub kind: EntryType,
    /// Its place in a zip's index.
    pub index: usize,
}

// ANCHOR: template-method-entries
pub trait FileTree {
    /// What is directly in `folder`, in any order. It may stop once it is past [`MAX_FILES`].
    fn list(&self, folder: &Path) -> Result<Vec<TreeEntry>, Problem>;

    /// A file's bytes, up to one more than a text file may hold.
    fn read(&mut self, file: &TreeEntry) -> Result<Vec<u8>, Problem>;

    /// What is directly in `folder`, in counting order, but for what systems and editors hide there.
    fn entries(&self, folder: &Path) -> Result<Vec<TreeEntry>, Problem> {
        let mut entries = self.list(folder)?;
        if entries.len() > MAX_FILES {
            let cause = format!("is over the limit of {MAX_FILES} files");
            return Err(Problem::at_path(folder, cause));
        }
        entries.retain(|entry| !is_hidden(&entry.name));
        sort_by_key(&mut entries, |entry| (natural_order(&entry.name), entry.path.clone()));
        Ok(entries)
    }
}
// ANCHOR_END: template-method-entries

pub fn open<'a>(fs: &'a dyn FileSystem, path: &Path) -> Result<Box<dyn FileTree + 'a>, Problem> {
    Ok(if fs.is_folder(path) {
        Box::new(FolderTree::open(fs, path)?)
    } else if cfg!(all(target_family = "wasm", not(feature = "web-unzip"))) {
        // The code for zips is an eighth of the page, so it is fetched apart and only when needed.
        return Err(Problem::at_path(path, "has not been unpacked"));
    } else {
        Box::new(ZipTree::open(fs, path)?)
    })
}

/// Whether a system or an editor made this, and its owner has never seen it.
pub fn is_hidden(name: &str) -> bool {
    let system_files = [MAC_METADATA, "Thumbs.db", "desktop.ini"];
    // Emacs's `#one.toml#`, but not a folder called `#1 pack`.
    let is_autosave = name.starts_with('#') && name.contains('.');
    name.starts_with('.')
        || is_autosave
        || name.ends_with('~')
        || system_files.iter().any(|it| it.eq_ignore_ascii_case(name))
}

/// A key by which `2.toml` comes before `10.toml`.
fn natural_order(name: &str) -> Vec<(String, u64)> {
    let digit = |character: char| character.is_ascii_digit();
    let mut parts = Vec::new();
    let mut rest = name;
    while !rest.is_empty() {
        let (word, tail) = rest.split_at(rest.find(digit).unwrap_or(rest.len()));
        let (number, tail) = tail.split_at(tail.find(|c| !digit(c)).unwrap_or(tail.len()));
        parts.push((word.to_owned(), number.parse().unwrap_or(0)));
        rest = tail;
    }
    parts
}

pub fn unreadable(path: &Path, error: &std::io::Error) -> Problem {
    Problem::at_path(path, format!("cannot be read as a pack's folder or zip: {error}"))
}
