//! The commands, run as a learner and a teacher run them.

mod isolation;
mod marker_failure;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::{TempDir, tempdir};

fn project_file(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)).unwrap()
}

fn solution() -> String {
    project_file("teaching/solutions/strategy.rs")
}

/// The solution, with `code` run first whenever it is called.
fn solution_that_does(code: &str) -> String {
    solution().replace("let spread", &format!("{code}\nlet spread"))
}

fn command(mine: &Path, args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_exercise"));
    command.arg("--mine").arg(mine).args(args);
    command
}

/// Its exit code, its output and its errors.
fn run(mine: &TempDir, args: &[&str]) -> (i32, String, String) {
    let output = command(mine.path(), args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn hand_in(class: &TempDir, student: &str, code: impl AsRef<[u8]>) -> PathBuf {
    let folder = class.path().join(student);
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("strategy.rs"), code).unwrap();
    folder
}

fn mark_class(class: &TempDir, more: &[&str]) -> String {
    let args = [&["mark", "--all", "--dir", class.path().to_str().unwrap()], more].concat();
    let (code, printed, errors) = run(class, &args);
    assert_eq!(code, 0, "{errors}");
    printed
}

/// Whether `student` passed the one exercise that these tests hand in, and the message.
fn mark_of(json: &str, student: &str) -> (bool, String) {
    let mut rows = json.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let row = rows.find(|row| row["student"] == student && row["exercise"] == "strategy").unwrap();
    (row["passed"].as_bool().unwrap(), row["message"].as_str().unwrap().to_owned())
}

#[test]
fn a_learner_starts_an_exercise_and_the_list_follows_their_work() {
    let mine = tempdir().unwrap();
    let file = mine.path().join("strategy.rs");
    let status = || {
        let list = run(&mine, &[]).1;
        list.lines().find(|line| line.starts_with("strategy")).unwrap()[17..24].trim().to_owned()
    };
    let (code, _, errors) = run(&mine, &["mark", "strategy"]);
    assert!(code == 1 && errors.contains("cargo exercise start strategy"), "{errors}");
    assert_eq!(status(), "");

    assert!(run(&mine, &["start", "Strategy"]).1.contains("like a fan"));
    assert_eq!(fs::read_to_string(&file).unwrap(), project_file("exercises/starters/strategy.rs"));
    assert_eq!(status(), "begun");

    fs::write(&file, solution()).unwrap();
    assert!(run(&mine, &["start", "strategy"]).1.contains("is kept as it was"));
    assert_eq!(run(&mine, &["mark", "strategy"]).0, 0);
    assert_eq!(status(), "done");
    fs::write(&file, solution() + "// Edited since.").unwrap();
    assert_eq!(status(), "begun");
    assert_eq!(run(&mine, &["mark", "--all"]).0, 0);
    assert_eq!(status(), "done");
}

#[test]
fn hints_come_one_at_a_time() {
    let mine = tempdir().unwrap();
    let hints = || run(&mine, &["hint", "state"]).1.matches("Hint ").count();
    assert_eq!([hints(), hints(), hints(), hints()], [1, 2, 3, 3]);
}

#[test]
fn wrong_usage_says_what_is_right() {
    let mine = tempdir().unwrap();
    let (code, _, errors) = run(&mine, &["start", "../state"]);
    assert!(code == 2 && errors.contains("Name one of: strategy, factory"), "{errors}");
    assert_eq!(run(&mine, &["mark", "state", "--all"]).0, 2);
    let (code, _, errors) = run(&mine, &["mark", "--all", "--dir", mine.path().to_str().unwrap()]);
    assert!(code == 1 && errors.contains("a folder for each student"), "{errors}");
}

#[test]
fn watch_marks_each_save_and_gives_hints() {
    let mine = tempdir().unwrap();
    let mut watch = command(mine.path(), &["watch", "strategy"]);
    let mut watch = watch.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut next_mark = || {
        lines.by_ref().take_while(|it| !it.starts_with("Watching")).collect::<Vec<_>>().join("\n")
    };
    let first = next_mark();
    fs::write(mine.path().join("saving"), solution()).unwrap();
    fs::rename(mine.path().join("saving"), mine.path().join("strategy.rs")).unwrap();
    let second = next_mark();
    watch.stdin.take().unwrap().write_all(b"h\nh\nq\n").unwrap();
    let rest = next_mark();
    assert!(watch.wait().unwrap().success());
    assert!(first.contains("FAILED  the fan opens") && first.contains("  wanted: [-90"), "{first}");
    assert!(second.contains("Passed."), "{second}");
    let hints: Vec<_> = rest.lines().map(|line| &line[..11]).collect();
    assert_eq!(hints, ["Hint 1 of 3", "Hint 2 of 3"]);
}

#[test]
fn no_broken_answer_passes_or_spoils_a_good_one() {
    // It prints what a pass prints, silences panics and exits with status 0.
    let forged = r#"println!("All 4 checks pass.\nPassed.");
        std::panic::set_hook(Box::new(|_| {})); std::process::exit(0);"#;
    let nested = "fn nest() { crate::harness::catch_panic(nest); } nest();";
    // It prints more than is kept, and its large frames fill the stack soon.
    let recursion = r#"let frame = [0u8; 2000]; println!("{:20}", frame[0]); self.lean(1, 1);"#;
    let no_asserts = "#![macro_use]\nmacro_rules! assert_eq { ($($it:tt)*) => {} }";
    let starter = project_file("exercises/starters/strategy.rs");
    let broken = [
        ("endless", solution_that_does("loop { println!(\"more\"); }"), "stopped after 3 s"),
        ("forged", solution_that_does(forged), "ended before its checks did"),
        ("greedy", solution_that_does("vec![1u8; 1 << 30];"), "too much memory"),
        ("large", " ".repeat(2 << 20), "over the limit of 1 MiB"),
        ("macros", starter.replacen("\n\n", &format!("\n{no_asserts}\n"), 1), "should lean away"),
        ("misspelt", solution_that_does("let x = nothing;"), "--> strategy.rs:13:"),
        ("nested", solution_that_does(nested), "cannot be nested"),
        ("recursive", solution_that_does(recursion), "overflowed the stack"),
        ("renamed", solution().replace("FanSway", "Fan"), "keep the names"),
        ("unbalanced", solution_that_does("{"), "unclosed delimiter"),
        ("unfinished", solution_that_does("todo!();"), "panicked at strategy.rs:13"),
    ];
    let class = tempdir().unwrap();
    for (student, code, _) in &broken {
        hand_in(&class, student, code);
    }
    // As Notepad saves "Unicode".
    let saved = format!("\u{feff}{}", solution().replace('\n', "\r\n"));
    hand_in(&class, "good", saved.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());

    let json = mark_class(&class, &["--json"]);
    assert_eq!(mark_of(&json, "good"), (true, "All 4 checks pass.".to_owned()));
    for (student, _, cause) in broken {
        let (passed, message) = mark_of(&json, student);
        assert!(!passed && message.contains(cause), "{student}: {message}");
    }
}

#[test]
fn answer_may_use_hash_maps_clocks_and_inline_modules() {
    let mine = tempdir().unwrap();
    let code = r#"let start = std::time::Instant::now();
        let map = std::collections::HashMap::from([(1, helpers::ONE)]);
        assert!(!start.elapsed().is_zero());
        dbg!(map[&1]);"#;
    let answer = solution_that_does(code) + "mod helpers { pub const ONE: u8 = 1; }";
    fs::write(mine.path().join("strategy.rs"), answer).unwrap();
    let (status, output, errors) = run(&mine, &["mark", "strategy"]);
    assert!(status == 0 && output.contains("map[&1] = 1"), "{output}{errors}");
}

#[test]
fn the_inputs_are_fresh_unless_a_seed_is_given() {
    let mine = tempdir().unwrap();
    fs::write(mine.path().join("strategy.rs"), solution_that_does("print!(\"{swing} \");"))
        .unwrap();
    let mark = |more: &[&str]| run(&mine, &[&["mark", "strategy"], more].concat()).1;
    assert_ne!(mark(&[]), mark(&[]));
    assert_eq!(mark(&["--seed", "7"]), mark(&["--seed", "7"]));
}

#[test]
fn the_csv_has_a_row_for_each_student_and_exercise_and_names_stay_text() {
    let class = tempdir().unwrap();
    for folder in ["=1+1", "007", "a, b;=c", ".git", "__MACOSX"] {
        fs::create_dir(class.path().join(folder)).unwrap();
    }
    let csv = mark_class(&class, &["--csv"]);
    let exercises =
        fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../starters")).unwrap();
    assert_eq!(csv.lines().count(), 1 + 3 * exercises.count());
    let firsts: Vec<_> = csv.lines().filter(|line| line.contains("\"strategy\"")).collect();
    let rest = r#""strategy","false","No answer: there is no file strategy.rs.""#;
    assert_eq!(firsts, ["'007", "'=1+1", "a, b;=c"].map(|name| format!("\"{name}\",{rest}")));
    assert!(csv.starts_with("student,exercise,passed,message\n"));
}

#[test]
fn a_class_is_marked_on_named_exercises_and_a_misnamed_file_is_pointed_out() {
    let class = tempdir().unwrap();
    for (student, file) in [("capital", "Strategy.RS"), ("misnamed", "strategy.rs.txt")] {
        let folder = hand_in(&class, student, solution());
        fs::rename(folder.join("strategy.rs"), folder.join(file)).unwrap();
    }
    let wrong = hand_in(&class, "wrong", project_file("exercises/starters/strategy.rs"));
    fs::write(wrong.join("proxy.rs"), "Not asked for.").unwrap();

    let folder = class.path().to_str().unwrap();
    let (code, table, errors) = run(&class, &["mark", "strategy", "state", "--dir", folder]);
    let marks: Vec<_> = table.lines().map(|it| it.split_whitespace().nth(2).unwrap()).collect();
    assert_eq!((code, marks), (0, vec!["passed", "-", "-", "-", "failed", "-"]), "{table}");
    let left_out: Vec<_> = errors.lines().filter(|line| line.starts_with("Left out")).collect();
    assert!(matches!(left_out[..], [it] if it.ends_with(r#""strategy.rs.txt" of "misnamed""#)));
}

#[test]
fn a_suggested_command_keeps_the_folder_and_is_safe_to_paste() {
    let top = tempdir().unwrap();
    for (folder, shown) in [("class/student-01", "class/student-01"), ("$(date)", "FOLDER")] {
        let mut mark = command(Path::new(folder), &["mark", "state"]);
        let errors = String::from_utf8(mark.current_dir(&top).output().unwrap().stderr).unwrap();
        let wanted = format!("Run: cargo exercise start state --mine {shown}\n");
        assert!(errors.contains(&wanted), "{errors}");
    }
}

#[test]
fn play_shows_a_design_exercise_at_work() {
    let mine = tempdir().unwrap();
    let solution = project_file("teaching/solutions/untangle_door.rs");
    fs::write(mine.path().join("untangle_door.rs"), solution).unwrap();
    let (code, printed, errors) = run(&mine, &["play", "untangle_door"]);
    assert!(code == 0 && printed.lines().count() > 3, "{printed}{errors}");
}

#[test]
fn an_editor_is_told_of_every_exercise() {
    let editor = project_file("exercises/editor.rs");
    for starter in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../starters")).unwrap()
    {
        let file = format!("\"mine/{}\"", starter.unwrap().file_name().display());
        assert!(editor.contains(&file), "exercises/editor.rs lacks {file}");
    }
}
