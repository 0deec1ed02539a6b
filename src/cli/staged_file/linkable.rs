//! An `O_TMPFILE` file that a thread flushes while it is being written.
//!
//! Flushing takes about as long as mixing the sound, so the two overlap.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;

const FLUSH_INTERVAL: Duration = Duration::from_millis(5);

pub struct LinkableFile {
    file: AtomicWriteFile,
    /// Dropping it stops `flusher`.
    stop_sender: Sender<()>,
    flusher: JoinHandle<io::Result<()>>,
}

impl LinkableFile {
    pub fn create(path: &Path) -> io::Result<Self> {
        let file = AtomicWriteFile::open(path)?;
        let handle = file.try_clone()?;
        let (stop_sender, stop_receiver) = mpsc::channel();
        let flusher = thread::Builder::new().spawn(move || {
            while stop_receiver.recv_timeout(FLUSH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                handle.sync_data()?;
            }
            Ok(())
        })?;
        Ok(Self { file, stop_sender, flusher })
    }

    pub fn clone_handle(&self) -> io::Result<File> {
        self.file.try_clone()
    }

    pub fn commit(self) -> io::Result<()> {
        drop(self.stop_sender);
        self.flusher.join().expect("the thread does not panic")?;
        self.file.commit()
    }
}
