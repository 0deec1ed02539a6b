//! What the built-in levels promise, apart from their balance.

use std::collections::BTreeSet;

use crate::content::{Level, Theme};
use crate::game::built_in;

fn letters(level: &Level) -> Vec<char> {
    level.waves.iter().flat_map(|wave| wave.letters()).collect()
}

#[test]
fn no_kind_is_over_two_fifths_of_a_levels_moths() {
    for level in &built_in().levels {
        let all = letters(level);
        for kind in BTreeSet::from_iter(&all) {
            let count = all.iter().filter(|it| *it == kind).count();
            assert!(
                5 * count <= 2 * all.len(),
                "{}: {count} of {} are {kind}",
                level.id,
                all.len()
            );
        }
    }
}

#[test]
fn each_cloth_brings_new_creatures_a_new_device_and_two_tunes() {
    let (mut kinds, mut devices) = (BTreeSet::new(), BTreeSet::from(["wire", "twine"]));
    for theme in Theme::ALL {
        let levels = || built_in().levels.iter().filter(|level| level.theme == theme);
        let before = (kinds.len(), devices.len());
        kinds.extend(levels().flat_map(|level| letters(level)));
        devices.extend(levels().flat_map(|level| &level.waves).flat_map(|wave| wave.devices()));
        assert!(kinds.len() >= before.0 + 2 && devices.len() > before.1, "{theme:?}");
        let tunes: BTreeSet<_> =
            levels().filter(|it| it.boss.is_none()).map(|it| &it.tune).collect();
        assert_eq!(tunes.len(), 2, "{theme:?}");
    }
}

#[test]
fn every_level_has_its_medals_and_every_boss_its_own_tune_and_a_last_cut() {
    for level in &built_in().levels {
        assert!(level.par.is_some() && level.feat.is_some() && level.edition == 2, "{}", level.id);
        match level.boss {
            Some(boss) => assert!(level.tune == boss && level.boss_settings.needs_cut),
            None => {
                assert!(level.waves.iter().all(|it| it.settings.stragglers > 0), "{}", level.id)
            }
        }
    }
}
