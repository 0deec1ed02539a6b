//! Where in a folder or a zip the pack is, and what each of its files is for. Nothing is read here.

use std::path::{Path, PathBuf};

use super::file_tree::{EntryType, FileTree, MAX_FILES, TreeEntry};
use super::ignored;
use crate::content::Problem;
use crate::content::problem::likely_spelling;

pub const MANIFEST: &str = "pack.toml";
pub const KINDS: &str = "kinds.toml";
pub const FOLDERS: [(&str, FileRole); 3] =
    [("levels", FileRole::Level), ("charts", FileRole::Chart), ("tunes", FileRole::Tune)];

/// Zipping a folder, and each "Extract all", puts one more folder round a pack.
const MAX_WRAPPERS: usize = 4;
/// The most names on the way to a file: the wrappers, one of `FOLDERS`, and its own.
pub const MAX_DEPTH: usize = MAX_WRAPPERS + 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileRole {
    Manifest,
    Level,
    Kinds,
    Chart,
    Tune,
}

impl FileRole {
    fn ending(self) -> &'static str {
        match self {
            Self::Manifest | Self::Level | Self::Kinds => ".toml",
            Self::Chart => ".txt",
            Self::Tune => ".tune",
        }
    }
}

#[derive(Default)]
pub struct PackLayout {
    /// The folder that holds the pack's own files.
    pub root: PathBuf,
    pub files: Vec<(FileRole, TreeEntry)>,
    /// What seems meant to have this role and cannot be read, with the reason.
    pub misplaced: Vec<(FileRole, PathBuf, String)>,
    /// What is passed over, though it lies where files are read from.
    pub ignored: Vec<Problem>,
}

impl PackLayout {
    pub fn find(tree: &dyn FileTree, path: &Path) -> Result<Self, Problem> {
        let (root, entries) = find_root(tree, path)?;
        let mut layout = Self { root, ..Self::default() };
        for entry in &entries {
            match (folder_role(&entry.name), entry.kind) {
                (Some(role), EntryType::Folder) => {
                    let inner = tree.entries(&entry.path)?;
                    inner.iter().for_each(|file| layout.classify(role, file, &inner));
                }
                (Some(role), EntryType::Link) => layout.classify(role, entry, &entries),
                _ => layout.classify_top(entry, &entries),
            }
        }
        Ok(layout)
    }

    pub fn into_paths(self) -> Vec<PathBuf> {
        let misplaced = self.misplaced.into_iter().map(|(_, path, _)| path);
        self.files.into_iter().map(|(_, file)| file.path).chain(misplaced).collect()
    }

    /// At the top, only what looks like part of the pack matters: a README belongs there.
    fn classify_top(&mut self, entry: &TreeEntry, beside: &[TreeEntry]) {
        if entry.name.starts_with(KINDS) {
            self.classify(FileRole::Kinds, entry, beside);
        } else if entry.name.starts_with(MANIFEST) {
            self.classify(FileRole::Manifest, entry, beside);
        } else if let Some(cause) = out_of_place(entry) {
            self.misplaced.push((FileRole::Level, entry.path.clone(), cause));
        } else if entry.name.contains(".toml") || entry.kind == EntryType::Link {
            self.classify(FileRole::Level, entry, beside);
        }
    }

    fn classify(&mut self, role: FileRole, entry: &TreeEntry, beside: &[TreeEntry]) {
        let (path, ending) = (entry.path.clone(), role.ending());
        match entry.kind {
            EntryType::Link => {
                let cause = "is a link that leads outside the pack, or nowhere, or is in a zip; \
                             copy the file in instead";
                self.misplaced.push((role, path, cause.to_owned()));
            }
            EntryType::Folder => {
                let cause = "is a folder, and is not read; move its files up";
                self.ignored.push(Problem::at_path(&path, cause));
            }
            EntryType::File if entry.name.ends_with(ending) => {
                self.files.push((role, entry.clone()))
            }
            EntryType::File => {
                let cause = format!("is not read, as its name does not end in {ending}");
                if ignored::is_misnamed(&entry.name, ending, beside) {
                    self.misplaced.push((role, path, cause + "; rename or remove it"));
                } else {
                    self.ignored.push(Problem::at_path(&path, cause));
                }
            }
        }
    }
}

fn folder_role(name: &str) -> Option<FileRole> {
    FOLDERS.iter().find(|(folder, _)| *folder == name).map(|(_, role)| *role)
}

/// The pack's own folder and what is in it: `path`, or else the one pack that is somewhere in it.
fn find_root(tree: &dyn FileTree, path: &Path) -> Result<(PathBuf, Vec<TreeEntry>), Problem> {
    let holds_a_pack = |entries: &[TreeEntry]| {
        entries.iter().any(|it| it.name.ends_with(".toml") || folder_role(&it.name).is_some())
    };
    let top = tree.entries(path)?;
    let mut outer = if holds_a_pack(&top) { Vec::new() } else { top.clone() };
    let mut packs = Vec::new();
    for _ in 0..MAX_WRAPPERS {
        let folders = std::mem::take(&mut outer).into_iter();
        // Bounded, since `path` could be a whole home folder.
        for folder in folders.filter(|it| it.kind == EntryType::Folder).take(MAX_FILES) {
            match tree.entries(&folder.path) {
                Ok(entries) if holds_a_pack(&entries) => packs.push((folder.path, entries)),
                Ok(entries) => outer.extend(entries),
                Err(problem) if top.len() == 1 => return Err(problem),
                Err(_) => {}
            }
        }
    }
    if let [(first, _), (second, _), more @ ..] = &packs[..] {
        let [first, second] = [first, second].map(|file| file.trim_prefix(path).display());
        let more =
            if more.is_empty() { String::new() } else { format!(", and {} more", more.len()) };
        let cause = format!("holds more than one pack: {first} and {second}{more}; choose one");
        return Err(Problem::at_path(path, cause));
    }
    Ok(packs.pop().unwrap_or((path.to_owned(), top)))
}

/// Why something at the top of a pack cannot be used there, if it seems meant to be.
fn out_of_place(TreeEntry { name, kind, .. }: &TreeEntry) -> Option<String> {
    if name == "tuning.toml" {
        Some("is not read: a pack plays by the game's own tuning; remove it".into())
    } else if name.ends_with(".tune") {
        Some("is not read here; move it into a folder called tunes".into())
    } else if name == "kinds" {
        Some("is not read; a pack's kinds go in one file, kinds.toml".into())
    } else {
        let folders = FOLDERS.map(|(name, _)| name);
        let near = likely_spelling(name, &folders).filter(|_| *kind == EntryType::Folder)?;
        Some(format!("is not a folder that packs have; did you mean {near}?"))
    }
}
