//! `design/levels.md` says what the parsers do.

use super::*;

const GUIDE: &str = include_str!("../../../design/levels.md");
const WAVE: &str = "[[cast]]\nmoths = 'D'\n";

#[test]
fn the_guide_has_a_row_for_every_key_with_its_range() {
    let keys = [
        keys_of(|line| level(&format!("{line}\n{WAVE}"))),
        keys_of(|line| level(&format!("[[cast]]\n{line}"))),
        keys_of(|line| level(&format!("[[hint]]\n{line}"))),
        keys_of(|line| rulebook_with(&[&format!("[[kind]]\n{line}")])),
    ];
    assert!(keys.iter().flatten().filter(|key| key.range.is_some()).count() > 20);
    for KeySpec { name, range } in keys.into_iter().flatten() {
        let range = range.map_or_default(|[least, most]| format!("{least} to {most}"));
        let start = format!("| `{name}` | {range}");
        assert!(GUIDE.lines().any(|row| row.starts_with(&start)), "no row starts {start}");
    }
}

#[test]
fn writing_out_a_default_from_the_guide_changes_nothing() {
    let rows = GUIDE.lines().filter_map(|row| match row.split(" | ").collect::<Vec<_>>()[..] {
        [key, _, usual, _] => Some((key.strip_prefix("| `")?, usual.strip_prefix('`')?)),
        _ => None,
    });
    let level_keys = keys_of(|line| level(&format!("{line}\n{WAVE}")));
    let with_level_key = |line: &str| level(&format!("name = 'A'\n{line}\n{WAVE}")).unwrap();
    let with_kind_key = |line: &str| {
        rulebook_with(&[&format!("[[kind]]\nletter = 'T'\nname = 'Plume'\n{line}")]).unwrap().kinds
    };
    let mut checked = 0;
    for (key, usual) in rows.map(|(key, usual)| (key.trim_matches('`'), usual.trim_matches('`'))) {
        let (line, plain) = (format!("{key} = {usual}"), with_level_key(""));
        if level_keys.iter().any(|known| known.name == key) {
            assert_eq!(Level { source: plain.source.clone(), ..with_level_key(&line) }, plain);
        } else {
            assert_eq!(with_kind_key(&line), with_kind_key(""), "{line}");
        }
        checked += 1;
    }
    assert!(checked > 20);
}
