//! Every lesson has the same parts in the same order, and an example that `cargo example` runs.

use super::project::{Project, blocks_of, lesson_of};

const MAIN_HEADINGS: [&str; 9] = [
    "Without the pattern",
    "With the pattern",
    "In the game",
    "Watch it",
    "What Rust changes",
    "What it costs",
    "When not to use it",
    "Questions",
    "Exercises",
];
const ONLY_IN_MAIN_LESSONS: [&str; 3] = ["Watch it", "What it costs", "Exercises"];
const MANIFESTS: [&str; 2] = ["Cargo.toml", "patterns/examples/Cargo.toml"];

pub fn faults(project: &Project) -> Vec<String> {
    let mut faults = Vec::new();
    for (page, text) in &project.0 {
        let Some(name) = lesson_of(page) else { continue };
        let is_main = project.0.contains_key(&format!("src/patterns/{name}.rs"));

        let prose = blocks_of(page, text).into_iter().filter(|block| block.language.is_none());
        let headings: Vec<_> = prose.filter_map(|it| it.lines[0].strip_prefix("## ")).collect();
        let mut wanted = MAIN_HEADINGS.to_vec();
        wanted.retain(|heading| is_main || !ONLY_IN_MAIN_LESSONS.contains(heading));
        if headings != wanted {
            faults.push(format!("{page}: its headings should be {wanted:?}"));
        }
        let live_game = format!("<!-- live game: underside={name}&");
        for (part, count) in [("**Intent:**", 1), ("<details>", 3), (&live_game, is_main.into())] {
            if text.matches(part).count() != count {
                faults.push(format!("{page}: it should have {count} of `{part}`"));
            }
        }
        if let Some((_, query)) = text.split_once(&format!("{live_game}level=")) {
            let level = query.split('&').next().unwrap_or_default();
            let command = format!("`scripts/play play --level {level} --practice --underside`");
            if !text.contains(&command) {
                faults.push(format!("{page}: it should give the desktop's command, {command}"));
            }
        }
        let entry = format!("{{ name = \"{name}\", ");
        let lacking = MANIFESTS.iter().filter(|it| !project.0[**it].contains(&entry));
        faults.extend(lacking.map(|it| format!("{page}: {it} does not list its example")));
    }
    faults
}
