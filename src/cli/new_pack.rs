//! `mothloom new-pack`.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use super::Failure;
use crate::content::problem::plain;
use crate::content::{Problem, assets, pack};
use crate::platform::desktop::Desktop;
use crate::storage::unwritable;

const STARTER: &str = "starter-pack";

pub fn run(folder: &Path, out: &mut dyn Write) -> Result<(), Failure> {
    let name = folder.display().to_string();
    let is_empty = fs::read_dir(folder).is_ok_and(|mut entries| entries.next().is_none());
    if folder.symlink_metadata().is_ok() && !is_empty {
        let cause = "is there already, and is left as it is; name a new or empty folder";
        return Err(Problem::in_file(&name, cause).into());
    }
    if plain(&name) != name {
        return Err(Problem::in_file(&name, "holds a control character; use plain text").into());
    }
    for (inner, contents) in assets::tree(STARTER) {
        create(&folder.join(inner), contents)?;
    }
    create(&folder.join("pack.toml"), pack::starter_manifest(&Desktop, folder).as_bytes())?;
    let typed = for_a_shell(&name);
    writeln!(out, "Made a pack in {name}. Its README.md says what is in it. Next:\n")?;
    writeln!(out, "    mothloom play --pack {typed}\n    mothloom check {typed}")?;
    Ok(())
}

fn create(path: &Path, contents: &[u8]) -> Result<(), Problem> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let written = folder.and_then(|()| File::create_new(path)?.write_all(contents));
    written.map_err(|error| unwritable(path, &error))
}

/// `name` as it would have to be typed.
fn for_a_shell(name: &str) -> String {
    let is_plain = |it: char| it.is_alphanumeric() || "_-./:".contains(it);
    match name.chars().all(is_plain) {
        true => name.to_owned(),
        false if cfg!(windows) => format!("\"{name}\""),
        false => format!("'{}'", name.replace('\'', r"'\''")),
    }
}
