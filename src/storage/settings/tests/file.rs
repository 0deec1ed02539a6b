//! Reading and writing `settings.toml`.

use proptest::prelude::*;

use super::key;
use crate::controls::{Control, Direction, KeyCode};
use crate::storage::reading::Parsed;
use crate::storage::settings::file::{SettingsFile, read, write};
use crate::storage::tests::{config, spoilt};
use crate::storage::{Difficulty, SETTINGS, Settings};

const SAMPLE: &str = include_str!("../../../../tests/samples/settings-1.toml");

fn reading(bytes: impl AsRef<[u8]>) -> Parsed<SettingsFile> {
    read("settings.toml", bytes.as_ref()).unwrap()
}

fn sound(bytes: impl AsRef<[u8]>) -> Settings {
    let reading = reading(bytes);
    assert_eq!((reading.damage, reading.warnings), (vec![], vec![]));
    reading.value.settings
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn the_sample_of_format_1_still_reads() {
    let settings = sound(SAMPLE);
    assert_eq!((settings.music_volume, settings.shake), (35, false));
    assert_eq!(settings.difficulty, Difficulty::Fierce);
    assert_eq!(settings.solo_throw.iter().collect::<Vec<_>>(), [key("Z"), key("LeftCtrl")]);
}

#[test]
fn a_file_as_editors_save_it_reads_like_the_clean_one() {
    let untidy = SAMPLE.replace('\n', " \r\n\r\n\t").replace("music_volume", "Music_Volume");
    let untidy = untidy.replace("fierce", "FIERCE").replace("LeftCtrl", "leftctrl");
    assert_eq!(sound(format!("\u{feff}{untidy}")), sound(SAMPLE));
    assert_eq!(sound(utf16(&untidy)), sound(SAMPLE));
}

#[test]
fn a_bad_setting_falls_back_alone_and_is_named() {
    let text = "mute = true\nmusic_volum = 5\ngame_speed = 20\nvideo = \"gpy\"\nsolo_tug = [\"Spcae\"]\nMUTE = false";
    let reading = reading(text);
    assert_eq!(reading.value.settings, Settings { mute: true, ..Settings::default() });
    assert_eq!(reading.damage, []);
    assert_eq!(
        reading.warnings.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "settings.toml:2: there is no setting \"music_volum\"; did you mean music_volume?",
            "settings.toml:3: game_speed must be a whole number from 50 to 100 (the default is 100%)",
            "settings.toml:4: video cannot be \"gpy\"; did you mean gpu? (the default is auto)",
            "settings.toml:5: solo_tug cannot be \"Spcae\"; did you mean Space? (the default is Down, S)",
            "settings.toml:6: mute is set twice; remove one",
        ]
    );
}

#[test]
fn a_garbled_file_keeps_every_good_value() {
    let reading = reading(
        b"mute = true\n\xff\0=]\nsolo_tug = [\n'Z',\n]\nmute = false\nshake = false\nvideo = \"gp",
    );
    let solo_tug = [key("Z")].into_iter().collect();
    assert_eq!(
        reading.value.settings,
        Settings { mute: true, shake: false, solo_tug, ..Settings::default() }
    );
    let lines: Vec<_> = reading.damage.iter().filter_map(|problem| problem.line).collect();
    assert_eq!(lines, [2, 2, 6, 8]);
}

#[test]
fn a_list_that_is_left_open_costs_no_line_after_it() {
    let reading = reading("mute = true\nsolo_tug = ['Z',\n\n# mine\nshake = false\nmute = false\n");
    assert_eq!(
        reading.value.settings,
        Settings { mute: true, shake: false, ..Settings::default() }
    );
    let defaults = Settings::default();
    assert!(write(Some(&reading.value), &defaults, &defaults).contains("# mine"));
    let said: Vec<_> = reading.damage.iter().map(ToString::to_string).collect();
    assert!(
        said[0].starts_with("settings.toml:2: \"solo_tug = ['Z',\" is not `setting"),
        "{said:?}"
    );
    assert_eq!(said[1..], ["settings.toml:6: \"mute = false\" is set twice; remove one"]);
}

#[test]
fn values_on_both_sides_of_a_block_of_rubbish_are_kept() {
    let text = format!("mute = true\n{}shake = false\n", "\0\u{1}? ]=[ ?\n".repeat(300));
    let settings = reading(text).value.settings;
    assert_eq!(settings, Settings { mute: true, shake: false, ..Settings::default() });
}

#[test]
fn a_large_file_of_rubbish_is_given_up_after_its_good_start() {
    let reading = reading(format!("mute = true\n{}", "?\n".repeat(400_000)));
    assert!(reading.value.settings.mute && reading.damage.len() < 100);
}

#[test]
fn a_line_nested_too_deeply_to_parse_costs_only_itself() {
    for deep in [format!("a = {}", "[".repeat(999)), format!("{}a = 1", "a.".repeat(999))] {
        let settings = reading(format!("mute = true\n{deep}\nshake = false\n")).value.settings;
        assert_eq!(settings, Settings { mute: true, shake: false, ..Settings::default() });
    }
}

#[test]
fn utf16_cut_inside_a_character_keeps_its_values() {
    let bytes = utf16(SAMPLE);
    let reading = reading(&bytes[..bytes.len() - 1]);
    assert_eq!(reading.value.settings, sound(SAMPLE));
    assert_eq!(reading.damage.len(), 1);
}

#[test]
fn a_newer_format_is_refused_even_where_the_rest_cannot_be_parsed() {
    let refusal = read("settings.toml", b"format = 2\nmute := yes").unwrap_err().to_string();
    assert!(
        refusal.starts_with("settings.toml: is in format 2, from a newer Mothloom"),
        "{refusal}"
    );
}

#[test]
fn a_write_touches_only_what_changed() {
    let text = "# mine\nformat = 1\n  MUTE  =  false  # hush\nlater = 3\ngame_speed = 7\n\n[notes]\nshake = 1\n";
    let file = reading(text).value;
    let after = Settings { mute: true, shake: false, ..file.settings };
    let expected = text.replace("false", "true").replace("= 7\n", "= 7\nshake = false\n");
    assert_eq!(write(Some(&file), &file.settings, &after), expected);
}

#[test]
fn comments_inside_a_list_outlive_its_rebinding() {
    let file = reading("format = 1\nsolo_left = [\n\"Left\", # arrow\n\"A\",\n] # mine\n").value;
    let after = Settings { solo_left: sound("solo_left = 'J'").solo_left, ..file.settings };
    let expected = "format = 1\nsolo_left = [\"J\"] # mine # arrow\n";
    assert_eq!(write(Some(&file), &file.settings, &after), expected);
}

#[test]
fn a_shortcut_on_a_menus_key_falls_back() {
    let Parsed { value, warnings, .. } = reading("key_mute = 'enter'");
    assert_eq!(value.settings, Settings::default());
    assert!(warnings[0].cause.contains("cannot be Enter, which works the menus"), "{warnings:?}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn whatever_the_options_screen_does_is_read_back(
        presses in prop::collection::vec((0..SETTINGS.len(), 0..5, 0..300_u16), 0..40),
    ) {
        let mut settings = Settings::default();
        for (row, what, id) in presses {
            let (row, control) = (&SETTINGS[row], Control::Key(KeyCode(id)));
            match what {
                0 => settings.step(row, Direction::Left),
                1 => settings.step(row, Direction::Right),
                2 => drop(settings.rebind(row, control)),
                3 => drop(settings.bind_also(row, control)),
                _ => settings.reset(row),
            }
        }
        prop_assert_eq!(sound(write(None, &Settings::default(), &settings)), settings);
    }

    #[test]
    fn any_spoilt_file_is_mended_into_a_sound_one_with_the_same_values(bytes in spoilt(SAMPLE.into())) {
        if let Ok(Parsed { value: file, .. }) = read("settings.toml", &bytes) {
            let after = Settings { mute: !file.settings.mute, ..file.settings };
            let mended = reading(write(Some(&file), &file.settings, &after));
            prop_assert_eq!(mended.damage, []);
            prop_assert_eq!(mended.value.settings, after);
        }
    }
}
