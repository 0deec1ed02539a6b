//! The exercises: exercises/list.toml, and each one's starter and hints.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use serde::Deserialize;

use crate::text;

pub struct Exercise {
    pub name: String,
    /// A warm-up adds a few lines to the real game. The others need a design, and stand alone.
    pub is_warm_up: bool,
    pub starter: String,
    pub hints: Vec<String>,
    /// What `play` shows.
    pub play: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct List {
    warm_ups: Vec<String>,
    designs: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hints {
    hints: Vec<String>,
    play: String,
}

impl Exercise {
    pub fn read_all(root: &Path) -> Result<Vec<Self>> {
        let folder = root.join("exercises");
        let read = |name: String, is_warm_up| {
            let starter = text::read(&folder.join(format!("starters/{name}.rs")))?;
            let Hints { hints, play } =
                text::read_toml(&folder.join(format!("hints/{name}.toml")))?;
            Ok(Self { name, is_warm_up, starter, hints, play })
        };
        let List { warm_ups, designs } = text::read_toml(&folder.join("list.toml"))?;
        let warm_ups = warm_ups.into_iter().map(|name| read(name, true));
        warm_ups.chain(designs.into_iter().map(|name| read(name, false))).collect()
    }

    /// The name of each of its Rust files, whichever folder that is in.
    pub fn file_name(&self) -> String {
        format!("{}.rs", self.name)
    }

    /// The lines of the comment that opens the starter. The first is the title.
    pub fn task(&self) -> impl Iterator<Item = &str> {
        let comment = self.starter.lines().map_while(|line| line.strip_prefix("//!"));
        comment.map(|line| line.strip_prefix(' ').unwrap_or(line))
    }

    /// The `mod` lines for an answer at `work`, and the files of these `folders` that go with it.
    pub fn modules(&self, root: &Path, folders: &[&str], work: &Path) -> String {
        let file = |folder| root.join("exercises").join(folder).join(self.file_name());
        let ours = folders.iter().map(|folder| (*folder, file(folder)));
        let declare =
            |name, path: &Path| format!("#[allow(unused)] #[path = {path:?}] mod {name};\n");
        let support: String = ours.map(|(name, path)| declare(name, &path)).collect();
        // The answer comes last, so that no macro of its own can shadow `assert!` in the checks.
        format!("{support}#[forbid(unsafe_code)] {}", declare("work", work))
    }
}

#[derive(Debug)]
pub struct UnknownName {
    name: String,
    known: Vec<String>,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "there is no exercise {:?}. Name one of: {}", self.name, self.known.join(", "))
    }
}

impl std::error::Error for UnknownName {}

/// The exercises with these names, or all of them if there is no name.
pub fn choose<'a>(all: &'a [Exercise], names: &[String]) -> Result<Vec<&'a Exercise>> {
    if names.is_empty() {
        return Ok(all.iter().collect());
    }
    names.iter().map(|name| Ok(find(all, name)?)).collect()
}

/// `Object-Pool` finds `object_pool` too.
pub fn find<'a>(all: &'a [Exercise], name: &str) -> Result<&'a Exercise, UnknownName> {
    let plain = name.to_lowercase().replace(['-', ' '], "_");
    all.iter().find(|it| it.name == plain).ok_or_else(|| UnknownName {
        name: name.to_owned(),
        known: all.iter().map(|it| it.name.clone()).collect(),
    })
}
