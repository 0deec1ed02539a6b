//! Runs the compiler under limits on time and memory, which a macro or a constant could exhaust.

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use crate::output_buffer::OutputBuffer;

const POLL_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone, Copy)]
pub struct Limits {
    pub timeout: Duration,
    pub max_memory_bytes: u64,
}

#[derive(Debug, PartialEq)]
pub enum Outcome {
    Succeeded,
    /// Holds its standard error, followed by its exit status if a signal ended it.
    Failed(String),
    TimedOut,
    OutOfMemory,
}

/// Runs `command` with no standard input, and kills it if it exceeds `limits`.
pub fn run(command: &mut Command, limits: Limits) -> Result<Outcome> {
    let mut system = System::new().context("cannot monitor memory use")?;
    let child = command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut child =
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let mut stderr = child.stderr.take().context("the child process has no stderr")?;
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = OutputBuffer::default();
        let result = io::copy(&mut stderr, &mut buffer);
        // The receiver is gone if the process was killed.
        _ = sender.send(result.map(|_| buffer.take_text()));
    });

    // A sum of intervals, unlike a deadline, leaves out any time for which the marker is suspended.
    let mut elapsed = Duration::ZERO;
    let outcome = loop {
        match receiver.recv_timeout(POLL_INTERVAL) {
            Err(RecvTimeoutError::Timeout) => elapsed += POLL_INTERVAL,
            received => {
                let (errors, status) = (received??, child.wait()?);
                ensure!(!is_stopped_externally(status), "the compiler was killed ({status})");
                return Ok(match status.code() {
                    Some(0) => Outcome::Succeeded,
                    Some(_) => Outcome::Failed(errors),
                    None => Outcome::Failed(format!("{errors}{status}")),
                });
            }
        }
        if elapsed >= limits.timeout {
            break Outcome::TimedOut;
        }
        if read_resident_bytes(&mut system, Pid::from_u32(child.id())) > limits.max_memory_bytes {
            break Outcome::OutOfMemory;
        }
    };
    child.kill()?;
    child.wait()?;
    Ok(outcome)
}

/// Returns `true` for SIGHUP, SIGINT, SIGKILL and SIGTERM, which a process's input cannot cause.
fn is_stopped_externally(_status: ExitStatus) -> bool {
    cfg_select! {
        unix => matches!(std::os::unix::process::ExitStatusExt::signal(&_status), Some(1 | 2 | 9 | 15)),
        _ => false,
    }
}

/// Returns the resident memory of the process `pid`, or 0 if it has exited.
fn read_resident_bytes(system: &mut System, pid: Pid) -> u64 {
    let fields = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[pid]), true, fields);
    system.process(pid).map_or(0, sysinfo::Process::memory)
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn kills_a_process_that_exceeds_either_limit() {
        let sleep = |limits| run(Command::new("sleep").arg("20"), limits).unwrap();
        let limits = Limits { timeout: Duration::from_secs(10), max_memory_bytes: u64::MAX };
        assert_eq!(sleep(Limits { timeout: POLL_INTERVAL, ..limits }), Outcome::TimedOut);
        assert_eq!(sleep(Limits { max_memory_bytes: 1, ..limits }), Outcome::OutOfMemory);
    }

    #[test]
    fn external_kill_is_an_error_and_a_crash_is_a_failure() {
        let limits = Limits { timeout: Duration::from_secs(60), max_memory_bytes: u64::MAX };
        let run_script = |script| run(Command::new("sh").args(["-c", script]), limits);
        assert!(run_script("kill -KILL $$").unwrap_err().to_string().contains("was killed"));
        std::assert_matches!(run_script("ulimit -c 0; kill -SEGV $$"), Ok(Outcome::Failed(_)));
    }
}
