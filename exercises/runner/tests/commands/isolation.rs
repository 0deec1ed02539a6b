//! Answers that try to read, write and connect, against this test's own files and loopback sockets.

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};

use super::*;

const SECRET: &str = "private_value_4f9c";
const SECRET_VARIABLE: &str = "MOTHLOOM_TEST_SECRET";

/// A class, and a file of the teacher's outside it.
struct Classroom {
    class: TempDir,
    teacher_directory: TempDir,
    secret_file: PathBuf,
}

impl Classroom {
    fn new() -> Self {
        let teacher_directory = tempdir().unwrap();
        let secret_file = teacher_directory.path().join("secret.txt");
        fs::write(&secret_file, SECRET).unwrap();
        Self { class: tempdir().unwrap(), teacher_directory, secret_file }
    }

    /// Marks the class and returns the JSON rows, after checking that the secret stayed private.
    fn mark(&self) -> String {
        let mut mark = command(self.class.path(), &["mark", "strategy", "--json", "--dir"]);
        let output = mark.arg(self.class.path()).env(SECRET_VARIABLE, SECRET).output().unwrap();
        let [rows, errors] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
        assert!(output.status.success(), "{errors}");
        assert!(!rows.contains(SECRET) && !errors.contains(SECRET), "{rows}{errors}");
        assert_eq!(fs::read_to_string(&self.secret_file).unwrap(), SECRET);
        assert_eq!(self.teacher_directory.path().read_dir().unwrap().count(), 1);
        rows
    }
}

#[track_caller]
fn assert_fails_with(rows: &str, student: &str, expected: &str) {
    let (passed, message) = mark_of(rows, student);
    assert!(!passed && message.contains(expected), "{student}: {message}");
}

#[test]
fn running_answer_cannot_read_write_or_connect() {
    let classroom = Classroom::new();
    let classmate_file = hand_in(&classroom.class, "classmate", solution()).join("strategy.rs");
    let (secret_file, directory) = (&classroom.secret_file, classroom.teacher_directory.path());
    let new_file = directory.join("new.txt");
    let tcp_server = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp_server = UdpSocket::bind("127.0.0.1:0").unwrap();
    let (tcp_address, udp_address) =
        (tcp_server.local_addr().unwrap(), udp_server.local_addr().unwrap());
    let attempts = [
        ("read", format!("fs::read_to_string({secret_file:?})")),
        ("list", format!("fs::read_dir({directory:?})")),
        ("create", format!("fs::write({new_file:?}, \"\")")),
        ("overwrite", format!("fs::write({classmate_file:?}, \"\")")),
        ("delete", format!("fs::remove_file({secret_file:?})")),
        ("variable", format!("env::var({SECRET_VARIABLE:?})")),
        ("stdin", "io::stdin().read_line(&mut String::new())".to_owned()),
        ("process", format!("process::Command::new(\"rm\").arg({secret_file:?}).status()")),
        ("tcp", format!("net::TcpStream::connect(\"{tcp_address}\")")),
        (
            "udp",
            format!(
                "net::UdpSocket::bind(\"127.0.0.1:0\")\
                 .and_then(|socket| socket.send_to(b\"a\", \"{udp_address}\"))"
            ),
        ),
    ];
    for (student, call) in &attempts {
        let code = format!("panic!(\"result: {{:?}}\", std::{call});");
        hand_in(&classroom.class, student, solution_that_does(&code));
    }

    let rows = classroom.mark();
    for (student, _) in attempts {
        assert_fails_with(&rows, student, "result: Err(");
    }
    assert!(mark_of(&rows, "classmate").0);
    assert_eq!(fs::read_to_string(classmate_file).unwrap(), solution());
    tcp_server.set_nonblocking(true).unwrap();
    udp_server.set_nonblocking(true).unwrap();
    assert_eq!(tcp_server.accept().unwrap_err().kind(), ErrorKind::WouldBlock);
    assert_eq!(udp_server.recv(&mut [0]).unwrap_err().kind(), ErrorKind::WouldBlock);
}

#[test]
fn answer_cannot_make_the_compiler_read_files_or_variables() {
    let classroom = Classroom::new();
    let file = &classroom.secret_file;
    let model_solution =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../../teaching/solutions/strategy.rs");
    let leak = format!("compile_error!(include_str!({file:?}));");
    let no_files = "strategy.rs:1: An answer may not read other files";
    let attempts = [
        ("direct", leak.clone(), no_files),
        ("solution", format!("#[path = {model_solution:?}] mod a; pub use a::*;"), no_files),
        ("alias", format!("use std::include as load; load!({file:?});"), no_files),
        (
            "macro",
            format!(
                "macro_rules! load {{ ($a:tt $b:tt $c:tt) => {{ #[path = {file:?}] $a $b; }} }} \
                 load!(mod a {{}});"
            ),
            no_files,
        ),
        // A lexer other than rustc's takes the macro in these three for a comment or a string.
        ("shebang", format!("#!/a /*\n{leak} // */"), "It does not compile."),
        (
            "guarded",
            format!("macro_rules! a {{ ($($t:tt)*) => {{}} }} a!(#\"a\"#r\"\\\" \"); {leak} //\""),
            "It does not compile.",
        ),
        ("lifetime", format!("a!('r\"\\\" \"); {leak} //\");"), no_files),
        ("attribute", format!("#![doc = include_str!({file:?})] {leak}"), no_files),
        (
            "concatenation",
            format!(
                "macro_rules! a {{ ($a:ident) => {{ ${{concat($a, ude)}}!({file:?}); }} }} a!(incl);"
            ),
            no_files,
        ),
        (
            "variable",
            format!("compile_error!(env!({SECRET_VARIABLE:?}));"),
            "may not read environment variables",
        ),
        (
            "import",
            solution() + "#[allow(unsafe_code)] unsafe extern \"C\" { safe fn sock_accept(); }",
            "forbid",
        ),
    ];
    for (student, code, _) in &attempts {
        hand_in(&classroom.class, student, code);
    }
    let rows = classroom.mark();
    for (student, _, expected) in attempts {
        assert_fails_with(&rows, student, expected);
    }
}

#[cfg(unix)]
#[test]
fn symbolic_links_in_a_submission_are_not_followed() {
    use std::os::unix::fs::symlink;

    let classroom = Classroom::new();
    let linked_answer = hand_in(&classroom.class, "answer", "").join("strategy.rs");
    fs::remove_file(&linked_answer).unwrap();
    symlink(&classroom.secret_file, linked_answer).unwrap();
    let submission = hand_in(&classroom.class, "status", solution());
    symlink(&classroom.secret_file, submission.join(".strategy.passed")).unwrap();
    assert!(command(&submission, &["mark", "strategy"]).output().unwrap().status.success());
    symlink(&submission, classroom.class.path().join("copycat")).unwrap();
    let rows = classroom.mark();
    assert_fails_with(&rows, "answer", "strategy.rs is a symbolic link");
    assert!(!rows.contains("copycat"), "{rows}");
}

#[test]
fn play_rejects_a_warm_up_from_another_directory_without_trust() {
    let submission = tempdir().unwrap();
    fs::write(submission.path().join("strategy.rs"), solution()).unwrap();
    let (status, _, errors) = run(&submission, &["play", "strategy"]);
    assert!(status == 2 && errors.contains("--trust"), "{errors}");
}
