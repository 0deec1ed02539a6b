//! Rebuilds the game when a file in `assets/` changes, since they are all built into it; takes the
//! fingerprint of the rules; and gives a Windows program its icon.

use std::path::Path;
use std::{env, fs};

use xxhash_rust::xxh3::Xxh3;

const ICON: &str = "packaging/mothloom.ico";
/// Two machines can play together only if all this code is the same on both.
const SHARED_CODE: [&str; 4] = ["src/content", "src/game", "src/net", "src/patterns"];

fn main() {
    println!("cargo::rerun-if-changed=assets");

    let mut fingerprint = Xxh3::new();
    for folder in SHARED_CODE {
        println!("cargo::rerun-if-changed={folder}");
        add_code(Path::new(folder), &mut fingerprint);
    }
    println!("cargo::rustc-env=CODE_FINGERPRINT={:08x}", fingerprint.digest() as u32);

    // The patterns can also be built alone, with no other crate: see patterns/Cargo.toml.
    println!("cargo::rustc-check-cfg=cfg(with_crates)");
    println!("cargo::rustc-cfg=with_crates");

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        println!("cargo::rerun-if-changed={ICON}");
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon(ICON).set("ProductName", "Mothloom").set("FileDescription", "Mothloom");
        if let Err(cause) = resources.compile() {
            println!("cargo::warning=the program will have no icon: {cause}");
        }
    }
}

/// Adds all but tests and comments, line by line, since a checkout on Windows has other line ends.
fn add_code(path: &Path, fingerprint: &mut Xxh3) {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    if name == "tests" || name.starts_with('.') {
        return;
    }
    if let Ok(entries) = fs::read_dir(path) {
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths.iter().for_each(|path| add_code(path, fingerprint));
    } else if path.extension().is_some_and(|it| it == "rs") {
        let code = fs::read_to_string(path).expect("the source can be read");
        let lines = code.lines().map(str::trim).filter(|line| !line.starts_with("//"));
        lines.for_each(|line| fingerprint.update(line.as_bytes()));
    }
}
