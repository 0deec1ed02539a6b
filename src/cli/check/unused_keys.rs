//! Warns of keys that are allowed where they are, and have no effect there.

use crate::content::alien_kind::AlienKind;
use crate::content::wave::Wave;
use crate::content::{Level, Problem, Rulebook, WrittenKeys, outline};

pub fn in_level(level: &Level, rulebook: &Rulebook) -> Vec<Problem> {
    let keys = outline(&level.source, "cast");
    let waves = || level.waves.iter().zip(&keys.list);
    let at_top = |key: &str| {
        let mut heirs = waves().filter(|(_, own)| own.line_of(key).is_none()).peekable();
        if heirs.peek().is_none() {
            return Some("every cast sets its own");
        }
        let reasons = heirs.map(|(wave, _)| why_unused(key, level, wave, rulebook));
        reasons.collect::<Option<Vec<_>>>()?.pop()
    };
    let mut found = warnings(&keys.top, at_top);
    for (wave, own) in waves() {
        found.extend(warnings(own, |key| why_unused(key, level, wave, rulebook)));
    }
    found
}

/// Of the kinds that a pack has added.
pub fn in_kinds(rulebook: &Rulebook) -> Vec<Problem> {
    let mut found = Vec::new();
    for source in rulebook.sources.kinds.iter().skip(1) {
        for keys in outline(source, "kind").list {
            let line = keys.line_of("name").unwrap_or_default();
            if let Some(kind) = rulebook.kinds.iter().find(|kind| kind.is_named_at(source, line)) {
                found.extend(warnings(&keys, |key| why_unused_by_kind(key, kind)));
            }
        }
    }
    found
}

fn warnings(keys: &WrittenKeys, reason: impl Fn(&str) -> Option<&'static str>) -> Vec<Problem> {
    keys.warnings(|key| Some(format!("{} has no effect, as {}", key.name, reason(&key.name)?)))
}

fn why_unused(key: &str, level: &Level, wave: &Wave, rulebook: &Rulebook) -> Option<&'static str> {
    let is_harmless = || {
        let is_in_wave = |kind: &&AlienKind| wave.letters().any(|it| it == kind.letter);
        level.boss.is_none()
            && rulebook.kinds.iter().filter(is_in_wave).all(|it| it.behaviours.is_empty())
    };
    Some(match (key, level.boss) {
        (_, None) if key.starts_with("boss_") => "the level has no boss",
        (
            "boss_height" | "boss_open_height" | "boss_glide",
            Some("dowager" | "tangle" | "eclipse"),
        ) => "only a custom boss goes where its level says",
        (
            "reach" | "sway" | "pay_out" | "attack_every" | "aim" | "cinder_speed" | "stragglers"
            | "gentle_pace" | "charms",
            _,
        ) if level.throws.is_some() => "a puzzle hangs still",
        ("spacing", _) if wave.columns.is_empty() => "there is no picture of moths",
        ("boss_spin_every", Some("tangle" | "eclipse")) => "this boss spins no ties",
        ("boss_open_for", Some("tangle")) => "this boss never closes again",
        ("burnt" | "quilt_drift", _) if level.shields == 0 => "there are no quilts",
        ("sway", _) if wave.settings.reach.fine == 0 => "reach is 0",
        ("spacing", _) if wave.columns.len() == 1 => "there is only one thread",
        ("attack_every" | "aim" | "cinder_speed", _) if is_harmless() => "no moth here attacks",
        _ => return None,
    })
}

fn why_unused_by_kind(key: &str, kind: &AlienKind) -> Option<&'static str> {
    // Said of what is known not to use the key, so that a new behaviour brings no false warning.
    let does_only = |known: &[&str]| kind.behaviours.iter().all(|it| known.contains(it));
    Some(match (key, kind.body_of) {
        ("hit_points", Some(_)) => "a boss's are the level's boss_hit_points",
        ("first_watch", Some(_)) => "a boss's body is never hung in a watch",
        ("brood", None) | ("wait", _)
            if does_only(&["drop", "dive", "fork", "walk", "shield", "climb"]) =>
        {
            "this kind neither hatches nor spins"
        }
        ("fall", None) if does_only(&["hatch", "spin", "walk", "shield", "climb"]) => {
            "this kind drops no cinders"
        }
        _ => return None,
    })
}
