//! The types, functions and states in a diagram are declared in `src` or in `examples`. A lesson
//! may draw only the game and its own example.

use std::collections::HashSet;

use super::items::{self, Item, words};
use super::messages;
use super::project::{Block, Project, lesson_of};

pub fn faults(project: &Project) -> Vec<String> {
    let items = items::read(project);
    let mut faults = Vec::new();
    for diagram in project.blocks().filter(|block| block.language == Some("mermaid")) {
        let example = example_of(diagram.page);
        let is_in_reach = |it: &&Item| it.file.starts_with("src/") || it.file.starts_with(&example);
        let code: Vec<_> = items.iter().filter(is_in_reach).collect();
        let mut causes = unknown_names(&diagram, &code);
        if kind_of(&diagram) == "sequenceDiagram" {
            causes.extend(messages::faults(&diagram.lines, &code));
        }
        faults.extend(causes.iter().map(|cause| diagram.fault(cause)));
    }
    faults
}

/// The folder of the examples that `page` may draw.
fn example_of(page: &str) -> String {
    match lesson_of(page) {
        Some(lesson) => format!("examples/{lesson}/"),
        None => "examples/".to_owned(),
    }
}

fn kind_of<'a>(diagram: &Block<'a>) -> &'a str {
    diagram.lines.iter().flat_map(|line| words(line)).next().unwrap_or("")
}

fn unknown_names(diagram: &Block<'_>, code: &[&Item<'_>]) -> Vec<String> {
    let declared = |keywords| code.iter().flat_map(|it| it.declared(keywords)).collect();
    let types: HashSet<_> = declared(&["struct", "enum", "trait", "type"]);
    let functions: HashSet<_> = declared(&["fn"]);
    let variants = code.iter().flat_map(|item| item.variants());
    let types_and_variants: HashSet<_> = variants.chain(types.iter().copied()).collect();

    let kind = kind_of(diagram);
    let is_of_types = ["classDiagram", "sequenceDiagram"].contains(&kind);
    let mut causes = Vec::new();
    for line in &diagram.lines {
        let nodes = line.split(':').next().unwrap_or("");
        // A word alone on its line is a member of a class, and so may be a variant.
        let has_types = is_of_types && words(line).count() > 1;
        let has_states = kind == "stateDiagram" && nodes.contains("-->");
        for word in words(line) {
            let is_node = word != "Note" && words(nodes).any(|node| node == word);
            let is_name = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
            let is_camel_case = is_name && word.matches(char::is_uppercase).count() > 1;
            let (known, what) = if is_node && has_states {
                (&types_and_variants, "type or variant for the state")
            } else if is_node && is_name && has_types {
                (&types, "type")
            } else if is_camel_case || (is_node && is_name && is_of_types) {
                (&types_and_variants, "type")
            } else if is_of_types && line.contains(&format!("{word}(")) {
                (if is_name { &types_and_variants } else { &functions }, "function")
            } else {
                continue;
            };
            if !known.contains(word) {
                causes.push(format!("there is no {what} `{word}`"));
            }
        }
    }
    causes
}
