//! A cast's `hang` list, and the keys for medals, bosses and puzzles.

use super::*;
use crate::content::hanging::{Device, flatten};

/// A level whose first entry is on line 4.
fn hang(entries: &str) -> Result<Level, Problems> {
    level(&format!("name = 'A'\n[[cast]]\nhang = [\n{entries}\n]"))
}

fn nested(depth: usize) -> String {
    let mobile = |below| {
        format!("device = 'mobile', width = 20, drop = 4, left = 'D', right = {{\n{below} }}")
    };
    format!(
        "{{ x = 160, {} }}",
        (0..depth).fold("moths = 'D'".to_owned(), |below, _| mobile(below))
    )
}

#[test]
fn a_mirror_image_has_its_sides_and_its_garlands_the_other_way_round() {
    let entries = "{ x = 60, device = 'mobile', left = 'D', right = { moths = 'P P', cord = 'wire' }, slide = 8, mirror = true },\n\
                   { x = 100, device = 'garland', moths = 'D . P', mirror = true }";
    let wave = &hang(entries).unwrap().waves[0];
    assert_eq!(
        wave.hangings.iter().map(|it| it.x.fine / 240).collect::<Vec<_>>(),
        [60, 260, 100, 220]
    );
    assert_eq!(wave.letters().collect::<String>(), "DPPDDPPPPD");
    assert_eq!(wave.hangings[1].mirrored(), wave.hangings[0]);
    assert_eq!(wave.hangings[1].travel.unwrap().reach.fine, -8 * 240);
}

#[test]
fn tables_in_any_letter_case_read_as_a_list_does() {
    let tables = "name = 'A'\n[[cast]]\n[[cast.Hang]]\nX = 90\nDevice = 'Pulley'\nleft = 'd p'\n[cast.Hang.Right]\nMoths = 'd'";
    let list = hang("{ x = 90, device = 'pulley', left = 'DP', right = { moths = 'D' } }");
    assert_eq!(level(tables).unwrap().waves, list.unwrap().waves);
}

#[test]
fn a_wrong_device_gets_its_line_and_its_cause() {
    let faults = [
        ("{ x = 90, device = 'mobil', left = 'D' }", "did you mean mobile?"),
        ("{ moths = 'D' }", "x is missing"),
        ("{ x = 90, device = 'mobile', left = 'D' }", "right is missing"),
        (
            "{ x = 90, device = 'mobile', left = 'D', right = 3 }",
            "right must be letters in quotes, or a table",
        ),
        ("{ x = 90, moths = 'D', sag = 30 }", "unknown key \"sag\""),
        ("{ x = 90, moths = 'D Q' }", "'Q' is no kind of moth"),
        ("{ x = 90, moths = '. .' }", "moths has no moth in it"),
        ("{ x = 90, moths = 'DDDDDDDDDDDDD' }", "over the limit of 12 moths"),
        ("{ x = 90, moths = 'DDDDDDDD' }", "this hangs 123 below the beam; the limit is 110"),
        ("{ x = 30, slide = 20, moths = 'D' }", "this reaches x = 10; keep it from 16 to 304"),
        ("{ x = 280, device = 'garland', moths = 'D' }", "this reaches x = 328"),
        ("{ x = 90, lap = 4, moths = 'D' }", "add slide or hoop"),
        ("{ x = 90, slide = 9, hoop = 9, moths = 'D' }", "keep one"),
        ("{ x = 90, moths = 'D', mirror = 'yes' }", "mirror must be true or false"),
        (
            "{ x = 90, device = 'mobile', left = 'D', right = { device = 'pin' } }",
            "a pin cannot hang from a mobile",
        ),
        (
            "{ x = 90, device = 'pulley', left = 'D', right = { device = 'mobile' } }",
            "a pulley holds only plain threads",
        ),
    ];
    for (entry, cause) in faults {
        assert_faults(
            hang(&format!("{{ x = 160, moths = 'D' }},\n{entry}")),
            &[&format!(":5: ... {cause}")],
        );
    }
    assert_faults(hang("{ x = 90, device = 'pin' }"), &[":3: this cast has no moth"]);
    assert_faults(hang("{ x = 90, device = 'tie' }"), &[":3: a tie holds a boss"]);
}

#[test]
fn nesting_threads_and_pins_have_stated_limits() {
    let deepest = hang(&nested(4)).unwrap();
    assert_eq!(
        flatten(&deepest.waves[0].hangings)
            .iter()
            .filter(|it| matches!(it.device, Device::Mobile(_)))
            .count(),
        4
    );
    assert_faults(hang(&nested(5)), &[":8: this is over the limit of 4 devices"]);
    assert!(hang(&nested(5000)).is_err());
    let threads = |count| hang(&"{ x = 90, moths = 'D', mirror = true },\n".repeat(count));
    assert!(threads(16).is_ok());
    assert_faults(threads(18), &[":20: this is over the limit of 32 threads"]);
    assert_faults(
        hang(&"{ x = 90, device = 'pin' },\n".repeat(9)),
        &[":12: this is over the limit of 8 pins"],
    );
}

#[test]
fn a_medal_a_bosss_body_and_a_puzzle_are_checked() {
    let with = |keys: &str, casts| {
        level(&format!("name = 'A'\n{keys}\n{}", "[[cast]]\nmoths = 'D'\n".repeat(casts)))
    };
    let feat = with("medal = { feat = 'mends', count = 1 }", 1).unwrap().feat;
    assert_eq!(feat.unwrap().describe(), "Mend 1 patch");
    assert_faults(
        with("medal = { feat = 'bigcut', count = 3 }", 1),
        &[":2: ... did you mean big_cut?"],
    );
    assert_faults(with("medal = 'big_cut'", 1), &[":2: medal must be a table"]);
    assert_faults(with("boss = 'dowager'\nboss_body = 'D'", 3), &[":3: D is no boss's body"]);
    assert_faults(with("throws = 2", 2), &[":2: a puzzle has one cast and no boss"]);
}
