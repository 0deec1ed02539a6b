//! One function does every step, and options turn the steps on.

pub struct Options {
    pub word: Option<&'static str>,
    pub numbered: bool,
}

// ANCHOR: options
pub fn lines(diary: &str, options: &Options) -> Vec<String> {
    let mut lines: Vec<String> = diary.lines().map(String::from).collect();
    if let Some(word) = options.word {
        lines.retain(|line| line.contains(word));
    }
    if options.numbered {
        lines = lines.iter().zip(1..).map(|(line, number)| format!("{number} {line}")).collect();
    }
    lines
}
// ANCHOR_END: options
