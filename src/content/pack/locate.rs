//! Which pack a path is, or is part of.

use std::path::{Path, PathBuf};

use super::file_tree::MAC_METADATA;
use super::layout::{KINDS, MANIFEST};
use super::manifest;
use super::zip_tree::MAGIC;
use crate::content::paths::{file_name, folder_of, has_ending, is_called};
use crate::content::{FileSystem, Source};

/// Whether `path` is a folder or a zip, and so worth reading as a pack.
pub fn is_pack(fs: &dyn FileSystem, path: &Path) -> bool {
    !path.ends_with(MAC_METADATA) && (fs.is_folder(path) || is_zip(fs, path))
}

/// A pipe is not looked into, which would use it up.
fn is_zip(fs: &dyn FileSystem, path: &Path) -> bool {
    let has_magic = || fs.read(path, MAGIC.len()).is_ok_and(|bytes| bytes.starts_with(MAGIC));
    has_ending(path, "zip") || fs.is_file(path) && has_magic()
}

/// The pack to play the level file at `path` with: the one that is `named`, or else the one that it
/// lies in, if that has anything to lend.
pub fn of_level(fs: &dyn FileSystem, path: &Path, named: Option<&Path>) -> Option<PathBuf> {
    let folder = folder_of(path);
    let is_top = || holds(fs, &folder, &[KINDS, MANIFEST]);
    let around = || around_levels(fs, &folder).or_else(|| is_top().then(|| folder.clone()));
    named.map(Path::to_owned).or_else(|| around().filter(|_| fs.is_file(path)))
}

/// The pack that is at `path`, or that `path` means nothing without.
pub fn of_part(fs: &dyn FileSystem, path: &Path) -> Option<PathBuf> {
    let is_named = |name| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name));
    let is_manifest =
        || is_named(MANIFEST) && !Source::read(fs, path).is_ok_and(|it| manifest::is_level(&it));
    if fs.is_folder(path) {
        Some(around_levels(fs, path).unwrap_or_else(|| path.to_owned()))
    } else if is_zip(fs, path) {
        Some(path.to_owned())
    } else {
        (fs.is_file(path) && (is_named(KINDS) || is_manifest())).then(|| folder_of(path))
    }
}

/// The folder above `folder`, if that is called `levels` and has more of a pack beside it.
fn around_levels(fs: &dyn FileSystem, folder: &Path) -> Option<PathBuf> {
    if !is_called(fs, folder, "levels") {
        return None;
    }
    let pack = if folder.ends_with("levels") { folder_of(folder) } else { folder.join("..") };
    // The game's own assets look like a pack, but need no lending.
    let lends = holds(fs, &pack, &[KINDS, MANIFEST, "charts", "tunes"]);
    (lends && !holds(fs, &pack, &["tuning.toml"])).then_some(pack)
}

/// Whether any of `wanted` is in `folder`. In any letter case, as a pack's names are.
fn holds(fs: &dyn FileSystem, folder: &Path, wanted: &[&str]) -> bool {
    let listing = fs.list(folder, super::MAX_FILES).unwrap_or_default();
    listing
        .iter()
        .map(|path| file_name(path))
        .any(|name| wanted.iter().any(|it| name.eq_ignore_ascii_case(it)))
}
