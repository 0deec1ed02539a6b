//! The check of diagrams can fail: each test draws something true, and something false.

use super::diagrams;
use super::project::Project;

const LESSON: &str = "design/patterns/lending.md";
const EXAMPLE: &str = "\
pub enum Loan {
    Open { days: u32 },
    PastDue,
}

pub trait Named {
    fn name(&self) {}
}

pub trait Lend<T>: Named {
    fn lend(&self);
}

pub struct Shelf;

impl<T: Into<Desk>> Lend<T> for Shelf {
    fn lend(&self) {}
}

impl Shelf {
    fn count(&self) {}
    fn dust(&self) {}
}

pub struct Till;

impl Till {
    fn count(&self) {}
}

pub struct Desk<T>(T);

impl<T: Fn() -> Till> Desk<T> {
    fn serve(&self, dust: bool) {
        self.stock.lend(); // and not shelf.dust()
        self.stock.name();
        self.till.count();
        self.relend();
    }
}
";

/// The faults of `diagram`, if `page` had it and the project were only one small example.
fn faults_on(page: &str, diagram: &str) -> Vec<String> {
    let files = [
        ("examples/lending/with_pattern.rs", EXAMPLE),
        ("examples/lending/main.rs", "fn main() {\n    desk.serve(true);\n}\n"),
        (page, &format!("```mermaid\n{diagram}\n```\n")),
    ];
    causes(&Project(files.map(|(file, text)| (file.to_owned(), text.to_owned())).into()))
}

fn causes(project: &Project) -> Vec<String> {
    let faults = diagrams::faults(project);
    faults.iter().map(|fault| fault.split_once(": ").unwrap().1.to_owned()).collect()
}

fn faults_of_messages(messages: &str) -> Vec<String> {
    faults_on(LESSON, &format!("sequenceDiagram\n{messages}"))
}

#[test]
fn a_lesson_may_draw_only_its_own_example() {
    let diagram = "classDiagram\nDesk --> Shelf\nShelf : dust()";
    for page in [LESSON, "design/patterns/symptoms.md", "design/tour.md"] {
        assert_eq!(faults_on(page, diagram), [""; 0], "{page}");
    }
    let faults = faults_on("design/patterns/lend.md", diagram);
    assert!(faults.contains(&"there is no type `Desk`".to_owned()), "{faults:?}");
    assert!(faults.contains(&"there is no function `dust`".to_owned()), "{faults:?}");
}

#[test]
fn a_state_is_a_type_or_a_variant() {
    let diagram = "stateDiagram-v2\n[*] --> Shelf\nShelf --> Open : Lent\nOpen --> PastDue";
    assert_eq!(faults_on(LESSON, diagram), [""; 0]);
    for state in ["Lost", "days"] {
        let faults = faults_on(LESSON, &diagram.replace("PastDue", state));
        assert_eq!(faults, [format!("there is no type or variant for the state `{state}`")]);
    }
}

#[test]
fn a_variant_may_be_a_member_of_a_class_but_not_a_class() {
    assert_eq!(faults_on(LESSON, "classDiagram\nclass Loan {\nOpen\n}"), [""; 0]);
    assert_eq!(faults_on(LESSON, "classDiagram\nDesk --> Open"), ["there is no type `Open`"]);
}

#[test]
fn a_message_is_a_function_of_the_callee_or_of_its_traits() {
    let messages = "Desk->>Shelf: lend()\nDesk->>Lend: lend()\nDesk->>Shelf: name()";
    assert_eq!(faults_of_messages(messages), [""; 0]);
    assert_eq!(faults_of_messages("Desk->>Till: lend()"), ["`Till` has no function `lend`"]);
    assert_eq!(faults_of_messages("main->>Till: serve()"), ["`Till` has no function `serve`"]);
}

#[test]
fn a_message_is_sent_by_the_code_that_makes_the_call() {
    assert_eq!(faults_of_messages("main->>Desk: serve()"), [""; 0]);
    for caller in ["Till", "Shelf", "main", "nobody"] {
        let faults = faults_of_messages(&format!("{caller}->>Shelf: lend()"));
        assert_eq!(faults, [format!("`{caller}` does not call `Shelf::lend`")]);
    }
}

#[test]
fn a_comment_or_a_parameter_is_no_call() {
    assert_eq!(faults_of_messages("Desk->>Shelf: dust()"), ["`Desk` does not call `Shelf::dust`"]);
}

#[test]
fn a_call_to_another_type_with_the_same_method_does_not_count() {
    assert_eq!(faults_of_messages("Desk->>Till: count()"), [""; 0]);
    let faults = faults_of_messages("Desk->>Shelf: count()");
    assert_eq!(faults, ["`Desk` does not call `Shelf::count`"]);
}

#[test]
fn every_solid_arrow_is_checked_under_any_alias_and_replies_are_not() {
    for arrow in ["->>", "->>+", " -> ", "-)", "-x"] {
        let faults = faults_of_messages(&format!("participant T as Till\nDesk{arrow}T: 1. lend()"));
        assert_eq!(faults, ["`Till` has no function `lend`"], "{arrow}");
    }
    assert_eq!(faults_of_messages("Shelf-->>Desk: what lend() gave"), [""; 0]);
}

#[test]
fn in_the_game_the_recorder_calls_tick_and_the_context_does_not() {
    let mut project = Project::read();
    project.0.retain(|file, _| file.starts_with("src/"));
    let callers = ["ReplayRecorder", "Context"];
    let messages = callers.map(|caller| format!("{caller}->>Game: tick()\n")).concat();
    project.0.insert(LESSON.to_owned(), format!("```mermaid\nsequenceDiagram\n{messages}```\n"));
    assert_eq!(causes(&project), ["`Context` does not call `Game::tick`"]);
}
