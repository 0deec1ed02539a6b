//! The names that the book puts in backticks are in the code.

use std::collections::HashSet;

use super::items::words;
use super::project::Project;

pub fn faults(project: &Project) -> Vec<String> {
    let lines = project.sources().flat_map(|(_, text)| text.lines());
    let known: HashSet<_> =
        lines.filter(|line| !line.trim().starts_with("//")).flat_map(words).collect();

    let mut faults = Vec::new();
    for block in project.blocks().filter(|it| it.language.is_none() && it.is_in_the_book()) {
        let spans = block.lines[0].split('`').skip(1).step_by(2);
        let names = spans.flat_map(|span| span.split("::")).filter(|it| words(it).eq([*it]));
        let unknown = names.filter(|name| !known.contains(name));
        faults.extend(unknown.map(|name| block.fault(format!("there is no name `{name}`"))));
    }
    faults
}
