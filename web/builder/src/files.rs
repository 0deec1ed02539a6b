//! The project's files, by paths from its top with `/` between their parts.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// What tools and learners leave in the project's folders. It must not be published.
const LEFT_OUT: [&str; 5] = ["__pycache__", "made", "mine", "node_modules", "target"];

/// The file or folder that a link in `page` leads to.
pub fn resolve(page: &str, link: &str) -> Result<String> {
    let mut parts: Vec<_> = page.split('/').collect();
    parts.pop();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => ensure!(parts.pop().is_some(), "the link to {link} leaves the project"),
            _ => parts.push(part),
        }
    }
    let path = parts.join("/");
    ensure!(Path::new(&path).exists(), "the link to {link} leads nowhere");
    Ok(path)
}

/// Whether `name` is that of a hidden file, or of an editor's copy of one.
pub fn is_left_by_an_editor(name: &str) -> bool {
    name.starts_with(['.', '#']) || name.ends_with('~')
}

/// The paths of what is directly in `folder`, in order.
pub fn list(folder: &str) -> Result<Vec<String>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| format!("cannot read {folder}"))? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !is_left_by_an_editor(&name) && !LEFT_OUT.contains(&&*name) {
            paths.push(format!("{folder}/{name}"));
        }
    }
    paths.sort();
    Ok(paths)
}

/// `path`, and all that is in it at any depth.
pub fn list_all(path: &str) -> Result<Vec<String>> {
    let mut paths = vec![path.to_owned()];
    if Path::new(path).is_dir() {
        for inner in list(path)? {
            paths.extend(list_all(&inner)?);
        }
    }
    Ok(paths)
}

pub fn read(path: &str) -> Result<String> {
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {path}"))?;
    Ok(text.replace("\r\n", "\n"))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = fs::create_dir_all(path.parent().unwrap_or(path));
    written
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Copies a file, or a folder and all that is in it.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))?;
        }
        return Ok(());
    }
    write(to, fs::read(from).with_context(|| format!("cannot read {}", from.display()))?)
}
