//! What is wrong with a file, said so that its author can put it right.

use std::path::Path;

use super::{Source, sort_by_key};

/// Past this many faults in a file, more would only bury the first.
pub const MAX_PROBLEMS: usize = 100;

/// One fault: the file, the line if there is one, and the cause with what would be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {}", plain(file), line.map_or_default(|line| format!(":{line}")), plain(cause))]
pub struct Problem {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl Problem {
    pub fn in_file(file: &str, cause: impl Into<String>) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.into() }
    }

    pub fn at_path(path: &Path, cause: impl Into<String>) -> Self {
        Self::in_file(&path.display().to_string(), cause)
    }

    pub fn on_line(file: &str, line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::in_file(file, cause) }
    }

    /// For the screen, which the folders would fill.
    pub fn without_folders(&self) -> String {
        let mut names = self.file.rsplit(['/', '\\']);
        let file = names.find(|name| !name.is_empty()).unwrap_or_default().to_owned();
        Self { file, ..self.clone() }.to_string()
    }
}

/// Every fault that was found, so that one run of `check` is enough.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
pub struct Problems(pub Vec<Problem>);

impl Problems {
    /// `value` if nothing was wrong.
    pub fn or<T>(self, value: T) -> Result<T, Self> {
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    /// Keeps the faults of `result`, if it has any, and goes on.
    pub fn gather<T>(&mut self, result: Result<T, impl Into<Self>>) -> Option<T> {
        result.map_err(|problems| self.0.extend(problems.into().0)).ok()
    }

    /// What `read` makes of each sound one of `sources`. The faults of the others are kept, and
    /// once there are very many the reading stops, so that a heap of bad files is refused quickly.
    pub fn gather_each<T>(
        &mut self,
        sources: &[Source],
        mut read: impl FnMut(&Source) -> Result<T, Self>,
    ) -> Vec<T> {
        let mut values = Vec::new();
        for source in sources {
            if self.0.len() > 5 * MAX_PROBLEMS {
                let cause = "was not read, nor any after it; put the faults above right first";
                self.0.push(Problem::in_file(&source.file, cause));
                break;
            }
            values.extend(self.gather(read(source).map_err(Self::truncated)));
        }
        values
    }

    /// One file's faults, from its top to its bottom.
    pub fn in_line_order(mut self) -> Self {
        sort_by_key(&mut self.0, |problem| problem.line);
        self
    }

    /// One file's faults, ending with a word if there are too many to list.
    pub fn truncated(mut self) -> Self {
        if let Some(next) = self.0.get_mut(MAX_PROBLEMS) {
            next.cause = format!("there are more faults; only the first {MAX_PROBLEMS} are listed");
            self.0.truncate(MAX_PROBLEMS + 1);
        }
        self
    }
}

impl From<Problem> for Problems {
    fn from(problem: Problem) -> Self {
        Self(vec![problem])
    }
}

/// Whether a character would steer a terminal, or reorder the text around it, instead of showing.
pub fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `text` with its control characters spelt out, safe to print.
pub fn plain(text: &str) -> String {
    let spell = |it: char| if is_control(it) { it.escape_default().to_string() } else { it.into() };
    text.chars().map(spell).collect()
}

/// `1 cut`, `2 cuts`
pub fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// A word from a file, quoted, and cut short if it would swamp the message.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 40;
    match word.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("\"{}...\"", &word[..end]),
        None => format!("\"{word}\""),
    }
}

/// What `word` stands for among `choices`, in any letter case; or else what would be right.
pub fn look_up<T>(
    what: &str,
    word: &str,
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> Result<T, String> {
    let (names, values): (Vec<_>, Vec<_>) = choices.into_iter().unzip();
    let found = names.iter().zip(values).find(|(name, _)| name.eq_ignore_ascii_case(word));
    let unknown = || format!("there is no {what} {}; {}", quoted(word), suggest(word, &names));
    found.map(|(_, value)| value).ok_or_else(unknown)
}

/// Says that `word` is none of the `choices` for `key`, and what would be right.
pub fn cannot_be(key: &str, word: &str, choices: &[impl AsRef<str>]) -> String {
    format!("{key} cannot be {}; {}", quoted(word), suggest(word, choices))
}

/// What would be right instead of `word`: the likely spelling, or else the choices.
pub fn suggest(word: &str, choices: &[impl AsRef<str>]) -> String {
    const MAX_LISTED: usize = 64;
    if let Some(near) = likely_spelling(word, choices) {
        return format!("did you mean {near}?");
    }
    let listed: Vec<&str> = choices.iter().take(MAX_LISTED).map(AsRef::as_ref).collect();
    let more = if choices.len() > MAX_LISTED { ", ..." } else { "" };
    format!("use one of: {}{more}", listed.join(", "))
}

/// The choice that `word` is a slip for, if it is near one.
pub fn likely_spelling<'a>(word: &str, choices: &'a [impl AsRef<str>]) -> Option<&'a str> {
    const MAX_COMPARED: usize = 512;
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let distance = |choice: &str| strsim::osa_distance(&word, &choice.to_lowercase());
    let choices = choices.iter().take(MAX_COMPARED).map(AsRef::as_ref);
    let nearest = choices.min_by_key(|choice| distance(choice));
    nearest.filter(|near| near.len() > 1 && distance(near) <= near.len().div_ceil(3))
}
