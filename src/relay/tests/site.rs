//! The web build's files.

use std::fs;

use tempfile::TempDir;

use super::*;

fn with_site(limits: Limits) -> (TempDir, Relay) {
    let folder = tempfile::tempdir().unwrap();
    let site = folder.path().join("site");
    fs::create_dir_all(site.join("app-12ab")).unwrap();
    fs::write(site.join("index.html"), "the page").unwrap();
    fs::write(site.join("app-12ab/game.wasm"), "the game").unwrap();
    fs::create_dir(site.join("book")).unwrap();
    fs::write(site.join("book/index.html"), "the book").unwrap();
    fs::write(site.join("book/a page.html"), "a lesson").unwrap();
    let manifest = "index.html\napp-12ab/game.wasm\nbook/index.html\nbook/a page.html\nlarge\n\
                    link\nlinked/private.txt\n../private.txt";
    fs::write(site.join(MANIFEST), manifest).unwrap();
    fs::write(folder.path().join("private.txt"), "not for the network").unwrap();
    (folder, start_with(Options { site: Some(site), limits, is_behind_proxy: false }))
}

fn get(relay: &Relay, path: &str) -> String {
    let mut stream = tcp(relay);
    write!(stream, "GET {path} HTTP/1.1\r\nHost: relay\r\nConnection: close\r\n\r\n").unwrap();
    read_to_close(&mut stream)
}

#[track_caller]
fn assert_has(answer: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(answer.contains(part), "{part:?} is not in: {answer}"));
}

#[test]
fn files_have_their_types_and_only_those_that_never_change_are_kept_unasked() {
    let (_folder, relay) = with_site(Limits::default());
    for path in ["/", "/?join=KTX-PMR", "/index.html"] {
        assert_has(&get(&relay, path), &[" 200 ", "text/html", "no-cache", "the page"]);
    }
    let game = get(&relay, "/app-12ab/game.wasm");
    assert_has(&game, &[" 200 ", "content-type: application/wasm", "immutable", "the game"]);
    assert_has(&get(&relay, "/app-99/game.wasm"), &[" 404 ", "no-cache"]);
}

#[test]
fn no_path_leads_out_of_the_site() {
    let (folder, relay) = with_site(Limits::default());
    let absolute = format!("/{}/private.txt", folder.path().display());
    let up = ["/../", "/%2e%2e/", "/app-12ab/../../", "/..%2f", "/..%5c", "/%00/../"];
    for path in up.map(|it| format!("{it}private.txt")).iter().chain([&absolute]) {
        assert_has(&get(&relay, path), &[" 404 "]);
    }
}

#[test]
fn only_files_in_the_current_manifest_are_served() {
    let (directory, relay) = with_site(Limits::default());
    let site = directory.path().join("site");
    fs::create_dir(site.join(".git")).unwrap();
    let unlisted = [".env", ".git/config", "notes.txt", "book/marks.csv", "app-12ab/index.html"];
    for path in unlisted {
        fs::write(site.join(path), "private").unwrap();
        assert_has(&get(&relay, &format!("/{path}")), &[" 404 "]);
    }
    assert_has(&get(&relay, "/app-12ab/"), &[" 404 "]);
    assert_has(&get(&relay, "/book"), &[" 307 ", "location: /book/"]);
    assert_has(&get(&relay, "/book/"), &[" 200 ", "the book"]);
    assert_has(&get(&relay, "/book/a%20page.html"), &[" 200 ", "a lesson"]);

    fs::write(site.join(MANIFEST), "notes.txt").unwrap();
    assert_has(&get(&relay, "/notes.txt"), &[" 200 "]);
    assert_has(&get(&relay, "/book/"), &[" 404 "]);
}

#[cfg(unix)]
#[test]
fn symbolic_link_is_not_followed_even_if_listed() {
    use std::os::unix::fs::symlink;

    let (directory, relay) = with_site(Limits::default());
    let directory = directory.path();
    symlink(directory.join("private.txt"), directory.join("site/link")).unwrap();
    symlink(directory, directory.join("site/linked")).unwrap();
    for path in ["/link", "/linked/private.txt"] {
        assert_has(&get(&relay, path), &[" 404 "]);
    }
}

#[test]
fn with_no_site_the_page_says_how_to_build_one() {
    let relay = start(Limits::default());
    assert_has(&get(&relay, "/?join=A"), &[" 200 ", "scripts/web --build"]);
    assert_has(&get(&relay, "/service-worker.js"), &[" 404 "]);
}

#[test]
fn a_download_that_is_not_read_gives_its_connection_up() {
    let download = Duration::from_millis(500);
    let (folder, relay) =
        with_site(Limits { download, unseated_per_address: 1, ..Limits::default() });
    fs::write(folder.path().join("site/large"), vec![0; 8 << 20]).unwrap();
    beside_a_room(relay, |relay| {
        let mut stalled = tcp(relay);
        stalled.write_all(b"GET /large HTTP/1.1\r\nHost: relay\r\n\r\n").unwrap();
        assert!(Client::open_from(relay, "a", "").is_none());
        eventually(|| Client::open_from(relay, "a", ""));
        assert!((1..8 << 20).contains(&read_to_close(&mut stalled).len()));
    });
}
