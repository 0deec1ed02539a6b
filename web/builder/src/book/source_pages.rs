//! A page for each file and folder that the book links to.
//!
//! They are not mdBook's chapters, which keeps them out of its contents and its search.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use anyhow::Result;

use super::contents::{self, Contents};
use super::html;
use crate::files;

const TEMPLATE: &str = "web/book/source/page.html";

/// The lines of each excerpt of a file, by its marker.
type Excerpts = BTreeMap<String, Range<usize>>;

#[derive(Default)]
pub struct SourcePages(BTreeMap<String, Excerpts>);

impl SourcePages {
    /// Gives the address of the file or folder, from the book's top folder.
    pub fn add(&mut self, path: &str) -> Result<String> {
        for inner in files::list_all(path)? {
            self.0.entry(inner).or_default();
        }
        Ok(address(path))
    }

    /// Gives the address of those lines.
    pub fn add_excerpt(&mut self, file: &str, marker: &str, lines: Range<usize>) -> String {
        self.0.entry(file.to_owned()).or_default().insert(marker.to_owned(), lines);
        format!("{}#{marker}", address(file))
    }

    pub fn write(&self, contents: &Contents, folder: &Path) -> Result<()> {
        for name in ["source/source.css", "source/source.js"] {
            files::copy(&Path::new("web/book").join(name), &folder.join(name))?;
        }
        let template = files::read(TEMPLATE)?;
        for (path, excerpts) in self.0.iter().filter(|(path, _)| !contents.has(path)) {
            let address = address(path);
            let top = html::way_to_top(&address);
            let body = if Path::new(path).is_dir() {
                listing(path, &top, contents)?
            } else if is_text(path) {
                code(path, excerpts)?
            } else {
                files::copy(Path::new(path), &folder.join(&address))?;
                continue;
            };
            let (title, heading) = (html::escape(path), self.heading(path, &top));
            let values =
                [("top", &*top), ("title", &title), ("heading", &heading), ("body", &body)];
            files::write(&folder.join(&address), html::fill(&template, &values))?;
        }
        Ok(())
    }

    /// The path, with a link on each folder that has a page.
    fn heading(&self, path: &str, top: &str) -> String {
        let Some((folder, name)) = path.rsplit_once('/') else { return html::escape(path) };
        let mut heading = String::new();
        let mut start = 0;
        for (end, _) in format!("{folder}/").match_indices('/') {
            let part = html::escape(&path[start..end]);
            heading += &if self.0.contains_key(&path[..end]) {
                format!(r#"<a href="{top}{}">{part}</a>/"#, html::escape(&address(&path[..end])))
            } else {
                format!("{part}/")
            };
            start = end + 1;
        }
        heading + &html::escape(name)
    }
}

fn address(path: &str) -> String {
    // Many hosts will not send what is in a hidden folder, such as `.ci`.
    let shown = format!("source/{path}").replace("/.", "/dot-");
    if Path::new(path).is_dir() {
        format!("{shown}/index.html")
    } else if is_text(path) {
        // mdBook takes `.md` in a link for a chapter's ending.
        format!("{}.html", shown.replace(".md", "-md"))
    } else {
        shown
    }
}

/// Any other file goes into the site as it is.
fn is_text(path: &str) -> bool {
    !path.ends_with(".svg") && files::read(path).is_ok()
}

fn listing(folder: &str, top: &str, contents: &Contents) -> Result<String> {
    let mut rows = String::new();
    for path in files::list(folder)? {
        let address = if contents.has(&path) {
            contents::draft_name(&path).replace(".md", ".html")
        } else {
            address(&path)
        };
        let [address, name] = [&address, &path[folder.len() + 1..]].map(html::escape);
        let slash = if Path::new(&path).is_dir() { "/" } else { "" };
        rows += &format!("<li><a href=\"{top}{address}\">{name}{slash}</a></li>\n");
    }
    Ok(format!("<ul class=\"listing\">\n{rows}</ul>"))
}

fn code(file: &str, excerpts: &Excerpts) -> Result<String> {
    let text = files::read(file)?;
    let bands = excerpts.iter().map(|(marker, lines)| {
        let (marker, before, count) = (html::escape(marker), lines.start, lines.len());
        format!(
            r#"<div id="{marker}" class="band" style="--before:{before};--lines:{count}"></div>"#
        )
    });
    let bands: String = bands.collect();
    let numbers: String = (1..=text.lines().count()).map(|number| format!("{number}\n")).collect();
    let (language, text) = (language(file, &text), html::escape(&text));
    Ok(format!(
        "<div class=\"file\">{bands}<pre class=\"numbers\" aria-hidden=\"true\">{numbers}</pre>\
         <pre><code class=\"language-{language}\">{text}</code></pre></div>"
    ))
}

/// As mdBook's highlighter names it.
fn language<'a>(file: &'a str, text: &str) -> &'a str {
    match file.rsplit_once('.') {
        Some((
            _,
            known @ ("css" | "html" | "js" | "json" | "md" | "py" | "rs" | "sh" | "toml"),
        )) => known,
        _ if text.starts_with("#!/bin/sh") => "sh",
        _ => "plaintext",
    }
}
