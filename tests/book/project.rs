//! The project's files in memory, and its pages taken apart into prose and fenced blocks.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FOLDERS: [&str; 14] = [
    ".ci",
    "assets",
    "benches",
    "design",
    "examples",
    "exercises",
    "packaging",
    "patterns",
    "scripts",
    "src",
    "sweep",
    "teaching",
    "tests",
    "web",
];
/// These are within those, but are no part of the project.
const LEFT_OUT: [&str; 5] = [
    "exercises/mine",
    "exercises/target",
    "patterns/target",
    "web/builder/target",
    "web/node_modules",
];

/// Each file by its path from the root. Only Rust, Markdown and manifests have their text.
#[derive(Clone)]
pub struct Project(pub BTreeMap<String, String>);

/// A fenced block, or with no `language` a line of prose.
pub struct Block<'a> {
    pub page: &'a str,
    pub line: usize,
    pub language: Option<&'a str>,
    pub lines: Vec<&'a str>,
}

impl Block<'_> {
    pub fn fault(&self, what: impl std::fmt::Display) -> String {
        format!("{}:{}: {what}", self.page, self.line)
    }

    /// The tour and the lessons are held to more than the other pages.
    pub fn is_in_the_book(&self) -> bool {
        self.page == "design/tour.md" || self.page.starts_with("design/patterns/")
    }

    /// What is wrong with a block that ought to read `fresh`.
    pub fn against(&self, fresh: Result<Vec<String>, String>) -> Option<String> {
        match fresh {
            Ok(lines) if lines == self.lines => None,
            Ok(_) => Some(self.fault(format!("`{}` is stale; run scripts/book", self.lines[0]))),
            Err(cause) => Some(self.fault(cause)),
        }
    }
}

impl Project {
    pub fn read() -> Self {
        let mut project = Self(BTreeMap::new());
        project.read_folder("");
        project
    }

    fn read_folder(&mut self, folder: &str) {
        for entry in fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(Result::unwrap) {
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            if entry.path().is_file() {
                let has_text = [".rs", ".md", "Cargo.toml"].iter().any(|it| path.ends_with(it));
                let bytes = if has_text { fs::read(entry.path()).unwrap() } else { Vec::new() };
                self.0.insert(path, String::from_utf8_lossy(&bytes).replace("\r\n", "\n"));
            } else if FOLDERS.contains(&&*path) || !folder.is_empty() && !LEFT_OUT.contains(&&*path)
            {
                self.read_folder(&format!("{path}/"));
            }
        }
    }

    fn pages(&self) -> impl Iterator<Item = (&String, &String)> {
        let is_page = |path: &str| {
            ["README.md", "CHANGELOG.md"].contains(&path) || path.starts_with("design/")
        };
        self.0.iter().filter(move |(path, _)| is_page(path) && path.ends_with(".md"))
    }

    /// The Rust files that pages may quote and name. This checker's samples are wrong on purpose,
    /// and the released examples keep names and markers that no page should use.
    pub fn sources(&self) -> impl Iterator<Item = (&String, &String)> {
        let is_left_out =
            |path: &str| path.starts_with("tests/book/") || path.starts_with("tests/released/");
        self.0.iter().filter(move |(path, _)| path.ends_with(".rs") && !is_left_out(path))
    }

    pub fn blocks(&self) -> impl Iterator<Item = Block<'_>> {
        self.pages().flat_map(|(page, text)| blocks_of(page, text))
    }

    /// Replaces each fenced block for which `fresh` has lines.
    pub fn rewrite(&mut self, fresh: impl Fn(&Self, &Block<'_>) -> Option<Vec<String>>) {
        let old = self.clone();
        for (page, text) in old.pages() {
            let mut lines: Vec<String> = text.lines().map(String::from).collect();
            for block in blocks_of(page, text).iter().rev() {
                if let Some(new) = fresh(&old, block) {
                    lines.splice(block.line..block.line + block.lines.len(), new);
                }
            }
            self.0.insert(page.clone(), lines.join("\n") + "\n");
        }
    }

    pub fn save_pages(&self) {
        let on_disk = Self::read();
        for (page, text) in self.pages().filter(|(page, text)| on_disk.0[*page] != **text) {
            fs::write(Path::new(ROOT).join(page), text).unwrap();
        }
    }
}

/// The name of the lesson that `page` is, if it is one. Two pages among them are about them all.
pub fn lesson_of(page: &str) -> Option<&str> {
    let name = page.strip_circumfix("design/patterns/", ".md")?;
    Some(name).filter(|name| !["README", "symptoms"].contains(name))
}

pub fn blocks_of<'a>(page: &'a str, text: &'a str) -> Vec<Block<'a>> {
    let (mut blocks, mut rest) = (Vec::new(), text.lines().zip(1..));
    while let Some((first, line)) = rest.next() {
        let language = first.trim().strip_prefix("```");
        let inside = rest.by_ref().map(|(text, _)| text).take_while(|text| text.trim() != "```");
        let lines = if language.is_some() { inside.collect() } else { vec![first] };
        blocks.push(Block { page, line, language, lines });
    }
    blocks
}
