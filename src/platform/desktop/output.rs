//! Files that a command was asked to write: a replay, a picture, a sound. Each is whole or absent.

use std::fs::{self, File};
use std::io::{ErrorKind, Read};
use std::path::Path;

use super::disk;
use crate::content::Problem;
use crate::content::paths::folder_of;
use crate::storage::unwritable;

/// Writes all of `contents` to `path`, or none of it. A pipe or a device is simply written to.
pub fn write_whole(path: &Path, mut contents: impl Read) -> Result<(), Problem> {
    disk::replace(path, &mut contents).map_err(|error| unwritable(path, &error))
}

/// Refuses a `path` that [`write_whole`] could not write. It leaves nothing there.
pub fn try_writing(path: &Path) -> Result<(), Problem> {
    match fs::metadata(path) {
        Ok(there) if there.is_dir() => Err(unwritable(path, &ErrorKind::IsADirectory.into())),
        Ok(there) if there.permissions().readonly() => {
            Err(unwritable(path, &ErrorKind::PermissionDenied.into()))
        }
        Ok(there) if !there.is_file() => Ok(()),
        _ => scratch_file_for(path).map(drop),
    }
}

/// Somewhere to gather what is too large to keep in memory until it is written to `path`. It has
/// no name, so it goes when the process does, however that ends.
pub fn scratch_file_for(path: &Path) -> Result<File, Problem> {
    let scratch = match fs::metadata(path) {
        Ok(there) if !there.is_file() => tempfile::tempfile(),
        _ => tempfile::tempfile_in(folder_of(&disk::resolve_links(path))),
    };
    scratch.map_err(|error| unwritable(path, &error))
}
