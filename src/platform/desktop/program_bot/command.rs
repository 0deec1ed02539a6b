//! The command that starts a bot, split into words as a shell would split it.

use std::str::FromStr;
use std::{fmt, io};

use crate::content::problem::plain;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BotCommand {
    /// As it was typed, for messages.
    text: String,
    pub(super) program: String,
    pub(super) arguments: Vec<String>,
}

impl BotCommand {
    /// Where a backslash parts the folders of a path, it must not be taken for an escape.
    pub(super) fn split(text: &str, keeps_backslashes: bool) -> Result<Self, &'static str> {
        // No argument of a program can hold a NUL, so one can stand for a backslash meanwhile.
        let hidden = if keeps_backslashes { text.replace('\\', "\0") } else { text.to_owned() };
        let words =
            shlex::split(&hidden).ok_or("it has an unclosed quote, or ends with a backslash")?;
        let mut words = words.iter().map(|word| word.replace('\0', "\\"));
        let program = words.next().filter(|program| !program.is_empty());
        let program =
            program.ok_or("it names no program; try one such as \"python3 my_bot.py\"")?;
        Ok(Self { text: text.to_owned(), program, arguments: words.collect() })
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> String {
        let hint = match error.kind() {
            io::ErrorKind::NotFound if let Some(hint) = self.get_shebang_hint() => hint,
            io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied => {
                "; the first word must be a program, as in \"python3 my_bot.py\" or \"./my_bot\""
            }
            _ => "",
        };
        plain(&format!("cannot start the bot {self}: {error}{hint}"))
    }

    /// Returns a suffix for an error message if the program's `#!` line ends in CRLF.
    pub(super) fn get_shebang_hint(&self) -> Option<&'static str> {
        let first_line = read_first_line(&self.program)?;
        (first_line.starts_with(b"#!") && first_line.ends_with(b"\r\n")).then_some(
            "; its #! line has a CRLF (Windows) line ending, so the carriage return is read as \
             part of the interpreter's name. Save the file with LF line endings",
        )
    }
}

#[cfg(unix)]
fn read_first_line(program: &str) -> Option<Vec<u8>> {
    use std::io::{BufRead, Read};
    /// No kernel accepts a longer `#!` line.
    const MAX_LENGTH: u64 = 4096;
    let file = std::fs::File::open(which::which(program).ok()?).ok()?;
    let mut line = Vec::new();
    io::BufReader::new(file.take(MAX_LENGTH)).read_until(b'\n', &mut line).ok()?;
    Some(line)
}

/// Windows does not interpret `#!` lines.
#[cfg(windows)]
fn read_first_line(_program: &str) -> Option<Vec<u8>> {
    None
}

impl FromStr for BotCommand {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::split(text, cfg!(windows))
    }
}

impl fmt::Display for BotCommand {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "`{}`", self.text)
    }
}
