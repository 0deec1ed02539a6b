//! Kills a bot together with its descendants, such as the interpreter behind a launcher.
//!
//! They share a job object, which Windows terminates when its last handle is closed. That covers
//! a game that is killed, when no `drop` runs.

use std::io;

use process_wrap::tokio::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};
use tokio::process::Command;

use super::process::Pipes;

/// Dropping it kills every process in the tree.
pub struct ProcessTree {
    job: Box<dyn ChildWrapper>,
}

impl ProcessTree {
    pub fn spawn(command: Command) -> io::Result<(Self, Pipes)> {
        let mut job = CommandWrap::from(command).wrap(KillOnDrop).wrap(JobObject).spawn()?;
        let pipes = (job.stdin().take(), job.stdout().take());
        Ok((Self { job }, pipes))
    }

    pub fn root(&mut self) -> &mut dyn ChildWrapper {
        self.job.inner_mut()
    }
}
