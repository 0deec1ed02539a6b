//! Why a command stopped short, and the exit status that says so.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::content::problem::plain;
use crate::content::{Problem, Problems};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// Faults in files.
    #[error("{0}")]
    Files(#[from] Problems),
    /// Anything else that could not be done.
    #[error("error: {}", plain(.0))]
    Other(String),
    /// Arguments that do not go together.
    #[error("error: {}\n\nFor more information, try '--help'.", plain(.0))]
    Usage(String),
    #[error("error: cannot write the results: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    /// Says what went wrong on standard error, and gives the exit status.
    pub fn report(self) -> ExitCode {
        // Whoever was reading has all that they want.
        if matches!(&self, Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe) {
            return ExitCode::SUCCESS;
        }
        // If standard error is closed too, the status is all that is left to say it with.
        let _ = writeln!(io::stderr(), "{self}");
        #[cfg(all(windows, feature = "sdl"))]
        crate::platform::sdl::console::show_if_unseen(&self.to_string());
        ExitCode::from(if matches!(self, Self::Usage(_)) { 2 } else { 1 })
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Files(problem.into())
    }
}
