//! In a sequence diagram, `A->>B: f()` says that B has the function `f` and that A's code calls it.
//! A participant is a type or a trait, or in lower case a function or a module. Dashed arrows are
//! replies, and are not checked.
//!
//! No types are inferred, so a call of another type's `f` can pass for a call of B's. It does not
//! pass if its receiver is named after that type: `recorder.tick()` is no call of `Game::tick`.

use super::items::{Item, ItemKind, is_in_a_word, words};

/// The longer of two that start alike is first.
const SOLID_ARROWS: [&str; 4] = ["->>", "->", "-)", "-x"];

pub fn faults(lines: &[&str], code: &[&Item<'_>]) -> Vec<String> {
    let check = |(caller, callee, function)| {
        let (caller, callee) = (full_name(caller, lines), full_name(callee, lines));
        let names = with_traits(callee, code);
        let owners = code.iter().filter(|item| item.declared(&["fn"]).any(|it| it == function));
        let (own, others): (Vec<&Item>, Vec<&Item>) =
            owners.partition(|item| names.iter().any(|name| belongs_to(item, name)));
        if own.is_empty() {
            return Some(format!("`{callee}` has no function `{function}`"));
        }
        let is_another = |receiver| {
            let mut others = others.iter().flat_map(|item| &item.owners);
            !names.iter().any(|name| is_named_after(receiver, name))
                && others.any(|name| is_named_after(receiver, name))
        };
        let mut calls = code_of(caller, code).into_iter().flat_map(|it| receivers(it, function));
        calls.all(is_another).then(|| format!("`{caller}` does not call `{callee}::{function}`"))
    };
    lines.iter().filter_map(|line| message(line)).filter_map(check).collect()
}

/// The caller, the callee and the function, if `line` is a solid arrow that names a function.
fn message(line: &str) -> Option<(&str, &str, &str)> {
    let (ends, label) = line.split_once(':').filter(|(ends, _)| !ends.contains("--"))?;
    let (caller, callee) = SOLID_ARROWS.iter().find_map(|arrow| ends.split_once(arrow))?;
    let function = words(label).find(|word| label.contains(&format!("{word}(")))?;
    Some((words(caller).next()?, words(callee).next()?, function))
}

/// `Session` for `S`, after `participant S as Session`.
fn full_name<'a>(participant: &'a str, lines: &[&'a str]) -> &'a str {
    let alias = lines.iter().find_map(|line| match words(line).collect::<Vec<_>>()[..] {
        ["participant" | "actor", short, "as", name, ..] if short == participant => Some(name),
        _ => None,
    });
    alias.unwrap_or(participant)
}

/// `name`, the traits that it implements, and those that they extend.
fn with_traits<'a>(name: &'a str, code: &[&Item<'a>]) -> Vec<&'a str> {
    let (mut names, mut next) = (vec![name], 0);
    while let Some(&name) = names.get(next) {
        for item in code.iter().filter(|item| item.owners.contains(&name)) {
            let new: Vec<_> = item.traits.iter().filter(|it| !names.contains(it)).collect();
            names.extend(new);
        }
        next += 1;
    }
    names
}

fn belongs_to(item: &Item<'_>, name: &str) -> bool {
    let path = item.file.trim_end_matches(".rs").trim_end_matches("/mod");
    let is_in_module = item.kind == ItemKind::Function && path.rsplit('/').next() == Some(name);
    item.kind != ItemKind::Other && item.owners.contains(&name) || is_in_module
}

/// The items of `name` and of its traits, and the free functions in a type's files. A trait's code
/// is also that of every type that implements it.
fn code_of<'a>(name: &str, code: &[&'a Item<'a>]) -> Vec<&'a Item<'a>> {
    let names = with_traits(name, code);
    let own = code.iter().filter(|it| it.kind != ItemKind::Function && belongs_to(it, name));
    let files: Vec<_> = own.map(|item| item.file).collect();
    let is_its_code = |item: &&Item| match item.kind {
        ItemKind::Function => belongs_to(item, name) || files.contains(&item.file),
        ItemKind::Trait => names.iter().any(|name| belongs_to(item, name)),
        _ => belongs_to(item, name) || item.traits.contains(&name),
    };
    code.iter().copied().filter(is_its_code).collect()
}

/// For each call of `function` in `item`, the word before its `.` or `::`. That may be empty.
fn receivers<'a>(item: &Item<'a>, function: &str) -> Vec<&'a str> {
    let mut receivers = Vec::new();
    for line in &item.lines {
        for (at, _) in line.match_indices(function) {
            let (before, after) = (&line[..at], &line[at + function.len()..]);
            let is_whole = !before.ends_with(is_in_a_word) && !after.starts_with(is_in_a_word);
            let is_used = after.starts_with(['(', ':']) && !after.starts_with(": ");
            if is_whole && (is_used || before.ends_with("::")) && !before.ends_with("fn ") {
                let path = before.trim_end_matches(['.', ':']);
                receivers.extend(path.rsplit(|it| !is_in_a_word(it)).next());
            }
        }
    }
    receivers
}

/// Whether `receiver` is the last word or words of `name`, as `recorder` is of `ReplayRecorder`.
fn is_named_after(receiver: &str, name: &str) -> bool {
    let mut endings = name.match_indices(char::is_uppercase).map(|(at, _)| &name[at..]);
    endings.any(|ending| ending.eq_ignore_ascii_case(&receiver.replace('_', "")))
}
