//! Things that are not files, and names that are not plain text.

use std::fs;

use super::*;

const READERS: [&str; 4] = ["check", "simulate --level", "simulate --inputs", "replay --verify"];

#[cfg(unix)]
#[test]
fn a_pipe_a_device_or_a_folder_is_refused_and_never_waited_for() {
    let home = tempfile::tempdir().unwrap();
    run(&home, "new-pack p", 0);
    let pipes = ["p/levels/pipe.toml", "settings.toml"].map(|name| home.path().join(name));
    assert!(std::process::Command::new("mkfifo").args(pipes).status().unwrap().success());
    for reader in READERS {
        for path in ["p/levels/pipe.toml", "settings.toml", "/dev/zero"] {
            assert_says(&run(&home, &format!("{reader} {path}"), 1), "a pipe or a device");
        }
    }
    assert_says(&run(&home, "check p", 1), "pipe.toml: cannot be read");
    assert_says(&run(&home, "replay --verify p", 1), "it is a folder");
}

#[cfg(unix)]
#[test]
fn a_file_can_come_through_the_shells_pipe() {
    let zsh = cfg!(target_os = "linux").then_some("/proc/self/fd/0");
    for pipe in ["/dev/stdin", "/dev/fd/0"].into_iter().chain(zsh) {
        cargo_bin_cmd!("mothloom").args(["check", pipe]).write_stdin(LEVEL).assert().success();
    }
}

#[test]
fn a_huge_file_is_refused_by_its_limit() {
    let home = tempfile::tempdir().unwrap();
    fs::File::create(home.path().join("huge.toml")).unwrap().set_len(64 << 20).unwrap();
    for reader in &READERS[..3] {
        assert_says(&run(&home, &format!("{reader} huge.toml"), 1), "limit of 1 MiB");
    }
}

#[cfg(unix)]
#[test]
fn control_characters_in_arguments_names_and_files_are_spelt_out() {
    const BAD: &str = "\x1b]0;x\x07\u{9b}2J";
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(format!("{BAD}.toml")), LEVEL).unwrap();
    fs::write(home.path().join("key.toml"), "\"\\u001b]0;x\\u0007\\u009b2J\" = 1").unwrap();
    for (line, status) in [
        ("check key.toml", 1),
        ("check BAD.toml", 1),
        ("check .", 1),
        ("new-pack BAD", 1),
        ("levels --pack BAD", 1),
        ("replay --verify BAD", 1),
        ("simulate --level BAD", 1),
        ("simulate --max-ticks 1 --record BAD/a", 1),
        ("simulate --seed BAD", 2),
        ("simulate --bot BAD", 2),
        ("--BAD", 2),
        ("BAD", 2),
    ] {
        let said = run(&home, &line.replace("BAD", BAD), status);
        assert!(!said.contains("\x1b]") && !said.contains(['\x07', '\u{9b}']), "{said:?}");
        assert_says(&said, r"\u{1b}]0;x\u{7}");
    }
}

#[test]
fn quotes_and_backslashes_in_a_name_stay_text_in_json() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("é🦋.toml"), LEVEL.replace("\"Mine\"", r#"'a"},\n'"#)).unwrap();
    let line = run(&home, "levels --pack . --json", 0);
    let level: serde_json::Value = serde_json::from_str(&line).unwrap();
    assert_eq!([&level["id"], &level["name"]], ["é🦋", r#"a"},\n"#]);
}

#[test]
fn nothing_is_written_over_an_input_or_to_a_folder_that_there_is_not() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("i.txt"), "30 left").unwrap();
    let said = run(&home, "simulate --inputs i.txt --record ./i.txt", 2);
    assert_says(&said, "--record would overwrite ./i.txt, which --inputs names");
    assert_says(&run(&home, "simulate --record q --audio q", 2), "--audio would overwrite q");
    assert_eq!(fs::read_to_string(home.path().join("i.txt")).unwrap(), "30 left");
    let said = run(&home, "play --data-dir . --record no/r.replay", 1);
    assert_says(&said, "no/r.replay: cannot be written: there is no such folder");
}
