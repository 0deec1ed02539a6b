//! A `rust` block that opens with `// FILE#name` holds what is between that file's markers.

use super::excerpt::{END, START, cut};
use super::project::{Block, Project};

pub fn faults(project: &Project) -> Vec<String> {
    let stale = project.blocks().filter_map(|block| block.against(fresh(project, &block)?));
    let mut faults: Vec<_> = stale.collect();
    let used: Vec<_> = project.blocks().filter_map(|block| source_of(&block)).collect();
    for (file, text) in project.sources() {
        for (line, number) in text.lines().map(str::trim).zip(1..) {
            let marker = line.strip_prefix(START).or(line.strip_prefix(END));
            if let Some(name) = marker.filter(|name| !used.contains(&(file, name))) {
                faults.push(format!("{file}:{number}: no page uses the marker `{name}`"));
            }
        }
    }
    faults
}

/// What the block should hold, if it is an excerpt. In the book, all Rust has to be.
pub fn fresh(project: &Project, block: &Block<'_>) -> Option<Result<Vec<String>, String>> {
    match source_of(block) {
        Some((file, name)) => Some(excerpt(project, file, name)),
        None if block.language == Some("rust") && block.is_in_the_book() => {
            Some(Err("Rust in the book must be an excerpt; open it with `// FILE#marker`".into()))
        }
        None => None,
    }
}

fn source_of<'a>(block: &Block<'a>) -> Option<(&'a str, &'a str)> {
    block.language.filter(|language| *language == "rust")?;
    block.lines.first()?.strip_prefix("// ")?.split_once('#')
}

fn excerpt(project: &Project, file: &str, name: &str) -> Result<Vec<String>, String> {
    let code = cut(file, project.0.get(file).ok_or(format!("there is no {file}"))?, name)?.code;
    Ok(format!("// {file}#{name}\n{code}").lines().map(String::from).collect())
}
