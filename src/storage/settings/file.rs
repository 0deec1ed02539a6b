//! `settings.toml`: read forgivingly, and written without disturbing what a person put there.

use std::path::Path;

use toml_edit::{Document, DocumentMut, Item, Table};

use super::{SETTINGS, Setting, SettingKind, SettingValue, Settings};
use crate::content::problem::{cannot_be, quoted, suggest};
use crate::content::{FileSystem, Problem, Problems, Source, outline, refuse_deep_keys};
use crate::controls::{ControlScheme, Controls};
use crate::storage::reading::{Parsed, lenient_text, refuse_newer};

const FORMAT: u64 = 1;
const FORMAT_KEY: &str = "format";

/// The settings in a file, and the file's sound lines to write them back among.
#[derive(Debug)]
pub struct SettingsFile {
    pub settings: Settings,
    text: String,
}

/// Every fault in the settings file at `path`; or if it has none, what is allowed but unwise.
pub fn check(fs: &dyn FileSystem, path: &Path) -> Result<Vec<Problem>, Problems> {
    let source = Source::read(fs, path)?;
    let reading = read(&source.file, source.text.as_bytes())?;
    let problems = Problems([reading.damage, reading.warnings].concat());
    problems.in_line_order().or(unwise_bindings(&source, &reading.value.settings))
}

/// A warning for each action with no control, and each control that would work two at once.
fn unwise_bindings(source: &Source, settings: &Settings) -> Vec<Problem> {
    let keys = outline(source, "").top;
    let mut warnings = Vec::new();
    for setting in SETTINGS.iter().filter(|row| matches!(row.kind, SettingKind::Binding(..))) {
        let (key, controls) = (setting.key, settings.controls(setting));
        let Some(line) = keys.line_of(key) else { continue };
        let mut warn = |cause| warnings.push(Problem::on_line(&source.file, line, cause));
        if controls.is_empty() {
            let default = Settings::default().show(setting);
            warn(format!("{key} is empty, so nothing does it (the default is {default})"));
        }
        // A clash is told once, on the later of its lines.
        for other in setting.conflicts().filter(|other| keys.line_of(other.key) < Some(line)) {
            for control in controls.iter().filter(|&it| settings.controls(other).contains(it)) {
                warn(format!("{key} has {control}, which {} has too; give it to one", other.key));
            }
        }
    }
    warnings
}

/// Keeps every good value. Only a file from a newer release is refused.
pub fn read(file: &str, bytes: &[u8]) -> Result<Parsed<SettingsFile>, Problem> {
    let mut damage = Vec::new();
    let document = parse_toml(&lenient_text(file, bytes, &mut damage), &mut damage);
    let source = Source::new(file, document.raw());
    let (settings, warnings) = read_entries(&source, &document)?;
    Ok(Parsed { value: SettingsFile { settings, text: source.text }, damage, warnings })
}

/// Blanks each line that is not TOML, so that the rest keep their numbers, and names it in `damage`.
fn parse_toml(source: &Source, damage: &mut Vec<Problem>) -> Document<String> {
    /// Each bad line costs more readings. Past this, the rest is left to the copy that is set aside.
    const MAX_REREAD: usize = 1 << 22;

    let is_shallow = refuse_deep_keys(source).map_err(|problem| damage.push(problem)).is_ok();
    let mut lines: Vec<&str> = source.text.split('\n').filter(|_| is_shallow).collect();
    let (mut sound, mut end, mut reread, mut cause) = (0, lines.len(), 0, None);
    loop {
        let text = lines[..end].join("\n");
        reread += text.len() + 1;
        match Document::parse(text.clone()) {
            Ok(document) if end == lines.len() => return document,
            // All is well before this line, and not with it.
            Ok(_) => {
                let line = quoted(std::mem::take(&mut lines[end]).trim());
                let cause = format!("{line} {}", cause.take().unwrap_or_default());
                damage.push(Problem::on_line(&source.file, end + 1, cause));
                (sound, end) = (end, lines.len());
            }
            Err(_) if reread > MAX_REREAD => {
                damage.push(Problem::on_line(&source.file, sound + 1, "is too garbled from here"));
                lines.truncate(sound);
                end = sound;
            }
            // A list that is left open is found out only on a later line, so look further back.
            Err(error) => {
                let before = text.bytes().take(error.span().map_or(text.len(), |span| span.start));
                end = before.filter(|&byte| byte == b'\n').count();
                cause = Some(match error.message().trim() {
                    "duplicate key" => "is set twice; remove one".to_owned(),
                    fault => format!("is not `setting = value`: {}", fault.replace('\n', ", ")),
                });
            }
        }
    }
}

fn read_entries(
    source: &Source,
    document: &Document<String>,
) -> Result<(Settings, Vec<Problem>), Problem> {
    /// Enough for any file that a person wrote; each costs a search for the likely spelling.
    const MAX_WARNINGS: usize = 100;

    let (mut settings, mut warnings, mut seen) = (Settings::default(), Vec::new(), Vec::new());
    for (key, item) in document.iter() {
        let name = key.to_lowercase();
        let outcome = match SETTINGS.iter().find(|setting| setting.key == name) {
            Some(_) if seen.contains(&name) => Err(format!("{name} is set twice; remove one")),
            Some(setting) => {
                seen.push(name);
                let value = parse(setting, item).map_err(|cause| {
                    format!("{cause} (the default is {})", Settings::default().show(setting))
                });
                value.map(|value| (setting.set)(&mut settings, value))
            }
            None if name == FORMAT_KEY => match item.as_integer() {
                Some(format @ 1..) => Ok(refuse_newer(&source.file, format as u64, FORMAT)?),
                _ => Err(format!("{FORMAT_KEY} must be {FORMAT}")),
            },
            None if warnings.len() >= MAX_WARNINGS => continue,
            None => Err(unknown(key, item)),
        };
        if let Err(cause) = outcome {
            let start = document.key(key).and_then(|key| key.span()).map_or(0, |span| span.start);
            warnings.push(Problem::on_line(&source.file, source.line_at(start), cause));
        }
    }
    Ok((settings, warnings))
}

fn unknown(key: &str, item: &Item) -> String {
    if item.is_table() {
        return format!("the section {} is not read; put settings above any section", quoted(key));
    }
    let keys: Vec<&str> = SETTINGS.iter().map(|setting| setting.key).collect();
    format!("there is no setting {}; {}", quoted(key), suggest(key, &keys))
}

fn parse(&Setting { key, kind, .. }: &Setting, item: &Item) -> Result<SettingValue, String> {
    let expected = || format!("{key} must be {}", allowed(kind));
    match kind {
        SettingKind::Toggle | SettingKind::Percent(..) if item.is_str() => {
            Err(expected() + ", without quotes")
        }
        SettingKind::Toggle => item.as_bool().map(SettingValue::Toggle).ok_or_else(expected),
        SettingKind::Percent(least, most) => item
            .as_integer()
            .and_then(|number| u8::try_from(number).ok())
            .filter(|number| (least..=most).contains(number))
            .map(SettingValue::Percent)
            .ok_or_else(expected),
        SettingKind::Choice(names) => {
            let word = item.as_str().ok_or_else(expected)?.trim();
            let name = names.iter().copied().find(|name| name.eq_ignore_ascii_case(word));
            name.map(SettingValue::Choice).ok_or_else(|| cannot_be(key, word, names))
        }
        SettingKind::Binding(scheme, action) => {
            let words: Option<Vec<&str>> = match item.as_array() {
                Some(list) => list.iter().map(toml_edit::Value::as_str).collect(),
                None => item.as_str().map(|word| vec![word]),
            };
            let words = words.filter(|words| words.len() <= Controls::MOST).ok_or_else(expected)?;
            let control = |word: &str| match scheme.control_named(word.trim()) {
                Some(control) if action.allows(control) => Ok(control),
                Some(control) => Err(format!("{key} cannot be {control}, which works the menus")),
                None => Err(cannot_be(key, word, &scheme.control_names())),
            };
            words.into_iter().map(control).collect::<Result<_, _>>().map(SettingValue::Binding)
        }
    }
}

/// What the file may say for a setting of this kind.
pub fn allowed(kind: SettingKind) -> String {
    match kind {
        SettingKind::Toggle => "true or false".to_owned(),
        SettingKind::Percent(least, most) => format!("a whole number from {least} to {most}"),
        SettingKind::Choice(names) => format!("\"{}\"", names.join("\" or \"")),
        SettingKind::Binding(ControlScheme::Pad, _) => {
            format!("a list of up to {} buttons", Controls::MOST)
        }
        SettingKind::Binding(..) => format!("a list of up to {} keys", Controls::MOST),
    }
}

/// A setting's value as the file spells it.
pub fn written(settings: &Settings, setting: &Setting) -> toml_edit::Value {
    match settings.value(setting) {
        SettingValue::Toggle(on) => on.into(),
        SettingValue::Percent(percent) => i64::from(percent).into(),
        SettingValue::Choice(name) => name.into(),
        SettingValue::Binding(controls) => {
            controls.iter().map(|control| control.to_string()).collect()
        }
    }
}

/// The file's text with the settings that differ between `before` and `after` set, and all else as
/// it was. With no file, or nothing left of one, it starts from a list of the defaults:
/// `before` may hold what was asked for one run alone.
pub fn write(file: Option<&SettingsFile>, before: &Settings, after: &Settings) -> String {
    let text = file.map(|file| file.text.clone()).filter(|text| !text.trim().is_empty());
    let text = text.unwrap_or_else(template);
    let mut document: DocumentMut = text.parse().expect("only sound lines were kept");
    if key_in(&document, FORMAT_KEY).is_none() {
        put(&mut document, FORMAT_KEY, (FORMAT as i64).into());
    }
    for setting in SETTINGS.iter().filter(|row| before.value(row) != after.value(row)) {
        put(&mut document, setting.key, written(after, setting));
    }
    document.to_string()
}

/// `key` as this file spells it, which may be in another letter case.
fn key_in(table: &Table, key: &str) -> Option<String> {
    table.iter().find(|(theirs, _)| theirs.to_lowercase() == key).map(|(theirs, _)| theirs.into())
}

fn put(table: &mut Table, key: &str, mut value: toml_edit::Value) {
    let key = key_in(table, key).unwrap_or_else(|| key.to_owned());
    if let Some(old) = table.get(&key).and_then(Item::as_value) {
        // The decor is the spacing and the comment at the end of the line.
        *value.decor_mut() = old.decor().clone();
        // A list may have more between its lines. They move to the end.
        let inside = old.clone().decorated("", "").to_string();
        let comments = inside.lines().filter_map(|line| Some(&line[line.find('#')?..]));
        let mut suffix = old.decor().suffix().and_then(|it| it.as_str()).unwrap_or("").to_owned();
        comments.filter(|_| old.is_array()).for_each(|comment| suffix += &format!(" {comment}"));
        value.decor_mut().set_suffix(suffix);
    }
    table[&key] = Item::Value(value);
}

fn template() -> String {
    let defaults = Settings::default();
    let mut text =
        format!("# Mothloom's settings. Your own comments are kept.\n{FORMAT_KEY} = {FORMAT}\n");
    for group in SETTINGS.chunk_by(|a, b| a.group == b.group) {
        text += &format!("\n# {}\n", group[0].group);
        for setting @ Setting { key, help, .. } in group {
            text += &format!("{key} = {} # {help}\n", written(&defaults, setting));
        }
    }
    text
}
