//! A bot's process and its two pipes, with a timeout on every wait.
//!
//! The standard library cannot put a timeout on a pipe. A thread for each pipe could, but then
//! every tick would wait for two more threads to wake. So Tokio does it, on the caller's thread.

use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, ChildStdout, Command};
use tokio::runtime::{Builder, Runtime};

use super::BotCommand;
use super::error::BotError;
use super::process_tree::ProcessTree;
use super::timeout::run_with_timeout;

/// The maximum length of an answer in bytes, with its newline.
pub const MAX_ANSWER: usize = 1024;
/// How long a program has to exit, once either of its pipes is closed.
const EXIT_TIMEOUT: Duration = Duration::from_secs(2);

pub type Pipes = (Option<ChildStdin>, Option<ChildStdout>);

pub struct Process {
    connection: Connection,
    runtime: DetachingRuntime,
}

impl Process {
    pub fn start(command: &BotCommand) -> io::Result<Self> {
        let runtime = DetachingRuntime(Some(Builder::new_current_thread().enable_all().build()?));
        let mut program = Command::new(&command.program);
        program.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let (tree, (input, output)) = runtime.block_on(async { ProcessTree::spawn(program) })?;
        let output = BufReader::new(output.expect("standard output is piped"));
        Ok(Self { connection: Connection { tree, input, output }, runtime })
    }

    /// Sends `line` and returns the answer, with its newline.
    pub fn request_answer(&mut self, line: &[u8], timeout: Duration) -> Result<Vec<u8>, BotError> {
        self.runtime.block_on(self.connection.request_answer(line, timeout))
    }

    /// Returns the bytes that were received after the latest answer.
    pub fn get_extra_output(&self) -> &[u8] {
        self.connection.output.buffer()
    }

    /// Kills the bot's own process and reaps it.
    pub fn kill(&mut self) {
        let root = self.connection.tree.root();
        if let Err(error) = root.start_kill().and_then(|()| self.runtime.block_on(root.wait())) {
            log::debug!("cannot kill the bot: {error}");
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.runtime.block_on(self.connection.wait_for_exit());
        self.kill();
    }
}

/// The asynchronous half of a [`Process`].
struct Connection {
    tree: ProcessTree,
    /// `None` once either side has closed it.
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
}

impl Connection {
    async fn request_answer(
        &mut self,
        line: &[u8],
        timeout: Duration,
    ) -> Result<Vec<u8>, BotError> {
        let Some(input) = &mut self.input else {
            return Err(match self.wait_for_exit().await {
                Some(status) => BotError::Exited { status, partial: Vec::new() },
                None => BotError::ClosedInput,
            });
        };
        let (mut write_result, mut partial) = (None, Vec::new());
        let exchange = async {
            // After a failed write, the output is still read: it explains the failure better.
            write_result = Some(input.write_all(line).await.and(input.flush().await));
            (&mut self.output).take(MAX_ANSWER as u64).read_until(b'\n', &mut partial).await
        };
        let read_result = run_with_timeout(timeout, exchange).await;
        match write_result {
            Some(Ok(())) => {}
            Some(Err(_)) => self.input = None,
            None => return Err(BotError::WriteTimeout { timeout }),
        }
        match read_result {
            Some(Err(error)) => Err(BotError::Unreadable(error)),
            Some(_) if partial.ends_with(b"\n") => Ok(partial),
            Some(_) if partial.len() == MAX_ANSWER => Err(BotError::TooLong { partial }),
            Some(_) => Err(match self.wait_for_exit().await {
                Some(status) => BotError::Exited { status, partial },
                None => BotError::ClosedOutput { partial },
            }),
            // A descendant may be holding the pipe open.
            None if let Ok(Some(status)) = self.tree.root().try_wait() => {
                Err(BotError::Exited { status, partial })
            }
            None if self.input.is_none() => Err(BotError::ClosedInput),
            None => Err(BotError::ReadTimeout { timeout, partial }),
        }
    }

    /// Closes the bot's input, which signals the end of the game, and waits up to `EXIT_TIMEOUT`.
    async fn wait_for_exit(&mut self) -> Option<ExitStatus> {
        self.input = None;
        run_with_timeout(EXIT_TIMEOUT, self.tree.root().wait()).await?.ok()
    }
}

/// A runtime that is dropped without joining its threads. On Windows it reads a pipe on a thread,
/// which blocks for as long as any process holds the other end.
struct DetachingRuntime(Option<Runtime>);

impl DetachingRuntime {
    fn block_on<T>(&self, future: impl Future<Output = T>) -> T {
        self.0.as_ref().expect("the runtime is taken only in `drop`").block_on(future)
    }
}

impl Drop for DetachingRuntime {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(Runtime::shutdown_background);
    }
}
