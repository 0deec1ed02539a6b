//! A link within the project leads to a file or folder that is there, and to a heading that it has.

use super::project::{Project, blocks_of};

/// What stands on each side of a link's target: inline, in HTML, and in a reference's definition.
const BRACKETS: [(&str, char); 4] = [("](", ')'), ("src=\"", '"'), ("href=\"", '"'), ("]: ", ' ')];

pub fn faults(project: &Project) -> Vec<String> {
    let mut faults = Vec::new();
    for block in project.blocks().filter(|block| block.language.is_none()) {
        let is_code = block.lines[0].starts_with("    ") && !block.lines[0].contains("](");
        let prose: String = block.lines[0].split('`').step_by(2).filter(|_| !is_code).collect();
        for (open, close) in BRACKETS {
            let targets = prose.split(open).skip(1).filter_map(|it| it.split([close, ' ']).next());
            for target in targets.filter(|target| !target.contains(':')) {
                faults.extend(follow(project, block.page, target).err().map(|it| block.fault(it)));
            }
        }
    }
    faults
}

fn follow(project: &Project, page: &str, target: &str) -> Result<(), String> {
    let (relative, heading) = target.split_once('#').unwrap_or((target, ""));
    let lost = || format!("the link to {target} leads nowhere");
    let mut parts: Vec<_> = page.split('/').collect();
    if !relative.is_empty() {
        parts.pop();
    }
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop().ok_or_else(lost)?,
            _ => parts.push(part),
        }
    }
    let path = parts.join("/");
    let found = match project.0.get(&path) {
        Some(text) => heading.is_empty() || headings(text).any(|it| it == heading),
        None => project.0.keys().any(|file| file.starts_with(&format!("{path}/"))),
    };
    found.ok_or_else(lost)
}

/// A page's headings, as code hosts spell them in links.
fn headings(text: &str) -> impl Iterator<Item = String> {
    let prose = blocks_of("", text).into_iter().filter(|block| block.language.is_none());
    prose.filter_map(|block| block.lines[0].strip_prefix('#')).map(|heading| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|it: char| !it.is_alphanumeric() && it != '-' && it != '_', "")
    })
}
