//! Which pages the book has, and where each is in the site.

use std::collections::BTreeSet;

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{Event, Parser, Tag};

use crate::files;

pub const SUMMARY: &str = "design/SUMMARY.md";

/// The pages, by their paths from the top of the project.
pub struct Contents(BTreeSet<String>);

impl Contents {
    /// It fails if a page of `design/` is left out.
    pub fn read() -> Result<Self> {
        let mut pages = BTreeSet::new();
        for event in Parser::new(&files::read(SUMMARY)?) {
            if let Event::Start(Tag::Link { dest_url, .. }) = event {
                pages.insert(files::resolve(SUMMARY, &dest_url).context(SUMMARY)?);
            }
        }
        for path in files::list_all("design")?.iter().filter(|path| path.ends_with(".md")) {
            ensure!(path == SUMMARY || pages.contains(path), "{path} is missing from {SUMMARY}");
        }
        Ok(Self(pages))
    }

    pub fn pages(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str)
    }

    pub fn has(&self, path: &str) -> bool {
        self.0.contains(path)
    }
}

/// A page's path in mdBook's input. In the site it is the same, but ends in `.html`.
pub fn draft_name(path: &str) -> &str {
    match path {
        "design/patterns/README.md" => "index.md",
        "design/README.md" => "map.md",
        "README.md" => "about.md",
        _ => path.trim_prefix("design/"),
    }
}
