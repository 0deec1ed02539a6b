//! `pack.toml`: what a pack is called, who made it, and the id that progress is kept under.

use std::path::Path;

use super::files::PackFiles;
use crate::content::problem::is_control;
use crate::content::table::{outline, read_file};
use crate::content::{FileSystem, Problem, Problems, Source};

const FORMAT: u32 = 1;
const MAX_LENGTH: usize = 40;

#[derive(Clone, Debug)]
pub struct PackInfo {
    /// What progress is kept under: the manifest's id, or its title, or the folder's or zip's name.
    pub id: String,
    /// Those of the others that it could have been kept under before.
    pub earlier_ids: Vec<String>,
    pub title: String,
    pub author: Option<String>,
    pub manifest: Option<Source>,
    /// What came along with the pack, and was passed over.
    pub ignored: Vec<Problem>,
}

impl PackInfo {
    pub(super) fn read(
        fs: &dyn FileSystem,
        path: &Path,
        files: &PackFiles,
    ) -> Result<Self, Problems> {
        let name = name_of(fs, path);
        if name.chars().any(is_control) {
            let cause = "its name holds a control character; rename it";
            return Err(Problem::at_path(path, cause).into());
        }
        let [id, title, author] = match &files.manifest {
            Some(source) => read_file(source, FORMAT, |table| {
                ["id", "title", "author"].map(|key| table.line(key, MAX_LENGTH))
            })?,
            None => Default::default(),
        };
        // The folder that was zipped, or unzipped into another.
        let inner = (files.root != path).then(|| files.root.file_name()).flatten();
        let inner = inner.map(|name| name.to_string_lossy().into_owned());
        let stated = [&id, &title].into_iter().flatten().map(|it| it.to_lowercase());
        let mut ids = stated.chain([name.clone()]).chain(inner);
        let id = ids.next().expect("every pack has a name");
        Ok(Self {
            earlier_ids: ids.filter(|earlier| *earlier != id).collect(),
            id,
            title: title.unwrap_or(name),
            author,
            manifest: files.manifest.clone(),
            ignored: files.ignored.clone(),
        })
    }
}

/// A folder's name, or a zip's without its ending.
fn name_of(fs: &dyn FileSystem, path: &Path) -> String {
    let real = fs.real_path(path).unwrap_or_else(|_| path.to_owned());
    let name = if fs.is_folder(path) { real.file_name() } else { real.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// A level may lie at the top of a pack under any name, even this one.
pub fn is_level(source: &Source) -> bool {
    outline(source, "cast").top.line_of("cast").is_some()
}

/// The manifest of a new pack in `folder`.
pub fn starter_manifest(fs: &dyn FileSystem, folder: &Path) -> String {
    let name: String = name_of(fs, folder).trim().chars().take(MAX_LENGTH).collect();
    let name = toml_edit::Value::from(if name.is_empty() { "pack" } else { &name });
    format!(
        "format = {FORMAT}\n\
         id = {name} # Progress is kept under this. Keep it once the pack is shared.\n\
         title = {name}\n\
         # author = \"Your name\"\n"
    )
}
