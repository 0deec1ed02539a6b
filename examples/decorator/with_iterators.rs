//! Each of these iterator methods wraps the iterator before it.

// ANCHOR: iterators
pub fn places(diary: &str, word: &str) -> Vec<String> {
    let numbered = diary.lines().zip(1..).map(|(line, number)| format!("{number} {line}"));
    numbered.filter(|line| line.contains(word)).collect()
}
// ANCHOR_END: iterators
