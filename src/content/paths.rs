//! Small questions about a path.

use std::path::{Path, PathBuf};

use super::FileSystem;

/// The folder that holds `path`, which for a bare name is the current one.
pub fn folder_of(path: &Path) -> PathBuf {
    let parent = path.parent().filter(|directory| !directory.is_empty());
    parent.unwrap_or(Path::new(".")).to_owned()
}

/// The last name in `path`, as text.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether `folder`, however it is spelt, is really called `name`.
pub fn is_called(fs: &dyn FileSystem, folder: &Path, name: &str) -> bool {
    let real = fs.real_path(folder).unwrap_or_default();
    real.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name))
}

/// Whether the name at `path` ends in a dot and `ending`, in any letter case.
pub fn has_ending(path: &Path, ending: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending))
}
