//! Copies four of the game's rooms, and makes public what a module inside `game` could use.
//!
//! An answer is written as a part of the game. Compiling the game again for each mark would take
//! half a minute, so the answer is compiled alone, against this copy. Each line keeps its number.

use std::path::{Path, PathBuf};
use std::{env, fs};

use walkdir::WalkDir;

const ROOMS: [&str; 4] = ["content", "game", "patterns", "view"];
const PARTS_OF_A_GAME: &str = "
impl Game {
    pub fn parts(&mut self) -> (&mut World, &mut Observers) {
        (&mut self.world, &mut self.observers)
    }
}
";

fn main() -> std::io::Result<()> {
    let folder = |name| PathBuf::from(env::var_os(name).expect("Cargo sets it"));
    let (root, out) = (folder("CARGO_MANIFEST_DIR").join("../.."), folder("OUT_DIR"));
    let mut modules = String::new();
    for room in ROOMS {
        let room_path = Path::new("src").join(room);
        println!("cargo::rerun-if-changed=../../src/{room}");
        for entry in WalkDir::new(root.join(&room_path)) {
            let entry = entry?;
            let path = entry.path().strip_prefix(&root).expect("the walk began there");
            if entry.file_type().is_dir() {
                fs::create_dir_all(out.join(path))?;
            } else if entry.file_type().is_file() && path.extension().is_some_and(|it| it == "rs") {
                fs::write(out.join(path), opened(path, &fs::read_to_string(entry.path())?))?;
            }
        }
        let file = out.join(room_path).join("mod.rs");
        modules += &format!("#[allow(warnings, clippy::all)] #[path = {file:?}] pub mod {room};\n");
    }
    // `content` builds in the files of this folder's `assets`.
    println!("cargo::rustc-env=CARGO_MANIFEST_DIR={}", root.display());
    println!("cargo::rerun-if-changed=../../assets");
    println!("cargo::rustc-cfg=with_crates");
    fs::write(out.join("rooms.rs"), modules)
}

fn opened(path: &Path, code: &str) -> String {
    let code = code.replace("pub(crate) ", "pub ").replace("pub(in crate::game) ", "pub ");
    let module = if path.ends_with("mod.rs") { path.parent().unwrap_or(path) } else { path };
    if module == Path::new("src/game") {
        code.replace("\nmod ", "\npub mod ")
    } else if module == Path::new("src/game/tick.rs") {
        code + PARTS_OF_A_GAME
    } else if module.parent() == Some(Path::new("src/game")) {
        code.replace("pub(super) ", "pub ")
    } else {
        code
    }
}
