//! `mothloom levels`.

use std::io::Write;

use serde::Serialize;

use super::args::LevelsArgs;
use super::{Failure, choice, report};
use crate::content::Catalogue;
use crate::content::feat::Feat;

/// Scripts rely on these names.
#[derive(Serialize)]
struct Listing<'a> {
    id: &'a str,
    name: &'a str,
    #[serde(rename = "cloth")]
    theme: &'a str,
    #[serde(rename = "casts")]
    waves: usize,
    boss: Option<&'a str>,
    idea: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    medal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    throws: Option<u32>,
}

pub fn run(args: &LevelsArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let Catalogue { mut levels, puzzles, .. } = choice::catalogue(args.pack.as_deref())?;
    if args.mode.as_ref().is_some_and(|mode| mode.eq_ignore_ascii_case("puzzles")) {
        levels.retain(|level| level.throws.is_some());
        levels.extend(puzzles);
    }
    let ids = levels.iter().map(|level| level.id.chars().count()).max().unwrap_or(0);
    let names = levels.iter().map(|level| level.name.chars().count()).max().unwrap_or(0);
    for level in &levels {
        let (id, name, idea) = (&*level.id, &*level.name, &*level.idea);
        if args.json {
            let (theme, waves, boss) = (level.theme.name(), level.waves.len(), level.boss);
            let (par, medal, throws) = (level.par, level.feat.map(Feat::describe), level.throws);
            report::json_line(
                out,
                &Listing { id, name, theme, waves, boss, idea, par, medal, throws },
            )?;
        } else {
            writeln!(out, "{}", format!("{id:ids$}  {name:names$}  {idea}").trim_end())?;
        }
    }
    Ok(())
}
