//! Kinds.

use super::*;

#[test]
fn the_format_1_sample_of_kinds_reads() {
    let rulebook = rulebook_with(&[include_str!("../../../tests/samples/kinds-1.toml")]).unwrap();
    let tiger = rulebook.kinds.last().unwrap();
    assert_eq!((tiger.letter, &*tiger.sprite, tiger.height.fine), ('T', "plume", 1800));
    assert_eq!((tiger.points, tiger.hit_points, tiger.wait, tiger.first_watch), (35, 2, 20, 3));
    assert_eq!((&tiger.behaviours[..], tiger.fall), (&["drop", "hatch"][..], "feather"));
}

#[test]
fn a_later_file_replaces_the_kind_with_its_letter_in_either_case() {
    let kinds = rulebook_with(&["[[kind]]\nletter = 'd'\nname = 'Hawk'"]).unwrap().kinds;
    let named: Vec<_> = kinds.iter().map(|kind| (kind.letter, &*kind.name)).collect();
    assert_eq!(named, [('P', "Plume"), ('1', "Dowager"), ('D', "Hawk")]);
}

#[test]
fn a_kind_that_could_not_be_played_is_refused() {
    for (line, cause) in [
        ("behaviours = ['dorp']", ":4: ... did you mean drop?"),
        ("behaviours = ['drop', 'drop', 'drop', 'drop', 'drop']", "limit of 4 behaviours"),
        ("brood = 'Z'", "brood Z is no moth"),
        ("brood = '1'", "brood 1 is no moth"),
        ("brood = 'DD'", "one letter"),
        ("width = 32", "would leave the screen"),
        ("sprite = 'plum'", "no chart is called \"plum\" ... did you mean plume?"),
        ("sprite = '../../etc/passwd'", "no chart is called"),
        ("[[kind]]\nletter = 't'\nname = 'Hawk'", ":5: letter T is taken"),
    ] {
        let text = format!("[[kind]]\nletter = 'T'\nname = 'Hawk'\n{line}");
        assert_faults(rulebook_with(&[&text]), &[cause]);
    }
}

#[test]
fn the_sprite_of_every_built_in_kind_is_charted() {
    // Names of behaviours are the game's to check; faults in them leave the kinds readable.
    let (rulebook, _) = Rulebook::read_lenient(RulebookSources::built_in(), vocabulary());
    assert!(rulebook.kinds.len() >= 6);
    let mut kinds = rulebook.kinds.clone();
    assert_eq!(rulebook::find_sprites(&mut kinds, &[]), []);
    assert_eq!(kinds, rulebook.kinds, "none needs another spelling");
}
