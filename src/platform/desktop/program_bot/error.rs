//! The ways in which a bot's program can fail, and the message for each.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::process::MAX_ANSWER;
use crate::content::problem::quoted;

const LOGGING_HINT: &str = "print anything but buttons to standard error";
const TIMEOUT_HINT: &str = "If it needs more time, raise --bot-timeout";

/// `partial` is the incomplete answer that had been received.
#[derive(Debug)]
pub enum BotError {
    InvalidAnswer { answer: Vec<u8>, message: String },
    ExtraLine { answer: Vec<u8>, extra: Vec<u8> },
    TooLong { partial: Vec<u8> },
    ReadTimeout { timeout: Duration, partial: Vec<u8> },
    WriteTimeout { timeout: Duration },
    Exited { status: ExitStatus, partial: Vec<u8> },
    ClosedInput,
    ClosedOutput { partial: Vec<u8> },
    Unreadable(io::Error),
}

impl BotError {
    /// Returns the text that follows "the bot". `last_answer` is empty if none was valid.
    pub fn describe(&self, last_answer: &[u8]) -> String {
        let describe_output = |partial: &[u8]| match (partial, last_answer) {
            ([], []) => "it had answered nothing yet".to_owned(),
            ([], _) => format!("its last answer was {}", quote_first_line(last_answer)),
            _ => format!("it had written {} with no newline", quote_first_line(partial)),
        };
        match self {
            Self::InvalidAnswer { answer, message } => {
                format!("answered {}: {message} ({LOGGING_HINT})", quote_first_line(answer))
            }
            Self::ExtraLine { answer, extra } => format!(
                "answered {} and then {}; read one line, and answer with one ({LOGGING_HINT})",
                quote_first_line(answer),
                quote_first_line(extra)
            ),
            Self::TooLong { partial } => format!(
                "answered {}, which is over the limit of {MAX_ANSWER} bytes",
                quote_first_line(partial)
            ),
            Self::ReadTimeout { timeout, partial } => format!(
                "gave no answer in {timeout:?}; {}. {TIMEOUT_HINT}. Otherwise check that it does \
                 not read the terminal, and that it flushes a line for every tick (in Python, \
                 print(..., flush=True))",
                describe_output(partial)
            ),
            Self::WriteTimeout { timeout } => format!(
                "read none of its standard input for {timeout:?}; {}. {TIMEOUT_HINT}",
                describe_output(&[])
            ),
            Self::Exited { status, partial } => {
                format!("ended before the game did ({status}); {}", describe_output(partial))
            }
            Self::ClosedInput => format!("closed its standard input; {}", describe_output(&[])),
            Self::ClosedOutput { partial } => {
                format!("closed its standard output; {}", describe_output(partial))
            }
            Self::Unreadable(error) => {
                format!("has an unreadable standard output: {error}; {}", describe_output(&[]))
            }
        }
    }
}

fn quote_first_line(output: &[u8]) -> String {
    quoted(String::from_utf8_lossy(output).lines().next().unwrap_or_default())
}
