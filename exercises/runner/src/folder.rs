//! A folder of answers, and the names of what is in it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub struct Folder {
    pub path: PathBuf,
    pub names: Vec<OsString>,
}

impl Folder {
    /// One that cannot be read is taken as empty.
    pub fn list(path: &Path) -> Self {
        let entries = path.read_dir().into_iter().flatten().flatten();
        Self { path: path.to_owned(), names: entries.map(|it| it.file_name()).collect() }
    }

    /// Where `file` is. Capitals in its name are overlooked, as they are by Windows.
    pub fn path_of(&self, file: &str) -> PathBuf {
        // Of two spellings, the one in small letters is the greater.
        let found = self.names.iter().filter(|it| it.eq_ignore_ascii_case(file)).max();
        self.path.join(found.map_or(file.as_ref(), OsString::as_os_str))
    }
}
