//! `mothloom export-saves` and `mothloom import-saves`.

use std::io::Write;
use std::path::Path;

use super::Failure;
use super::progress::{Progress, Unit};
use crate::content::Problem;
use crate::content::problem::plain;
use crate::platform::desktop::{Desktop, open_store, output};
use crate::storage::{Notice, SavesFile};

pub fn export(file: &Path, data_dir: Option<&Path>, out: &mut dyn Write) -> Result<(), Failure> {
    // An earlier export may be replaced, but a slip of the hand must not cost any other file.
    if file.metadata().is_ok_and(|it| it.is_file() && it.len() > 0)
        && SavesFile::read(&Desktop, file).is_err()
    {
        return Err(Problem::at_path(
            file,
            "is there already, and is not an earlier export; name another file",
        )
        .into());
    }
    let saves = open_store(data_dir).export()?;
    output::write_whole(file, saves.encode(&file.display().to_string())?.as_bytes())?;
    // A pipe or a device may be standard output itself, which must then hold nothing else.
    if file.is_file() {
        writeln!(out, "Wrote {saves} to {}", plain(&file.display().to_string()))?;
    }
    Ok(())
}

pub fn import(file: &Path, data_dir: Option<&Path>, out: &mut dyn Write) -> Result<(), Failure> {
    let saves = SavesFile::read(&Desktop, file)?;
    let mut store = open_store(data_dir);
    Progress::track(saves.replays.len() as u64, Unit::Named("replays"), |progress| {
        store.import_with_progress(&saves, &|| progress.advance(1));
    });
    if store.has_unsaved() {
        let cause = store.take_notices().into_iter().rev().find_map(|notice| match notice {
            Notice::CannotSave { cause } => Some(cause),
            Notice::NotUsed(problem) => Some(problem.to_string()),
            _ => None,
        });
        return Err(Failure::Other(format!(
            "not all could be saved: {}",
            cause.unwrap_or_default()
        )));
    }
    Ok(writeln!(out, "Imported {saves}")?)
}
