//! What is not TOML at all, said in words that a level maker can act on.

use toml_edit::{Document, TomlError};

use crate::content::problem::MAX_PROBLEMS;
use crate::content::{Problem, Problems, Source};

/// How the cause of each such fault begins.
pub const SYNTAX_ERROR: &str = "is not valid TOML";
/// Each slip costs another reading of the file, so a large file gets fewer.
const MAX_REREAD_BYTES: usize = 1 << 18;

/// The document, with each line that is not TOML noted and then passed over, so that the rest of
/// the file can be checked in the same run. `None` if that does not mend it.
pub fn parse(source: &Source, problems: &mut Problems) -> Option<Document<String>> {
    problems.gather(refuse_deep_keys(source))?;
    let mut text = source.text.clone();
    for _ in 0..(MAX_REREAD_BYTES / text.len().max(1)).clamp(1, MAX_PROBLEMS) {
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Some(document),
            Err(error) => error,
        };
        let at = error.span().map_or(0, |span| span.start).min(text.trim_end().len());
        let breaks = || text.match_indices('\n').map(|(index, _)| index);
        let start = breaks().take_while(|&index| index < at).last().map_or(0, |index| index + 1);
        let end = breaks().find(|&index| index >= at).unwrap_or(text.len());
        let line = &text[start..end];
        problems.0.push(Problem::on_line(&source.file, source.line_at(at), cause(&error, line)));
        // Past a slip in anything longer than a line, every later line would be blamed too.
        let opens_more = line.contains(r#"""""#) || line.contains("'''") || has_open_bracket(line);
        if opens_more || !line.contains('=') {
            break;
        }
        // Spaces keep every later place in the file where it was.
        text.replace_range(start..end, &" ".repeat(end - start));
    }
    None
}

/// Each dot in a key such as `a.b.c` costs the TOML library a table of a kilobyte, so a mebibyte of
/// them would take half a gibibyte. None of our formats has such keys.
pub fn refuse_deep_keys(source: &Source) -> Result<(), Problem> {
    const MAX_DOTS: usize = 50_000;
    let mut dots = 0;
    for (number, line) in (1..).zip(source.text.lines()) {
        if line.contains(['=', '[']) && !line.trim_start().starts_with('#') {
            dots += line.split('.').skip(1).filter(|part| !part.is_empty()).count();
        }
        if dots > MAX_DOTS {
            let cause = format!("is over the limit of {MAX_DOTS} dots in keys; use plain keys");
            return Err(Problem::on_line(&source.file, number, cause));
        }
    }
    Ok(())
}

fn has_open_bracket(line: &str) -> bool {
    line.matches(['[', '{']).count() != line.matches([']', '}']).count()
}

fn cause(error: &TomlError, line: &str) -> String {
    let message = error.message().replace('\n', "; ");
    let value = line.split_once('=').map(|(_, value)| value.split('#').next().unwrap_or("").trim());
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    let advice = if line.contains(['\u{201c}', '\u{201d}', '\u{2018}', '\u{2019}', '\u{201e}']) {
        "; write straight quotes (\"), not curly ones"
    } else if line.contains(|it: char| it.is_whitespace() && !it.is_ascii()) {
        "; this line holds a no-break or other special space: type a plain one"
    } else if line.trim().starts_with("```") {
        "; remove the ``` lines that were copied with it"
    } else if message.contains("multi-line") {
        "; a picture opens with \"\"\" and must close with \"\"\""
    } else if value.is_some_and(|it| it.contains(',') && is_number(&it.replace(',', "."))) {
        "; write a fraction with a point, as in 1.5, and a list in brackets, as in [1, 5]"
    } else if value.is_some_and(|it| it.starts_with(char::is_alphabetic)) {
        "; put text in quotes, as in sway = \"ripple\""
    } else if value.is_none() && line.contains(':') {
        "; write key = value, with = and not a colon"
    } else if value.is_none() && line.split_whitespace().all(|word| word.len() == 1) {
        "; if this is a row of moths, see that each picture opens and closes with \"\"\""
    } else {
        ""
    };
    format!("{SYNTAX_ERROR}: {message}{advice}")
}
