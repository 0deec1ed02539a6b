//! A mark, and the message that explains it.

use crate::sandbox::Failure;
use crate::text::{printable, shortened};

const MESSAGE_LENGTH: usize = 4000;
const PRINTED_LENGTH: usize = 1500;

#[derive(Default)]
pub struct Mark {
    pub passed: bool,
    /// The names of the checks, if they began, and how many of them passed.
    pub checks: Vec<String>,
    pub checks_passed: usize,
    /// The first thing that is wrong.
    pub message: String,
    /// What the answer printed. It counts for nothing, but helps its writer to find a fault.
    pub printed: String,
}

impl Mark {
    pub fn failed(message: &str) -> Self {
        Self { message: tidy(message, MESSAGE_LENGTH), ..Self::default() }
    }

    /// `first_failure` is the index in `checks` of the check that failed, and the cause.
    pub fn from_checks(
        checks: Vec<String>,
        first_failure: Option<(usize, Failure)>,
        output: &str,
    ) -> Self {
        let (checks_passed, message) = match &first_failure {
            Some((index, failure)) => (*index, describe_failure(failure)),
            None => (checks.len(), format!("All {} checks pass.", checks.len())),
        };
        Self {
            passed: first_failure.is_none(),
            checks,
            checks_passed,
            message: tidy(&message, MESSAGE_LENGTH),
            printed: tidy(output, PRINTED_LENGTH),
        }
    }

    /// The message, after the check that it is about.
    pub fn summary(&self) -> String {
        match self.checks.get(self.checks_passed).filter(|_| !self.passed) {
            Some(check) => {
                let (number, all) = (self.checks_passed + 1, self.checks.len());
                format!("Check {number} of {all} ({check}): {}", self.message)
            }
            None => self.message.clone(),
        }
    }
}

/// Returns the message that explains `failure` to the answer's author.
pub fn describe_failure(failure: &Failure) -> String {
    match failure {
        Failure::Panic { location, message } => {
            let location = location.replace('\\', "/");
            if !location.contains("exercises/marking/") {
                return format!("Your code panicked at {location}: {message}");
            }
            let message = message.trim_start_matches("assertion `left == right` failed: ");
            message.replace("\n  left: ", "\n   found: ").replace("\n right: ", "\n  wanted: ")
        }
        Failure::Timeout(limit) => {
            let seconds = limit.as_secs();
            format!("Your code was stopped after {seconds} s (--time-limit). Is a loop infinite?")
        }
        Failure::OutOfMemory => {
            "Your code used too much memory. Does a collection grow without a limit?".to_owned()
        }
        Failure::StackOverflow => {
            "Your code overflowed the stack. Is a recursion infinite?".to_owned()
        }
        Failure::Terminated(cause) => format!("The program ended before its checks did ({cause})."),
    }
}

fn tidy(text: &str, most: usize) -> String {
    printable(&shortened(text.replace("\r\n", "\n").trim_end(), most))
}
