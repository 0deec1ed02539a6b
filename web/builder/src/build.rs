//! From the compiled game and `web/page` to a folder of static files.
//!
//! The scripts, the style and the game go in a folder that is named for their contents. So a page
//! can only ever load the files of its own release, whatever any cache holds.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

use crate::{compress, files, function_order};

const PAGE: &str = "web/page";
/// Its files go to the top of the site, where their names never change.
const TOP: &str = "web/top";
const WASM: &str = "mothloom_bg.wasm";
const COMPRESSED: &str = "mothloom.lzma";
const WORKER: &str = "service-worker.js";

type Files = BTreeMap<String, Vec<u8>>;

/// Each of `modules` is a name in the site, and the path of a compiled file.
pub fn run(modules: &[(&str, &str)], bindings: &Path, site: &Path) -> Result<()> {
    // With the names of its functions, a browser's profiler can show where the time goes.
    let keeps_names = std::env::var_os("MOTHLOOM_KEEP_NAMES").is_some();
    for (name, wasm) in modules {
        let mut bindgen = Bindgen::new();
        bindgen
            .input_path(wasm)
            .out_name(name)
            .web(true)?
            .typescript(true)
            .omit_default_module_path(true);
        bindgen
            .remove_name_section(!keeps_names)
            .remove_producers_section(true)
            .generate(bindings)?;
    }

    let mut app = read_folder(Path::new(PAGE))?;
    app.extend(read_folder(bindings)?.into_iter().filter(|(name, _)| !name.ends_with(".ts")));
    let game = app.remove(WASM).context("wasm-bindgen wrote no game")?;
    // The list of names would have to be put in the new order too.
    let game = if keeps_names { game } else { function_order::reorder(&game)? };
    app.insert(COMPRESSED.to_owned(), compress::lzma(&game)?);
    let mut top = read_folder(Path::new(TOP))?;
    let is_code = |name: &str| name.ends_with(".js") || name.ends_with(".css");
    for (name, code) in app.iter_mut().chain(&mut top).filter(|(name, _)| is_code(name)) {
        *code = without_comments(str::from_utf8(code).with_context(|| name.clone())?).into_bytes();
    }
    // Sites that show a preview of a link want the picture's whole address.
    let address =
        std::env::var("MOTHLOOM_SITE_ADDRESS").map(|it| format!("{}/", it.trim_end_matches('/')));
    fill(&mut top, "index.html", "address", &address.unwrap_or_default().replace('"', "%22"))?;

    let all = app.values().chain(top.values()).fold(Sha256::new(), Sha256::chain_update);
    let hash_prefix: String =
        all.finalize()[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    let release = format!("app-{hash_prefix}");
    let scripts = app.keys().filter(|name| name.ends_with(".js") && *name != "unzip.js");
    let preloads =
        scripts.map(|name| format!(r#"<link rel="modulepreload" href="{release}/{name}">"#));
    fill(&mut top, "index.html", "preloads", &preloads.collect::<String>())?;
    fill(&mut top, "index.html", "bytes", &app[COMPRESSED].len().to_string())?;
    fill(&mut top, "index.html", "release", &release)?;

    top.extend(app.into_iter().map(|(name, bytes)| (format!("{release}/{name}"), bytes)));
    // The page itself shows neither picture: one is for installing it, and one for other sites.
    let is_cached =
        |name: &str| !["index.html", WORKER, "icon-512.png", "preview.png"].contains(&name);
    let hash = |bytes| format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)));
    let cached = top.iter().filter(|(name, _)| is_cached(name));
    let hashes =
        serde_json::to_string(&BTreeMap::from_iter(cached.map(|(name, it)| (name, hash(it)))))?;
    fill(&mut top, WORKER, "files", &hashes)?;
    fill(&mut top, WORKER, "release", &release)?;
    write_site(site, &top).with_context(|| format!("cannot write {}", site.display()))
}

/// But for what editors and systems leave there.
fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        if !files::is_left_by_an_editor(&name) {
            files.insert(name, fs::read(&path).with_context(|| path.display().to_string())?);
        }
    }
    Ok(files)
}

/// Leaves out the lines that are all comment, which are two fifths of the scripts once compressed.
fn without_comments(script: &str) -> String {
    let mut is_in_block = false;
    let is_code = |line: &&str| {
        let is_comment =
            is_in_block || line.starts_with("/*") && (line.ends_with("*/") || !line.contains("*/"));
        is_in_block = is_comment && !line.ends_with("*/");
        !is_comment && !line.starts_with("//")
    };
    script.lines().map(str::trim).filter(is_code).collect::<Vec<_>>().join("\n")
}

/// Puts `value` wherever the file has `{{blank}}`.
fn fill(files: &mut Files, file: &str, blank: &str, value: &str) -> Result<()> {
    let bytes = files.get_mut(file).with_context(|| format!("{TOP}/{file} is missing"))?;
    let text = str::from_utf8(bytes).with_context(|| format!("{TOP}/{file}"))?;
    *bytes = text.replace(&format!("{{{{{blank}}}}}"), value).into_bytes();
    Ok(())
}

fn write_site(site: &Path, files: &Files) -> Result<()> {
    if site.exists() {
        fs::remove_dir_all(site)?;
    }
    files.iter().try_for_each(|(name, bytes)| files::write(&site.join(name), bytes))
}
