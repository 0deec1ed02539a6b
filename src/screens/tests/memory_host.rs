//! A host with no disk and no clock, as a browser's would be: files are entries in a map.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use super::*;
use crate::content::file_system::{FileKind, FileSystem};
use crate::storage::{FileStamp, Folders, Host, ScoreTable};

/// Its clones share their files and their clock, as two visits to one page do.
#[derive(Clone, Default)]
pub struct MemoryHost(Rc<RefCell<BTreeMap<PathBuf, Vec<u8>>>>, Rc<Cell<Duration>>);

impl MemoryHost {
    pub fn let_pass(&self, seconds: u64) {
        self.1.set(self.1.get() + Duration::from_secs(seconds));
    }

    pub fn visit(&self) -> Visit {
        let folders = Folders { settings: "saves".into(), data: "saves".into() };
        Visit::with(Store::open(Box::new(self.clone()), Some(folders)), StartScreen::Title)
    }
}

impl FileSystem for MemoryHost {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let files = self.0.borrow();
        Ok(files.get(path).ok_or(ErrorKind::NotFound)?.iter().take(limit + 1).copied().collect())
    }

    fn kind(&self, path: &Path) -> Option<FileKind> {
        self.0.borrow().get(path).map(|_| FileKind::File)
    }

    fn list(&self, folder: &Path, limit: usize) -> io::Result<Vec<PathBuf>> {
        let files = self.0.borrow();
        Ok(files.keys().filter(|path| path.parent() == Some(folder)).take(limit).cloned().collect())
    }
}

impl Host for MemoryHost {
    /// It starts at noon on 31 January 2027.
    fn now(&self) -> Duration {
        Duration::from_secs(1_801_396_800) + self.1.get()
    }

    fn fresh_seed(&self) -> u64 {
        7
    }

    fn replace(&self, path: &Path, contents: &mut dyn Read) -> io::Result<()> {
        let mut bytes = Vec::new();
        contents.read_to_end(&mut bytes)?;
        self.0.borrow_mut().insert(path.to_owned(), bytes);
        Ok(())
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.replace(to, &mut &*self.read(from, usize::MAX - 1)?)
    }

    fn delete(&self, path: &Path) -> io::Result<()> {
        self.0.borrow_mut().remove(path);
        Ok(())
    }

    fn lock(&self, _folder: &Path) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }

    fn stamp(&self, path: &Path) -> Option<FileStamp> {
        Some((Duration::ZERO, self.0.borrow().get(path)?.len() as u64))
    }
}

#[test]
fn settings_scores_replays_and_the_date_all_come_from_the_host() {
    let host = MemoryHost::default();
    let mut visit = host.visit();
    visit.tap("M Enter").click("Today's Cloth").tap("Enter");
    let played = visit.sweep().game().summary();
    visit.screens.close();
    assert_eq!(played.seed, 20270131);

    let mut visit = host.visit();
    let store = &visit.screens.context().store;
    let scores = store.progress().scores(&ScoreTable::Today("2027-01-31".into()));
    assert_eq!((scores[0].score, scores[0].entered), (played.score, 1_801_396_800_000_000));
    assert!(store.settings.mute);
    visit.click("Replays").click("Last game").is_on("Watch").wait(401);
    assert_eq!(visit.game().summary(), played);
    assert!(!Path::new("saves").exists());
}

#[test]
fn a_damaged_file_is_set_aside_by_the_host() {
    let host = MemoryHost::default();
    host.replace(Path::new("saves/settings.toml"), &mut &b"mute = true\n= ="[..]).unwrap();
    assert!(host.visit().reads("was damaged").screens.settings().mute);
    assert!(host.exists(Path::new("saves/settings.toml.damaged-1")));
}
