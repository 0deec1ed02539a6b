//! The code of one answer.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::text;

const MOST_BYTES: u64 = 1 << 20;

#[derive(PartialEq)]
pub struct Answer {
    /// What messages call its file.
    pub shown_as: String,
    pub code: String,
}

impl Answer {
    pub fn read(path: &Path, shown_as: String) -> Result<Self> {
        // A link could name any file of the teacher's, which the compiler's errors would quote.
        ensure!(!path.is_symlink(), "{shown_as} is a symbolic link, and must be a regular file");
        ensure!(path.is_file(), "there is no file {shown_as}");
        ensure!(path.metadata()?.len() <= MOST_BYTES, "{shown_as} is over the limit of 1 MiB");
        Ok(Self { code: text::read(path)?, shown_as })
    }
}
