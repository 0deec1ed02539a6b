//! A failure of the marker or the toolchain is never recorded as a failed answer.

use super::*;

#[track_caller]
fn assert_nobody_is_marked(mark: &mut Command, expected_cause: &str) {
    let output = mark.output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(2), &[][..]), "{errors}");
    assert!(errors.contains(expected_cause), "{errors}");
}

#[test]
fn missing_compiler_exits_2_with_no_rows() {
    let class = tempdir().unwrap();
    hand_in(&class, "student", solution());
    let mut mark = command(class.path(), &["mark", "--all", "--csv", "--dir"]);
    mark.arg(class.path()).env("RUSTC", "no-such-rustc");
    assert_nobody_is_marked(&mut mark, "cannot run no-such-rustc");
}

/// The project is a directory of links to the real one, except for its checks.
#[cfg(unix)]
#[test]
fn control_answer_that_does_not_compile_exits_2_with_no_rows() {
    let real_root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap();
    let project = tempdir().unwrap();
    fs::create_dir_all(project.path().join("exercises/marking")).unwrap();
    fs::write(project.path().join("exercises/marking/strategy.rs"), "broken").unwrap();
    for name in ["hints", "list.toml", "starters", "wiring"] {
        let path = Path::new("exercises").join(name);
        std::os::unix::fs::symlink(real_root.join(&path), project.path().join(path)).unwrap();
    }
    // Cargo is replaced by a script that runs it in the real project, where the library is built.
    let cargo = project.path().join("cargo");
    fs::write(&cargo, format!("#!/bin/sh\ncd {real_root:?} && exec {:?} \"$@\"", env!("CARGO")))
        .unwrap();
    fs::set_permissions(&cargo, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();

    let class = tempdir().unwrap();
    let submission = hand_in(&class, "student", solution());
    let class_arguments = ["mark", "--all", "--csv", "--dir", class.path().to_str().unwrap()];
    for arguments in [&class_arguments[..], &["mark", "strategy"]] {
        let mut mark = command(&submission, arguments);
        mark.env("CARGO_MANIFEST_DIR", project.path().join("exercises/runner"))
            .env("CARGO", &cargo);
        let cause = "cannot build the control answer exercises/starters/strategy.rs";
        assert_nobody_is_marked(&mut mark, cause);
    }
}
