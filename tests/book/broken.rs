//! The check can fail: each test breaks a copy of the real project in one way.

use super::project::Project;
use super::{excerpts, faults};

const LESSON: &str = "design/patterns/state.md";
const STATES: &str = "src/game/ship/missile_states.rs";

/// The project with fresh excerpts, and then with `old` changed to `new` in `file`.
fn changed(file: &str, old: &str, new: &str) -> Project {
    let mut project = Project::read();
    project.rewrite(|project, block| excerpts::fresh(project, block)?.ok());
    let text = project.0.get_mut(file).expect("the file to break is there");
    assert!(text.contains(old), "{file} no longer has {old:?} to break");
    *text = text.replace(old, new);
    project
}

fn has(faults: &[String], file: &str, cause: &str) -> bool {
    faults.iter().any(|fault| fault.starts_with(file) && fault.contains(cause))
}

#[track_caller]
fn assert_fault(project: &Project, file: &str, cause: &str) {
    let faults = faults(project);
    assert!(has(&faults, file, cause), "no {cause:?} for {file} in {faults:#?}");
}

#[test]
fn an_excerpt_is_stale_when_its_code_changes_until_it_is_refreshed() {
    let mut project = changed(STATES, "flight.at = at", "flight.was = at");
    assert_fault(&project, LESSON, "#flying` is stale");
    project.rewrite(|project, block| excerpts::fresh(project, block)?.ok());
    assert!(project.0[LESSON].contains("flight.was = at"));
    assert!(!has(&faults(&project), LESSON, "is stale"));
}

#[test]
fn an_excerpt_cannot_be_edited_in_the_page() {
    assert_fault(&changed(LESSON, "flight.at = at", "flight.was = at"), LESSON, "is stale");
}

#[test]
fn an_excerpt_needs_both_its_markers() {
    assert_fault(&changed(STATES, "// ANCHOR_END: flying", ""), LESSON, "needs one");
}

#[test]
fn pasted_code_is_refused_and_so_is_the_marker_that_it_leaves_unused() {
    let project = changed(LESSON, "// src/game/ship/missile_states.rs#flying\n", "");
    assert_fault(&project, LESSON, "must be an excerpt");
    assert_fault(&project, STATES, "no page uses the marker `flying`");
}

#[test]
fn a_link_breaks_when_its_file_goes() {
    let mut project = Project::read();
    project.0.remove("design/patterns/strategy.md");
    assert_fault(&project, LESSON, "the link to strategy.md leads nowhere");
}

#[test]
fn a_link_breaks_when_its_heading_is_reworded() {
    let project = changed("design/patterns/strategy.md", "### Trait objects", "### Any rule");
    assert_fault(&project, LESSON, "strategy.md#trait-objects leads nowhere");
}

#[test]
fn the_readme_and_its_pictures_are_checked_too() {
    let project = changed("README.md", "# Mothloom", "# Mothloom\n![A moth](design/gone.png)");
    assert_fault(&project, "README.md", "design/gone.png leads nowhere");
}

#[test]
fn a_diagram_breaks_when_a_type_or_a_method_is_renamed() {
    let project = changed(STATES, "StateRewinding", "StateReturning");
    assert_fault(&project, LESSON, "there is no type `MissileStateRewinding`");

    let (lesson, source) = ("design/patterns/singleton.md", "src/content/catalogue.rs");
    let project = changed(source, "struct Catalogue", "struct Library");
    assert_fault(&project, lesson, "there is no type `Catalogue`");
    let project = changed(source, "fn read_built_in", "fn load");
    assert_fault(&project, lesson, "no function `read_built_in`");
}

#[test]
fn a_lesson_breaks_when_a_test_that_it_names_is_renamed() {
    let name = "staying_neither_leaves_nor_enters";
    assert_fault(&changed("src/patterns/state/tests.rs", name, "stays"), LESSON, name);
}

#[cfg(unix)]
#[test]
fn a_trace_is_stale_when_the_game_prints_something_else() {
    let mut project = changed(LESSON, "{\"tick\":", "{\"tock\":");
    project.0.retain(|file, _| file == LESSON);
    assert!(has(&super::traces::faults(&project), LESSON, "is stale"));
}

#[test]
fn a_lesson_needs_its_parts_its_questions_and_its_example() {
    assert_fault(&changed(LESSON, "## Watch it", "## See it"), LESSON, "its headings should be");
    assert_fault(&changed(LESSON, "<details>", ""), LESSON, "3 of `<details>`");
    assert_fault(&changed("Cargo.toml", "\"state\"", "\"other\""), LESSON, "does not list");
}
