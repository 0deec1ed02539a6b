//! The files of `assets/`, built into the binary so that it runs from anywhere.

use std::path::Path;

use include_dir::{Dir, include_dir};

use super::{Source, sort_by_key};

static ASSETS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets");

/// The built-in file at `path`, such as `tuning.toml`.
///
/// # Panics
/// If there is none: that is a fault in the build, and any test that needs the file finds it.
pub fn file(path: &str) -> Source {
    let text = ASSETS.get_file(path).and_then(|file| file.contents_utf8());
    Source::new(&format!("assets/{path}"), text.unwrap_or_else(|| panic!("no assets/{path}")))
}

/// The built-in files directly inside `folder`, in order of name.
pub fn folder(folder: &str) -> Vec<Source> {
    paths_in(folder).into_iter().map(file).collect()
}

/// Their names, with no folder and no ending. It copies none of their text.
pub fn names_in(folder: &str) -> impl Iterator<Item = &'static str> {
    paths_in(folder).into_iter().filter_map(|path| Path::new(path).file_stem()?.to_str())
}

fn paths_in(folder: &str) -> Vec<&'static str> {
    let files = ASSETS.get_dir(folder).into_iter().flat_map(Dir::files);
    let mut paths: Vec<&str> = files.filter_map(|file| file.path().to_str()).collect();
    sort_by_key(&mut paths, |path| *path);
    paths
}

/// Every built-in file under `folder`, however deep, with its path from there.
pub fn tree(folder: &str) -> Vec<(&'static Path, &'static [u8])> {
    let (mut found, mut folders) = (Vec::new(), Vec::from_iter(ASSETS.get_dir(folder)));
    while let Some(next) = folders.pop() {
        folders.extend(next.dirs());
        let files = next.files().map(|file| (file.path(), file.contents()));
        found.extend(files.filter_map(|(path, it)| Some((path.strip_prefix(folder).ok()?, it))));
    }
    found
}
