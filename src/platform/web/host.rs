//! The [`Host`] in a browser, where a path is only a key and a folder is a prefix of keys.

use std::any::Any;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::content::file_system::{FileKind, FileSystem};
use crate::content::paths::has_ending;
use crate::content::sort_by_key;
use crate::storage::{FileStamp, Folders, Host, Platform, Store};

/// Other pages of the same site share its storage, so every key starts with this.
const DATA_FOLDER: &str = "mothloom";

/// What the page lends the game. `web/page/browser.js` is the real one.
pub trait Browser {
    /// Milliseconds since 1970.
    fn now(&self) -> f64;

    /// From 0 up to 1.
    fn random(&self) -> f64;

    /// Of every file, whether it is stored or has just been dropped on the page.
    fn keys(&self) -> Vec<String>;

    fn read(&self, key: &str) -> Option<Vec<u8>>;

    /// When it was written, as [`Self::now`] counts.
    fn written_at(&self, key: &str) -> f64;

    /// Stores the file whole, or gives the reason why not.
    fn write(&self, key: &str, bytes: &[u8]) -> Option<String>;

    fn remove(&self, key: &str);

    /// Hands the player a file to keep.
    fn download(&self, name: &str, bytes: &[u8]);

    /// Milliseconds since the page opened. Unlike the date, it never goes back.
    fn uptime(&self) -> f64;

    /// Where the page came from, as a WebSocket's address.
    fn relay(&self) -> Option<String>;

    /// Gives the number that the next three know the socket by.
    fn open_socket(&self, url: &str) -> u32;

    fn send(&self, socket: u32, message: &[u8]);

    fn receive(&self, socket: u32) -> Option<Vec<u8>>;

    fn close_socket(&self, socket: u32);
}

pub struct BrowserHost(pub Box<dyn Browser>);

impl BrowserHost {
    pub fn open_store(self) -> Store {
        let folders = Folders { settings: DATA_FOLDER.into(), data: DATA_FOLDER.into() };
        Store::open(Box::new(self), Some(folders))
    }

    /// Removes a file, or a folder and all in it.
    pub fn remove(&self, path: &Path) {
        self.0
            .keys()
            .iter()
            .filter(|key| Path::new(key).starts_with(path))
            .for_each(|key| self.0.remove(key));
    }
}

fn key(path: &Path) -> String {
    let names: Vec<_> = path.iter().map(|name| name.to_string_lossy()).collect();
    names.join("/")
}

impl FileSystem for BrowserHost {
    fn kind(&self, path: &Path) -> Option<FileKind> {
        let found = self.0.keys().into_iter().find(|key| Path::new(key).starts_with(path))?;
        Some(if Path::new(&found) == path { FileKind::File } else { FileKind::Folder })
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        let within = |key: String| {
            Some(folder.join(Path::new(&key).strip_prefix(folder).ok()?.iter().next()?))
        };
        let mut paths: Vec<PathBuf> = self.0.keys().into_iter().filter_map(within).collect();
        sort_by_key(&mut paths, PathBuf::clone);
        paths.dedup();
        paths.truncate(limit);
        Ok(paths)
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let missing = || io::Error::new(ErrorKind::NotFound, "there is no such file");
        let mut bytes = self.0.read(&key(path)).ok_or_else(missing)?;
        bytes.truncate(limit.saturating_add(1));
        Ok(bytes)
    }

    /// A zip is unpacked into a folder that has its name, and the pack is known without the ending.
    fn real_path(&self, path: &Path) -> io::Result<PathBuf> {
        Ok(if has_ending(path, "zip") { path.with_extension("") } else { path.to_owned() })
    }
}

impl Host for BrowserHost {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn now(&self) -> Duration {
        Duration::from_millis(self.0.now() as u64)
    }

    fn fresh_seed(&self) -> u64 {
        (self.0.random() * 1e9) as u64
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        self.0.write(&key(path), &bytes).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.replace(to, &mut &*self.read(from, usize::MAX)?)
    }

    fn delete(&self, path: &Path) -> io::Result<()> {
        self.0.remove(&key(path));
        Ok(())
    }

    /// There is none to be had. [`Store::follow_progress`] makes up for it.
    fn lock(&self, _folder: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        let length = self.0.read(&key(path))?.len() as u64;
        Some((Duration::from_millis(self.0.written_at(&key(path)) as u64), length))
    }
}
