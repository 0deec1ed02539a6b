//! `mothloom check`. A fault fails it. A warning is of something that works, but hardly as meant.

mod missing_glyphs;
mod unbeatable;
mod unused_keys;

use std::io::{self, Write};
use std::path::Path;

use super::args::CheckArgs;
use super::{Failure, choice};
use crate::content::paths::{file_name, folder_of, is_called};
use crate::content::problem::{count, plain};
use crate::content::{Catalogue, Problem, Problems, Source, chart, pack, tune};
use crate::platform::desktop::Desktop;
use crate::storage::settings;
use crate::view::Art;

/// What is at a path, in a few words, and the warnings about it.
type CheckResult = (String, Vec<Problem>);

pub fn run(args: &CheckArgs, out: &mut dyn Write) -> Result<(), Failure> {
    let (found, warnings) = check(&args.path, args.pack.as_deref())?;
    for warning in warnings {
        // They change nothing, even if nobody is there to read them.
        let _ = writeln!(io::stderr(), "warning: {warning}");
    }
    Ok(writeln!(out, "{}", plain(&format!("{}: ok, {found}", args.path.display())))?)
}

fn check(path: &Path, named_pack: Option<&Path>) -> Result<CheckResult, Problems> {
    let name = file_name(path).to_lowercase();
    let says_settings = name.starts_with("settings") || name.ends_with("settings.toml");
    if let Some(pack) = pack::of_part(&Desktop, path) {
        check_pack(&pack)
    } else if says_settings && !is_called(&Desktop, &folder_of(path), "levels") {
        Ok(("settings".to_owned(), settings::check(&Desktop, path)?))
    } else if name.ends_with(".tune") {
        let tune = tune::parse(&Source::read(&Desktop, path)?)?;
        Ok((format!("a tune of {}", count(tune.tracks.len(), "voice")), Vec::new()))
    } else if name.ends_with(".txt") && is_called(&Desktop, &folder_of(path), "charts") {
        let charts = chart::parse(&Source::read(&Desktop, path)?).map_err(Problems::truncated)?;
        Ok((count(charts.len(), "chart"), Vec::new()))
    } else {
        check_level(path, named_pack)
    }
}

fn check_pack(path: &Path) -> Result<CheckResult, Problems> {
    let catalogue = choice::catalogue(Some(path))?;
    let (Catalogue { levels, rulebook, pack, .. }, art) = (&catalogue, Art::default());
    let mut warnings = Vec::new();
    if let Some(pack) = pack {
        warnings.extend(pack.ignored.iter().cloned());
        warnings.extend(missing_glyphs::in_pack(&art, path, pack, rulebook));
    }
    warnings.extend(unused_keys::in_kinds(rulebook));
    warnings.extend(level_warnings(&art, &catalogue));
    let (charts, tunes) = (rulebook.charts.len(), rulebook.tunes.len());
    let [levels, charts, tunes] =
        [count(levels.len(), "level"), count(charts, "chart"), count(tunes, "tune")];
    Ok((format!("a pack of {levels}, {charts} and {tunes}"), warnings))
}

fn check_level(path: &Path, named_pack: Option<&Path>) -> Result<CheckResult, Problems> {
    let catalogue = choice::catalogue_for(path, named_pack)?;
    let level = catalogue.read_level(&Desktop, path)?;
    let found = format!("the level \"{}\" of {}", level.name, count(level.waves.len(), "cast"));
    Ok((found, level_warnings(&Art::default(), &Catalogue { levels: vec![level], ..catalogue })))
}

fn level_warnings(art: &Art, catalogue: &Catalogue) -> Vec<Problem> {
    let mut warnings = Vec::new();
    for (level, unbeaten) in catalogue.levels.iter().zip(unbeatable::of_each_level(catalogue)) {
        let of_keys = [
            unused_keys::in_level(level, &catalogue.rulebook),
            missing_glyphs::in_file(art, &level.source),
        ];
        warnings.extend(Problems(of_keys.concat()).in_line_order().0);
        warnings.extend(unbeaten);
    }
    warnings
}
