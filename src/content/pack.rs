//! A level pack: a folder or a zip of levels, and perhaps kinds, charts and tunes.
//!
//! ```text
//! pack.toml   levels/*.toml   kinds.toml   charts/*.txt   tunes/*.tune
//! ```
//!
//! Levels may also lie beside `kinds.toml`. Nothing outside the pack is ever read, and a zip is
//! never unpacked to disk.

mod file_tree;
mod files;
mod folder_tree;
mod ignored;
mod layout;
mod locate;
mod manifest;
mod work_limit;
mod zip_tree;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use self::file_tree::MAX_FILES;
pub use self::files::MAX_BYTES;
use self::files::PackFiles;
use self::layout::{FileRole, PackLayout};
pub use self::locate::{is_pack, of_level, of_part};
pub use self::manifest::{PackInfo, starter_manifest};
use super::catalogue::parse_levels;
use super::{Catalogue, FileSystem, Problem, Problems, Rulebook, Source, chart};

/// The pack at `path`, whose kinds are added to those of `base`; or all that is wrong with it.
pub fn read(fs: &dyn FileSystem, path: &Path, base: &Rulebook) -> Result<Catalogue, Problems> {
    read_parts(fs, path, base, |_| true)
}

/// What the level file at `path` may use of [its pack](of_level): the kinds, charts and tunes. The
/// pack's other levels are not read, so a fault in one of them is no obstacle.
pub fn read_for_level(
    fs: &dyn FileSystem,
    path: &Path,
    named: Option<&Path>,
    base: &Rulebook,
) -> Result<Option<Catalogue>, Problems> {
    let read = |pack: PathBuf| read_parts(fs, &pack, base, |role| role != FileRole::Level);
    of_level(fs, path, named).map(read).transpose()
}

/// Only what the pack is called, for a list.
pub fn read_info(fs: &dyn FileSystem, path: &Path) -> Result<PackInfo, Problems> {
    let files = PackFiles::read(fs, path, |role| role == FileRole::Manifest)?;
    PackInfo::read(fs, path, &files)
}

/// The files of the pack at `path` that would be read, as text; or what keeps any from being.
#[cfg(all(target_family = "wasm", feature = "web-unzip"))]
pub fn unpack(fs: &dyn FileSystem, path: &Path) -> Result<Vec<Source>, Problems> {
    let PackFiles { manifest, levels, kinds, charts, tunes, problems, .. } =
        PackFiles::read(fs, path, |_| true)?;
    problems.or([Vec::from_iter(manifest), levels, kinds, charts, tunes].concat())
}

/// The files whose saving would change what is read from `path`, or what is wrong with it.
pub fn files_to_watch(fs: &dyn FileSystem, path: &Path) -> Vec<PathBuf> {
    if !fs.is_folder(path) {
        return vec![path.to_owned()];
    }
    let layout = file_tree::open(fs, path).and_then(|tree| PackLayout::find(&*tree, path));
    layout.map_or_else(|_| Vec::new(), PackLayout::into_paths)
}

fn read_parts(
    fs: &dyn FileSystem,
    path: &Path,
    base: &Rulebook,
    is_wanted: fn(FileRole) -> bool,
) -> Result<Catalogue, Problems> {
    let files = PackFiles::read(fs, path, is_wanted)?;
    let info = PackInfo::read(fs, path, &files);
    let PackFiles { levels, kinds, charts, tunes, mut problems, .. } = files;
    let pack = problems.gather(info);
    problems.0.extend([&levels, &tunes, &kinds].into_iter().flat_map(|it| duplicate_names(it)));

    let mut sources = base.sources.clone();
    sources.charts.extend(charts);
    sources.tunes.extend(tunes);
    sources.kinds.extend(kinds);
    let (rulebook, of_rulebook) = Rulebook::read_lenient(sources, base.vocabulary.clone());
    problems.0.extend(of_rulebook.0);
    problems.0.extend(duplicate_chart(&rulebook));
    let levels = problems.gather(parse_levels(&levels, &rulebook)).unwrap_or_default();
    problems.or(Catalogue { pack, rulebook: Arc::new(rulebook), levels, puzzles: Vec::new() })
}

/// A fault for each file that is known by the same name as an earlier one.
fn duplicate_names(files: &[Source]) -> impl Iterator<Item = Problem> {
    let mut seen = BTreeMap::new();
    files.iter().filter_map(move |source| {
        let earlier = seen.insert(source.stem().to_lowercase(), &source.file)?;
        Some(Problem::in_file(&source.file, format!("has the name of {earlier}; rename one")))
    })
}

/// A fault for the first chart that two files both draw. One file checks its own.
fn duplicate_chart(rulebook: &Rulebook) -> Option<Problem> {
    let mut seen = BTreeSet::new();
    let name = &rulebook.charts.iter().find(|chart| !seen.insert(&chart.name))?.name;
    let draws = |file: &&Source| {
        chart::parse(file).is_ok_and(|charts| charts.iter().any(|chart| chart.name == *name))
    };
    let mut files = rulebook.sources.charts.iter().filter(draws);
    let (first, second) = files.next().zip(files.next())?;
    let cause = format!("{name} is charted in {} too; rename one", first.file);
    Some(Problem::in_file(&second.file, cause))
}
