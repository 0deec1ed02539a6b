//! Imports point down the list of rooms, never up.

use std::fs;
use std::path::{Path, PathBuf};

const ROOMS: [&str; 14] = [
    "cli",
    "platform",
    "relay",
    "screens",
    "underside",
    "view",
    "audio",
    "net",
    "storage",
    "controls",
    "bots",
    "game",
    "content",
    "patterns",
];

fn source() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect()
}

fn is_test(file: &Path) -> bool {
    let within = file.strip_prefix(source()).unwrap().with_extension("");
    within.iter().any(|part| part == "tests")
}

/// What `code`, in `room`, names that it may not: a room above it, or SDL outside `platform`.
fn trespasses(room: &str, code: &str) -> Vec<String> {
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code: String = lines.collect::<Vec<_>>().join(" ");
    let mut named = Vec::new();
    for root in ["crate::", "super::"] {
        for after in code.split(root).skip(1) {
            // Either one name, or a group of them in braces.
            let end = after.find(if after.starts_with('{') {
                |c| c == ';'
            } else {
                |c: char| !c.is_alphanumeric() && c != '_'
            });
            named.extend(
                after[..end.unwrap_or(after.len())]
                    .split(|c: char| !c.is_alphanumeric() && c != '_')
                    .map(|name| (root, name)),
            );
        }
    }
    let above: Vec<&str> = ROOMS.into_iter().take_while(|other| *other != room).collect();
    // `super::view` may also be a module of the room's own.
    let is_own = |name: &str| {
        files_under(&source().join(room))
            .iter()
            .any(|path| path.with_extension("").iter().any(|part| part == name))
    };
    named.retain(|(root, name)| above.contains(name) && (*root == "crate::" || !is_own(name)));
    let sdl = (room != "platform" && code.contains("sdl2")).then_some("sdl2");
    named.into_iter().map(|(_, name)| name).chain(sdl).map(str::to_owned).collect()
}

#[test]
fn every_folder_of_the_source_is_a_room() {
    let folders = fs::read_dir(source())
        .unwrap()
        .map(|entry| entry.unwrap())
        .filter(|entry| entry.path().is_dir());
    for folder in folders {
        assert!(ROOMS.iter().any(|room| folder.file_name() == *room), "{folder:?}");
    }
}

#[test]
fn no_room_imports_from_one_above_it_and_only_the_platform_names_sdl() {
    for room in ROOMS {
        for file in files_under(&source().join(room)) {
            let mut code = fs::read_to_string(&file).unwrap();
            // These are tested on a real disk, and so need the real host.
            if is_test(&file) && ["screens", "storage", "content"].contains(&room) {
                code = code.replace("use crate::platform::desktop::", "");
            }
            let found = trespasses(room, &code);
            assert!(found.is_empty(), "{} names {found:?}", file.display());
        }
    }
}

/// These compile for a browser, and then panic or fail there.
#[test]
fn the_rooms_below_the_platform_reach_the_machine_only_through_the_host() {
    const NAMES: &str = "Instant SystemTime RandomState std::fs std::thread std::env \
        .metadata() .exists() .is_file() .is_dir() .read_dir() .canonicalize()";
    // `audio` starts a thread where it can, and writes a WAV file for `cli`.
    for room in ROOMS.into_iter().filter(|it| !["cli", "platform", "relay", "audio"].contains(it)) {
        for file in files_under(&source().join(room)).into_iter().filter(|it| !is_test(it)) {
            let text = fs::read_to_string(&file).unwrap();
            let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
            let found = code.flat_map(|line| NAMES.split(' ').find(|name| line.contains(name)));
            assert_eq!(Vec::from_iter(found), [""; 0], "{}", file.display());
        }
    }
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for code in [
        "use crate::view::Canvas;",
        "use crate::{content,\n view::Canvas};",
        "let c = super::super::view::WIDTH;",
    ] {
        assert_eq!(trespasses("game", code), ["view"], "{code}");
    }
    assert_eq!(trespasses("view", "use sdl2::rect::Rect;"), ["sdl2"]);
    assert!(trespasses("game", "use crate::content::Level; // fine\n// crate::view").is_empty());
}

#[test]
fn only_tests_use_unsafe_code() {
    for file in files_under(&source()).iter().filter(|file| !is_test(file)) {
        assert!(!fs::read_to_string(file).unwrap().contains("unsafe"), "{}", file.display());
    }
}

#[test]
fn the_patterns_know_nothing_of_moths() {
    for file in files_under(&source().join("patterns")) {
        let text = fs::read_to_string(&file).unwrap().to_lowercase().replace("mothloom", "");
        let text: String = text.lines().filter(|line| !line.starts_with("//!")).collect();
        assert!(!text.contains("moth") && !text.contains("alien"), "{}", file.display());
    }
}
