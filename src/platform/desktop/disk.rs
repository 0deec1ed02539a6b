//! The only code that changes a stored file.
//!
//! A file is never opened for writing: its successor is written beside it, flushed, and renamed
//! over it. Whenever the process or the machine stops, one of the two is there whole.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::content::paths::folder_of;

const LOCK_FILE: &str = ".lock";
const UNFINISHED_PREFIX: &str = ".mothloom-unfinished-";
/// A save takes milliseconds, so a copy that holds the lock this long has been stopped.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);
/// Windows refuses to replace a file while a virus scanner or an indexer is reading it.
const RENAME_TIMEOUT: Duration = Duration::from_secs(if cfg!(windows) { 2 } else { 0 });
const RETRY_EVERY: Duration = Duration::from_millis(2);
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Makes `folder` and locks it. The system lets go of the lock if the process dies.
pub fn lock(folder: &Path) -> io::Result<File> {
    make_folder(&resolve_links(folder))?;
    let lock =
        File::options().create(true).write(true).truncate(false).open(folder.join(LOCK_FILE))?;
    // Without the lock, an unfinished file may be another copy's work in progress.
    if wait_for_lock(|| lock.try_lock())? {
        remove_unfinished(folder);
    }
    Ok(lock)
}

/// Makes `contents` the file at `path`, wholly or not at all.
pub fn replace(path: &Path, contents: &mut dyn Read) -> io::Result<()> {
    // People link their settings from elsewhere; the link must outlive the save.
    let (link, path) = (path, resolve_links(path));
    let folder = folder_of(&path);
    if link.is_symlink() && !path.exists() {
        make_folder(&folder)?;
    }
    let earlier = fs::metadata(&path).ok();
    match &earlier {
        // A pipe or a device is written to, never replaced.
        Some(earlier) if !earlier.is_file() => {
            return io::copy(contents, &mut File::create(&path)?).map(drop);
        }
        Some(earlier) if earlier.permissions().readonly() => {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
        }
        _ => {}
    }
    let mut successor = tempfile::Builder::new()
        .prefix(UNFINISHED_PREFIX)
        .make_in(&folder, |name| File::create_new(name))?;
    if let Some(earlier) = earlier {
        // Some file systems have no permissions to keep.
        let _ = successor.as_file().set_permissions(earlier.permissions());
    }
    io::copy(contents, successor.as_file_mut())?;
    successor.as_file().sync_all()?;
    let mut successor = successor.into_temp_path();
    retry(RENAME_TIMEOUT, is_denied, || fs::rename(&successor, &path))?;
    successor.disable_cleanup(true);
    flush_folder(&folder)
}

/// Whether the lock was taken. A network disk may have none, and says so with any of several
/// errors; saving without it is better than never saving.
fn wait_for_lock(try_lock: impl FnMut() -> Result<(), TryLockError>) -> io::Result<bool> {
    match retry(LOCK_TIMEOUT, |error| matches!(error, TryLockError::WouldBlock), try_lock) {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => {
            Err(io::Error::other("another copy of the game is holding the folder"))
        }
        Err(TryLockError::Error(error)) => {
            log::debug!("saving without a lock: {error}");
            Ok(false)
        }
    }
}

fn is_denied(error: &io::Error) -> bool {
    const WINDOWS_SHARING_VIOLATION: i32 = 32;
    error.kind() == ErrorKind::PermissionDenied
        || error.raw_os_error() == Some(WINDOWS_SHARING_VIOLATION)
}

fn retry<E>(
    timeout: Duration,
    may_pass: fn(&E) -> bool,
    mut attempt: impl FnMut() -> Result<(), E>,
) -> Result<(), E> {
    let started = Instant::now();
    loop {
        match attempt() {
            Err(error) if may_pass(&error) && started.elapsed() < timeout => sleep(RETRY_EVERY),
            outcome => return outcome,
        }
    }
}

/// Where `path` leads, even if nothing is there yet.
pub fn resolve_links(path: &Path) -> PathBuf {
    // The link to a shell's pipe cannot be resolved, but can be opened.
    if path.exists() {
        return fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    }
    let follow = |link: &PathBuf| Some(folder_of(link).join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), follow);
    chain.take(MAX_LINKS).last().expect("it starts with `path`")
}

fn make_folder(folder: &Path) -> io::Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    fs::create_dir_all(folder)?;
    flush_folder(&folder_of(folder))
}

/// A new name lasts through a power cut only once its folder is flushed.
fn flush_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file, and some file systems cannot flush one.
    match File::open(folder).map(|opened| opened.sync_all()) {
        Ok(Err(error))
            if !matches!(error.kind(), ErrorKind::InvalidInput | ErrorKind::Unsupported) =>
        {
            Err(error)
        }
        _ => Ok(()),
    }
}

/// Removes what a killed game left half written. With the lock held, nobody is still writing it.
fn remove_unfinished(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(UNFINISHED_PREFIX) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disk_with_no_locks_is_saved_to_without_one() {
        // ENOLCK, ENOSYS, EOPNOTSUPP and the kernel's own ENOTSUPP, as Linux numbers them.
        for number in [37, 38, 95, 524] {
            let refuse = || Err(TryLockError::Error(io::Error::from_raw_os_error(number)));
            assert!(!wait_for_lock(refuse).unwrap());
        }
        let mut answers = [Err(TryLockError::WouldBlock), Ok(())].into_iter();
        assert!(wait_for_lock(|| answers.next().unwrap()).unwrap());
    }

    #[test]
    fn a_rename_is_tried_again_only_while_the_file_is_held() {
        let outcome = |timeout, errors: Vec<io::Error>| {
            let mut errors = errors.into_iter();
            let attempt = || errors.next().map_or(Ok(()), Err);
            retry(Duration::from_secs(timeout), is_denied, attempt).map_err(|it| it.kind())
        };
        let held = || vec![ErrorKind::PermissionDenied.into(), io::Error::from_raw_os_error(32)];
        assert_eq!(outcome(600, held()), Ok(()));
        assert_eq!(outcome(0, held()), Err(ErrorKind::PermissionDenied));
        assert_eq!(outcome(600, vec![ErrorKind::StorageFull.into()]), Err(ErrorKind::StorageFull));
    }
}
