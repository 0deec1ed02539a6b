//! Packs as folders. `zips.rs` holds that a zip of each reads the same.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::platform::desktop::Desktop;

pub const LEVEL: &str = "name = 'A'\n[[cast]]\nmoths = 'D'";
pub const TUNE: &str = include_str!("../../../tests/samples/format-1.tune");
pub const CHART: &str = include_str!("../../../tests/samples/charts-1.txt");

pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn read(folder: &TempDir) -> Result<Catalogue, Problems> {
    pack::read(&Desktop, folder.path(), &rulebook())
}

#[test]
fn levels_come_in_counting_order_and_use_the_packs_kinds_charts_and_tunes() {
    let pack = read(&folder_of(&[
        ("Levels/10.TOML", LEVEL),
        ("Levels/2.toml", "name = 'B'\ntune = 'jig'\n[[cast]]\nmoths = 'T'"),
        ("kinds.toml", "[[kind]]\nletter = 'T'\nname = 'Tiger'"),
        ("charts/tiger.txt", CHART),
        ("tunes/Jig.tune", TUNE),
    ]));
    let pack = pack.unwrap();
    assert_eq!(pack.levels.iter().map(|level| &*level.id).collect::<Vec<_>>(), ["2", "10"]);
    assert_eq!((&*pack.rulebook.charts[0].name, &*pack.rulebook.tunes[0].name), ("tiger", "jig"));
}

#[test]
fn notes_and_what_editors_and_systems_leave_behind_are_passed_over() {
    let litter = [
        "README.md",
        "levels/.DS_Store",
        "levels/a.toml~",
        "levels/a.toml.bak",
        "levels/Thumbs.db",
    ];
    let files: Vec<_> = litter.iter().map(|name| (*name, "?")).chain([("a.toml", LEVEL)]).collect();
    assert_eq!(read(&folder_of(&files)).unwrap().levels.len(), 1);
}

#[test]
fn a_file_that_was_meant_to_be_read_is_never_passed_over_in_silence() {
    for (name, text, cause) in [
        ("levels/b.toml.txt", LEVEL, "does not end in .toml"),
        ("b.toml.txt", LEVEL, "does not end in .toml"),
        ("levels/b.tml", LEVEL, "does not end in .toml"),
        ("levels/a.toml.txt", LEVEL, "does not end in .toml"),
        ("kinds.toml.txt", "", "does not end in .toml"),
        ("pack.toml.txt", "", "does not end in .toml"),
        ("pack.toml", "titel = 'A'", "did you mean title?"),
        ("charts/moth.txt", "chart moth\n?", "moth.txt:2:"),
        ("charts/moth.txt", "chrat moth\n.c.\nc.c", "moth.txt:1:"),
        ("charts/moth.txt", "", "has no charts"),
        ("level/b.toml", LEVEL, "did you mean levels?"),
        ("jig.tune", TUNE, "a folder called tunes"),
        ("tuning.toml", "", "the game's own tuning"),
        ("A.toml", LEVEL, "has the name of"),
        ("charts/two.txt", CHART, "two.txt: tiger is charted in ... one.txt"),
    ] {
        let folder =
            folder_of(&[("levels/a.toml", LEVEL), ("charts/one.txt", CHART), (name, text)]);
        assert_faults(read(&folder), &[cause]);
    }
    assert_faults(read(&folder_of(&[])), &["holds no level"]);
    let buried = folder_of(&[("levels/more/b.toml", LEVEL)]);
    assert_faults(read(&buried), &["holds no level", "more: is a folder"]);
}

#[test]
fn every_files_faults_come_at_once_and_none_is_blamed_on_a_level_that_uses_it() {
    let folder = folder_of(&[
        ("a.toml", "name = 'A'\ntune = 'jig'\n[[cast]]\nmoths = 'T'"),
        ("b.toml", "name = 'B'\n[[cast]]\nmoths = 'Q'"),
        ("kinds.toml", "[[kind]]\nletter = 'T'\nname = 'Tiger'\npoints = -1"),
        ("charts/tiger.txt", "chart tiger\n?"),
        ("tunes/jig.tune", &TUNE.replace("dorian", "dorain")),
    ]);
    assert_faults(read(&folder), &["kinds.toml:4:", "tiger.txt:2:", "jig.tune:3:", "b.toml:3:"]);
}

#[test]
fn too_many_files_or_too_much_text_is_refused_by_its_limit() {
    let names: Vec<String> = (0..257).map(|number| format!("{number}.toml")).collect();
    let with = |count: usize, text: &str| {
        read(&folder_of(&names[..count].iter().map(|name| (&**name, text)).collect::<Vec<_>>()))
    };
    assert_eq!(with(256, LEVEL).unwrap().levels.len(), 256);
    assert_faults(with(257, LEVEL), &["limit of 256 files"]);
    assert_faults(with(5, &" ".repeat(1 << 20)), &["limit of 4 MiB"]);
    let heap = with(256, "a = 1\nb = 1").unwrap_err().0;
    assert!(heap.len() < 600 && heap.last().unwrap().cause.starts_with("was not read"));
}

#[cfg(unix)]
#[test]
fn no_link_leads_a_pack_outside_its_folder() {
    let outside = folder_of(&[("secret.toml", "secret = 1")]);
    let secret = outside.path().join("secret.toml");
    for (link, target) in
        [("b.toml", &*secret), ("kinds.toml", &secret), ("levels", outside.path())]
    {
        let folder = folder_of(&[("a.toml", LEVEL)]);
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
        std::os::unix::fs::symlink("a.toml", folder.path().join("inside.toml")).unwrap();
        assert_faults(read(&folder), &[&format!("{link}: is a link that leads outside")]);
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_with_a_control_character_is_refused() {
    let folder = folder_of(&[("a\x1b[2J.toml", LEVEL)]);
    assert_faults(read(&folder), &[r"a\u{1b}[2J.toml: ... control character"]);
}

#[test]
fn what_only_came_along_is_passed_over_and_named() {
    for (name, text, named) in [
        ("charts/README.txt", "Chart files\nchart NAME\nDo not sell.", "README.txt"),
        ("charts/about these.txt", "Chart files go here.\nEnjoy.", "about these.txt"),
        ("levels/old/a.toml", LEVEL, "old"),
        ("levels/a.toml.save", LEVEL, "a.toml.save"),
        ("levels/gone.toml.save.1", LEVEL, "gone.toml.save.1"),
        ("levels/a.toml (copy)", LEVEL, "a.toml (copy)"),
        ("kinds.toml.orig", "?", "kinds.toml.orig"),
        ("tunes/jig.mid", "?", "jig.mid"),
        #[cfg(unix)]
        ("levels/a.toml:Zone.Identifier", "[ZoneTransfer]", "a.toml:Zone.Identifier"),
    ] {
        let pack = read(&folder_of(&[("levels/a.toml", LEVEL), (name, text)])).unwrap();
        let ignored = pack.pack.unwrap().ignored;
        assert!(pack.levels.len() == 1 && pack.rulebook.charts.is_empty(), "{name}");
        assert!(ignored.len() == 1 && ignored[0].file.ends_with(named), "{ignored:?}");
    }
    let pack = read(&folder_of(&[("a.toml", LEVEL), ("charts/notes.txt", CHART)])).unwrap();
    assert_eq!(pack.rulebook.charts.len(), 1, "a sound chart is one by any name");
}

#[test]
fn a_pack_is_found_inside_other_folders_unless_there_are_two() {
    for level in ["p/levels/a.toml", "#1 pack/p/a.toml", "1/2/3/4/levels/a.toml"] {
        let beside = [("README.txt", "?"), ("__MACOSX/p/levels/a.toml", "?"), ("shots/a.png", "?")];
        let folder = folder_of(&[&beside[..], &[(level, LEVEL)]].concat());
        assert_eq!(read(&folder).unwrap().levels.len(), 1, "{level}");
    }
    let two = folder_of(&[("meadow/levels/a.toml", LEVEL), ("more/attic/a.toml", LEVEL)]);
    assert_faults(read(&two), &["more than one pack: meadow and more ... attic"]);
}

#[test]
fn a_kind_finds_its_chart_however_the_words_of_its_name_are_joined() {
    for (name, chart) in [
        ("Tiger Moth", "tiger-moth"),
        ("Tiger Moth", "tiger_moth"),
        ("Tiger  Moth", "tigermoth"),
        ("Death's Head", "deaths-head"),
    ] {
        let kinds = format!("[[kind]]\nletter = 'T'\nname = \"{name}\"");
        let charts = format!("chart {chart}\nc");
        let folder =
            folder_of(&[("a.toml", LEVEL), ("kinds.toml", &kinds), ("charts/a.txt", &charts)]);
        assert_eq!(read(&folder).unwrap().rulebook.kinds.last().unwrap().sprite, chart);
    }
}

#[test]
fn a_manifest_names_the_pack_and_its_id_is_the_most_lasting_name_that_it_has() {
    let names = |manifest: &str| {
        let folder = folder_of(&[("Outer/a.toml", LEVEL), ("Outer/pack.toml", manifest)]);
        let info = pack::read_info(&Desktop, &folder.path().join("Outer")).unwrap();
        format!("{} {:?} {} {:?}", info.id, info.earlier_ids, info.title, info.author)
    };
    let sample = include_str!("../../../tests/samples/pack-1.toml");
    assert_eq!(names(sample), r#"meadow ["the meadow", "Outer"] The Meadow Some("A Weaver")"#);
    assert_eq!(names("TITLE = ' Attic '"), r#"attic ["Outer"] Attic None"#);
    assert_eq!(names("format = 1"), "Outer [] Outer None");
    let newer = folder_of(&[("a.toml", LEVEL), ("pack.toml", "format = 2")]);
    assert_faults(read(&newer), &["pack.toml:1: format 2 needs a newer"]);
}

#[test]
fn a_level_that_is_called_pack_is_still_a_level() {
    assert_eq!(read(&folder_of(&[("pack.toml", LEVEL)])).unwrap().levels[0].id, "pack");
}

#[test]
fn a_kind_whose_name_has_no_letters_is_not_given_some_other_chart_that_has_none() {
    let kinds = "[[kind]]\nletter = 'T'\nname = '???'";
    let folder =
        folder_of(&[("a.toml", LEVEL), ("kinds.toml", kinds), ("charts/a.txt", "chart -\nc")]);
    assert_faults(read(&folder), &["no chart is called"]);
}

#[test]
fn a_level_file_borrows_from_its_pack_whatever_is_wrong_with_the_other_levels() {
    let kinds = "[[kind]]\nletter = 'T'\nname = 'dustling'";
    let pack = folder_of(&[("a.toml", LEVEL), ("broken.toml", "="), ("kinds.toml", kinds)]);
    let elsewhere = folder_of(&[("b.toml", LEVEL)]);
    let last_letter = |level: &TempDir, file, named| {
        let lent =
            pack::read_for_level(&Desktop, &level.path().join(file), named, &rulebook()).unwrap();
        lent.map(|it| it.rulebook.kinds.last().unwrap().letter)
    };
    assert_eq!(last_letter(&pack, "a.toml", None), Some('T'));
    assert_eq!(last_letter(&elsewhere, "b.toml", Some(pack.path())), Some('T'));
    assert_eq!(last_letter(&elsewhere, "b.toml", None), None);
}
