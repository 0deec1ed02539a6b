//! Holds the pages to the code: excerpts, traces, links, names and diagrams. `scripts/book`
//! refreshes the excerpts and the traces.

mod broken;
mod diagrams;
#[allow(dead_code, reason = "only the site needs an excerpt's place")]
#[path = "../../web/builder/src/book/excerpt.rs"]
mod excerpt;
mod excerpts;
mod items;
mod lessons;
mod links;
mod messages;
mod names;
mod project;
mod traces;
mod wrong_diagrams;

use project::Project;

/// Everything that is wrong with the pages, short of running the game.
fn faults(project: &Project) -> Vec<String> {
    let checks =
        [diagrams::faults, excerpts::faults, lessons::faults, links::faults, names::faults];
    checks.iter().flat_map(|it| it(project)).collect()
}

#[test]
fn the_pages_match_the_code() {
    let mut project = Project::read();
    if std::env::var_os("REFRESH_BOOK").is_some() {
        project.rewrite(|project, block| excerpts::fresh(project, block)?.ok());
        project.rewrite(|_, block| traces::fresh(block)?.ok());
        project.save_pages();
    }
    let faults = [faults(&project), traces::faults(&project)].concat();
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
