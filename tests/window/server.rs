//! A private X server, whose keys can be pressed and whose pixels can be read.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

/// A process that ends with the test, however the test ends.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Asked first, so that the X server takes its socket away with it.
        signal(&self.0, "-CONT");
        signal(&self.0, "-TERM");
        let asked = Instant::now();
        while matches!(self.0.try_wait(), Ok(None)) && asked.elapsed() < Duration::from_secs(5) {
            std::thread::sleep(Duration::from_millis(20));
        }
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub fn signal(process: &Child, signal: &str) {
    let command = format!("kill {signal} {}", process.id());
    Command::new("sh").args(["-c", &command]).output().expect("there is a shell");
}

pub struct Server {
    pub display: String,
    pub size: (usize, usize),
    /// The file that Xvfb keeps its screen in.
    screen: PathBuf,
    pub process: Running,
}

impl Server {
    pub fn start(folder: &Path, size: (usize, usize)) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", &format!("{}x{}x24", size.0, size.1)]);
        server.args(["-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir"]).arg(folder);
        let server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut process = Running(server.expect("Xvfb is needed; scripts/test installs it"));
        let mut number = String::new();
        BufReader::new(process.0.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self {
            display: format!(":{}", number.trim()),
            screen: folder.join("Xvfb_screen0"),
            size,
            process,
        }
    }

    pub fn xdotool(&self, words: &str) {
        let mut xdotool = Command::new("xdotool");
        let done = xdotool.args(words.split_whitespace()).env("DISPLAY", &self.display).output();
        assert!(done.expect("xdotool is needed; scripts/test installs it").status.success());
    }

    /// Some rows of the screen, at four bytes a pixel.
    pub fn rows(&self, rows: Range<usize>) -> Vec<u8> {
        let (mut file, pitch) = (File::open(&self.screen).unwrap(), self.size.0 * 4);
        let mut bytes = vec![0; rows.len() * pitch];
        file.seek(SeekFrom::End(-(((self.size.1 - rows.start) * pitch) as i64))).unwrap();
        file.read_exact(&mut bytes).unwrap();
        bytes
    }
}
