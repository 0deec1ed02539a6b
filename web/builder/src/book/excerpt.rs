//! The code between a pair of markers. `tests/book` has this file too, to check the copies of it
//! that the pages hold for a code host.

use std::ops::Range;

pub const START: &str = "// ANCHOR: ";
pub const END: &str = "// ANCHOR_END: ";

pub struct Excerpt {
    pub code: String,
    /// Where it is in its file, counted from 0.
    pub lines: Range<usize>,
}

pub fn cut(file: &str, text: &str, marker: &str) -> Result<Excerpt, String> {
    let all: Vec<_> = text.lines().collect();
    let find = |prefix| {
        let is_it = |at: &usize| all[*at].trim().strip_prefix(prefix) == Some(marker);
        (0..all.len()).filter(is_it).collect::<Vec<_>>()
    };
    let lines = match (&find(START)[..], &find(END)[..]) {
        (&[start], &[end]) if start + 1 < end => start + 1..end,
        _ => {
            return Err(format!("{file} needs one `{START}{marker}` and then one `{END}{marker}`"));
        }
    };
    let kept = || all[lines.clone()].iter().filter(|line| !line.trim().starts_with("// ANCHOR"));
    let indent = kept().filter_map(|line| line.find(|it| it != ' ')).min().unwrap_or(0);
    let mut code: String = kept().flat_map(|it| [it.get(indent..).unwrap_or(""), "\n"]).collect();
    if let open @ 1.. = code.matches('{').count().saturating_sub(code.matches('}').count()) {
        code += &format!("{}// ...\n", "    ".repeat(open));
    }
    Ok(Excerpt { code, lines })
}
