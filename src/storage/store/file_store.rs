//! Loads and updates stored files by the rules that they all share.
//!
//! An update takes the lock and reads the file again, because another copy of the game or a person
//! may have changed it. A damaged file is set aside first. A newer one is never written.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use crate::content::Problem;
use crate::content::text::MAX_BYTES;
use crate::storage::host::save_error;
use crate::storage::reading::Parsed;
use crate::storage::{Host, Notice};

/// A text file that the store keeps.
pub struct StoredFile<T> {
    pub name: &'static str,
    pub folder: Option<PathBuf>,
    pub parse: fn(&str, &[u8]) -> Result<Parsed<T>, Problem>,
}

pub struct FileStore {
    pub host: Box<dyn Host>,
    /// Every notice so far, so that none is given twice.
    notices: Vec<Notice>,
    taken: usize,
}

impl FileStore {
    pub fn new(host: Box<dyn Host>) -> Self {
        Self { host, notices: Vec::new(), taken: 0 }
    }

    /// What is good in the file. A damaged one is set aside and written again by `repair`.
    pub fn load<T>(&mut self, file: &StoredFile<T>, repair: fn(Option<T>) -> String) -> Option<T> {
        let bytes = self.read(&file.folder.as_ref()?.join(file.name), MAX_BYTES).transpose()?;
        let bytes =
            bytes.map_err(|it| Problem::in_file(file.name, format!("cannot be read: {it}")));
        let parsed = bytes.and_then(|bytes| (file.parse)(file.name, &bytes));
        let parsed = parsed.map_err(|problem| self.tell(Notice::NotUsed(problem))).ok()?;
        parsed.warnings.into_iter().for_each(|problem| self.tell(Notice::NotUsed(problem)));
        if let Some(first) = parsed.damage.first() {
            log::warn!("{first}");
            self.update(file, repair);
            // Unless the update got as far as setting it aside, and has said so.
            self.tell(Notice::Damaged { file: file.name.to_owned(), kept_as: None });
        }
        Some(parsed.value)
    }

    /// Replaces the file with what `change` makes of its present contents. True if it was saved.
    pub fn update<T>(
        &mut self,
        file: &StoredFile<T>,
        change: impl FnOnce(Option<T>) -> String,
    ) -> bool {
        let saved = self.locked(file.folder.as_deref(), file.name, |files, folder| {
            let path = folder.join(file.name);
            let bytes = files.read(&path, MAX_BYTES)?;
            let parsed = bytes.as_ref().map(|bytes| (file.parse)(file.name, bytes)).transpose();
            let Ok(parsed) = parsed.map_err(|newer| files.tell(Notice::NotUsed(newer))) else {
                return Ok(false);
            };
            if parsed.as_ref().is_some_and(|parsed| !parsed.damage.is_empty()) {
                let kept_as = Some(files.set_aside(folder, file.name)?);
                files.tell(Notice::Damaged { file: file.name.to_owned(), kept_as });
            }
            let mut text = change(parsed.map(|parsed| parsed.value));
            if bytes.is_some_and(|bytes| bytes.windows(2).any(|pair| pair == b"\r\n")) {
                text = text.replace('\n', "\r\n");
            }
            if text.len() > MAX_BYTES {
                return Err(io::Error::other("it would be over the limit of 1 MiB"));
            }
            files.host.replace(&path, &mut text.as_bytes()).map(|()| true)
        });
        saved == Some(true)
    }

    /// Does `work` on the file `name` with its folder locked, and tells the player if it fails.
    pub fn locked<T>(
        &mut self,
        folder: Option<&Path>,
        name: &str,
        work: impl FnOnce(&mut Self, &Path) -> io::Result<T>,
    ) -> Option<T> {
        let folder = folder.ok_or_else(|| io::Error::other("there is no home folder"));
        let result = folder.and_then(|folder| {
            let _lock = self.host.lock(folder)?;
            work(self, folder)
        });
        let cause = |error| format!("{name}: {}", save_error(&error));
        result.map_err(|error| self.tell(Notice::CannotSave { cause: cause(error) })).ok()
    }

    /// The file's bytes, or `None` if there is no such file.
    pub fn read(&self, path: &Path, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.host.read(path, limit) {
            Err(it) if matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
                Ok(None)
            }
            bytes => bytes.map(Some),
        }
    }

    /// Copies a damaged file to a name that is not taken, and gives that name. It is copied, not
    /// moved, so that its good values are still found if the game stops before they are rewritten.
    pub fn set_aside(&self, folder: &Path, name: &str) -> io::Result<String> {
        let aside = self.free_name(folder, |number| format!("{name}.damaged-{number}"))?;
        self.host.copy(&folder.join(name), &folder.join(&aside)).map(|()| aside)
    }

    /// The first of the names, numbered from 1, that nothing in `folder` has.
    pub fn free_name(&self, folder: &Path, name: impl Fn(u32) -> String) -> io::Result<String> {
        let free = (1..u32::MAX).map(name).find(|name| !self.host.exists(&folder.join(name)));
        Ok(free.ok_or(ErrorKind::AlreadyExists)?)
    }

    pub fn tell(&mut self, notice: Notice) {
        use Notice::{CannotSave, Damaged, NotRecorded};
        let repeats = |earlier: &Notice| match (earlier, &notice) {
            (CannotSave { .. }, CannotSave { .. }) => true,
            (Damaged { file, .. }, Damaged { file: again, kept_as: None }) => file == again,
            // Each is about another game.
            (_, NotRecorded(_)) => false,
            _ => *earlier == notice,
        };
        if !self.notices.iter().any(repeats) {
            log::warn!("{notice}");
            self.notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<Notice> {
        let first = std::mem::replace(&mut self.taken, self.notices.len());
        self.notices[first..].to_vec()
    }
}
