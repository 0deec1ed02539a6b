//! From the Markdown of `design/` to the book's site, by way of mdBook.
//!
//! The pages are written for a code host. So mdBook is given a copy, in which links lead to the
//! site's own files, and excerpts, diagrams and live games are marked up for `web/book`.

mod contents;
mod excerpt;
mod html;
mod page;
mod source_pages;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::files;
use contents::{Contents, SUMMARY};
use source_pages::SourcePages;

/// What mdBook needs beside the pages: its settings, and the styles and scripts that they name.
const SETUP: [&str; 4] = ["book.toml", "theme", "styles", "scripts"];

/// `mermaid` is the folder of that npm package. `draft` is emptied, and then holds mdBook's input.
pub fn run(mdbook: &Path, mermaid: &Path, draft: &Path, book: &Path) -> Result<()> {
    for directory in [draft, book].into_iter().filter(|directory| directory.exists()) {
        fs::remove_dir_all(directory)?;
    }
    fs::create_dir_all(book)?;
    let pages = draft.join("src");
    let contents = Contents::read()?;
    let mut sources = SourcePages::default();
    for path in contents.pages().chain([SUMMARY]) {
        let text = page::convert(path, &files::read(path)?, &contents, &mut sources)?;
        files::write(&pages.join(contents::draft_name(path)), text)?;
    }
    sources.write(&contents, &pages)?;

    for name in SETUP {
        files::copy(&Path::new("web/book").join(name), &draft.join(name))?;
    }
    files::copy(Path::new("web/top/icon-192.png"), &draft.join("theme/favicon.png"))?;
    files::copy(&mermaid.join("dist/mermaid.tiny.js"), &pages.join("mermaid/mermaid.js"))?;
    files::copy(&mermaid.join("LICENSE"), &pages.join("mermaid/LICENSE.txt"))?;

    let mut build = Command::new(mdbook);
    build.env("MDBOOK_LOG", "warn").arg("build").arg(draft).arg("--dest-dir").arg(book);
    let status = build.status().with_context(|| format!("cannot run {}", mdbook.display()))?;
    ensure!(status.success(), "mdBook could not build the pages in {}", draft.display());
    Ok(())
}
