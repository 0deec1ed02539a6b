//! Runs `mothloom` on a pseudo-terminal, and suspends it as job control does.

use std::io::Read;
use std::path::Path;
use std::process::{Child, Output, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::PROGRAM;

/// Only a hang reaches this.
const TIMEOUT: Duration = Duration::from_secs(60);

/// The terminal is its controlling terminal and its standard error. It is killed when dropped.
pub struct TerminalSession {
    child: Child,
    chunks: Receiver<Vec<u8>>,
    received: Vec<u8>,
}

impl TerminalSession {
    pub fn start(directory: impl AsRef<Path>, arguments: &str) -> Self {
        let (mut terminal, device) = pty_process::blocking::open().unwrap();
        terminal.resize(pty_process::Size::new(24, 80)).unwrap();
        let command = pty_process::blocking::Command::new(PROGRAM)
            .args(shlex::split(arguments).unwrap())
            .current_dir(directory)
            .env("TERM", "xterm")
            .env_remove("RUST_LOG")
            .stdout(Stdio::piped());
        let child = command.spawn(device).unwrap();
        let (sender, chunks) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = terminal.read(&mut buffer) {
                _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self { child, chunks, received: Vec::new() }
    }

    /// Returns all that the terminal has received so far.
    pub fn read_terminal(&mut self) -> String {
        self.received.extend(self.chunks.try_iter().flatten());
        String::from_utf8_lossy(&self.received).into_owned()
    }

    pub fn wait_for_text(&mut self, expected: &str) {
        while !self.read_terminal().contains(expected) {
            self.received.extend(self.chunks.recv_timeout(TIMEOUT).expect(expected));
        }
    }

    pub fn is_running(&mut self) -> bool {
        self.child.try_wait().unwrap().is_none()
    }

    pub fn suspend_for(&self, duration: Duration) {
        let pid = Pid::from_child(&self.child);
        kill_process(pid, Signal::STOP).unwrap();
        thread::sleep(duration);
        kill_process(pid, Signal::CONT).unwrap();
    }

    /// Waits until no process holds the terminal. `stderr` is all that the terminal received.
    pub fn wait_for_exit(mut self) -> Output {
        loop {
            match self.chunks.recv_timeout(TIMEOUT) {
                Ok(chunk) => self.received.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("no exit: {}", self.read_terminal()),
            }
        }
        let mut stdout = Vec::new();
        self.child.stdout.take().unwrap().read_to_end(&mut stdout).unwrap();
        Output { status: self.child.wait().unwrap(), stdout, stderr: self.received.clone() }
    }
}

impl Drop for TerminalSession {
    fn drop(&mut self) {
        _ = (self.child.kill(), self.child.wait());
    }
}
