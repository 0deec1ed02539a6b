//! An output file that is too large for memory, and appears at its path only once it is complete.
//!
//! Until then it has no name, so an interrupted run leaves nothing behind.

#[cfg(target_os = "linux")]
mod linkable;

use std::fs::File;
use std::io::{self, Seek};
use std::path::Path;

use super::Failure;
use crate::platform::desktop::output::{scratch_file_for, write_whole};
use crate::storage::unwritable;

pub enum StagedFile {
    /// Copied to its destination, which may be a pipe, a device or a symbolic link.
    Scratch(File),
    /// Given its name without a copy, which only Linux can do for an unnamed file.
    #[cfg(target_os = "linux")]
    Linkable(linkable::LinkableFile),
}

impl StagedFile {
    pub fn create(path: &Path) -> Result<Self, Failure> {
        #[cfg(target_os = "linux")]
        if path.symlink_metadata().ok().is_none_or(|metadata| metadata.is_file()) {
            let file = linkable::LinkableFile::create(path);
            return Ok(Self::Linkable(file.map_err(|error| unwritable(path, &error))?));
        }
        Ok(Self::Scratch(scratch_file_for(path)?))
    }

    /// Returns a handle through which to write the contents.
    pub fn clone_handle(&self) -> io::Result<File> {
        match self {
            Self::Scratch(file) => file.try_clone(),
            #[cfg(target_os = "linux")]
            Self::Linkable(file) => file.clone_handle(),
        }
    }

    pub fn commit(self, path: &Path) -> Result<(), Failure> {
        match self {
            Self::Scratch(mut file) => {
                file.rewind().map_err(|error| unwritable(path, &error))?;
                Ok(write_whole(path, file)?)
            }
            #[cfg(target_os = "linux")]
            Self::Linkable(file) => Ok(file.commit().map_err(|error| unwritable(path, &error))?),
        }
    }
}
