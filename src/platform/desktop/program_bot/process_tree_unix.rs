//! Kills a bot together with its descendants, such as the program behind a shell script.
//!
//! They share a process group. Its leader waits for a pipe from this process to close, and then
//! kills the group. That covers Ctrl-C and SIGKILL, when no `drop` runs.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use rustix::process::{Pid, Signal, kill_process_group};
use tokio::process::{Child, Command};

use super::process::Pipes;

/// A member that uses the terminal stops the whole group with SIGTTIN or SIGTTOU, and a stopped
/// group gets SIGHUP when it is orphaned. The leader must outlast all three.
const LEADER_SCRIPT: &str = "trap '' HUP TTIN TTOU; read -r line; kill -s KILL -- -$$";

/// Dropping it kills every process in the tree.
pub struct ProcessTree {
    root: Child,
    _group: ProcessGroup,
}

impl ProcessTree {
    pub fn spawn(mut command: Command) -> io::Result<(Self, Pipes)> {
        let group = ProcessGroup::new()?;
        let mut root = command.process_group(group.leader.id().cast_signed()).spawn()?;
        let pipes = (root.stdin.take(), root.stdout.take());
        Ok((Self { root, _group: group }, pipes))
    }

    pub fn root(&mut self) -> &mut Child {
        &mut self.root
    }
}

struct ProcessGroup {
    leader: std::process::Child,
}

impl ProcessGroup {
    fn new() -> io::Result<Self> {
        let mut leader = std::process::Command::new("/bin/sh");
        leader.args(["-c", LEADER_SCRIPT]).process_group(0);
        leader.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self { leader: leader.spawn()? })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // The leader cannot do this if the group is stopped. SIGKILL reaches stopped processes.
        _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        _ = self.leader.wait();
    }
}
