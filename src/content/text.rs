//! The one place where a person's file becomes text, however their editor saved it.

use std::borrow::Cow;
use std::path::Path;

use super::{FileSystem, Problem};

/// The most that a text file may hold.
pub const MAX_BYTES: usize = 1 << 20;
pub const NOT_TEXT: &str = "is not UTF-8 or UTF-16 text; save the file as UTF-8";
pub const TOO_LARGE: &str = "is over the limit of 1 MiB for a text file";

/// A file's name and its text, with no byte-order mark and `\n` between lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Source {
    pub file: String,
    pub text: String,
}

impl Source {
    pub fn new(file: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Self { file: file.to_owned(), text }
    }

    pub fn read(fs: &dyn FileSystem, path: &Path) -> Result<Self, Problem> {
        Self::decode(&path.display().to_string(), &read_bytes(fs, path, MAX_BYTES)?)
    }

    /// Reads UTF-8, or UTF-16 in either byte order.
    pub fn decode(file: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let (source, problem) = Self::decode_lossy(file, bytes);
        problem.map_or(Ok(source), Err)
    }

    /// As much as can be read, and what [`decode`](Self::decode) would refuse it for. What is not
    /// text becomes a replacement character, which spoils its line alone.
    pub fn decode_lossy(file: &str, bytes: &[u8]) -> (Self, Option<Problem>) {
        let (text, is_malformed) = to_text(&bytes[..bytes.len().min(MAX_BYTES)]);
        let mut source = Self::new(file, &text);
        if bytes.len() > MAX_BYTES {
            return (source, Some(Problem::in_file(file, TOO_LARGE)));
        }
        let first_bad = source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| is_malformed);
        let problem = first_bad.map(|at| Problem::on_line(file, source.line_at(at), NOT_TEXT));
        if is_malformed {
            // A file that was truncated inside a character keeps its last line. A partial UTF-16
            // surrogate pair decodes to two replacement characters.
            source.text.truncate(source.text.trim_end_matches(char::REPLACEMENT_CHARACTER).len());
        }
        (source, problem)
    }

    /// The file's name, without its folders or its ending.
    pub fn stem(&self) -> String {
        Path::new(&self.file).file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Each line that says something before any `#`, trimmed, with its number.
    pub fn uncommented_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let said = self.text.lines().map(|line| line.split('#').next().unwrap_or(line).trim());
        (1..).zip(said).filter(|(_, text)| !text.is_empty())
    }

    /// The line, counted from 1, that holds the byte at `offset`.
    pub fn line_at(&self, offset: usize) -> usize {
        self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }
}

/// Decodes UTF-8 or UTF-16, keeping any byte-order mark. Also returns `true` if `bytes` is malformed.
pub fn to_text(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => {
            (String::from_utf16le_lossy(bytes).into(), String::from_utf16le(bytes).is_err())
        }
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => {
            (String::from_utf16be_lossy(bytes).into(), String::from_utf16be(bytes).is_err())
        }
        _ => (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err()),
    }
}

/// The bytes of the file at `path`, up to one more than `limit`.
pub fn read_bytes(fs: &dyn FileSystem, path: &Path, limit: usize) -> Result<Vec<u8>, Problem> {
    fs.read(path, limit).map_err(|error| Problem::at_path(path, format!("cannot be read: {error}")))
}
