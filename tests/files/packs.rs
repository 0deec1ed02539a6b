//! `new-pack` and `check`.

use std::fs;

use super::*;

#[test]
fn a_new_pack_checks_lists_and_can_be_won() {
    let home = tempfile::tempdir().unwrap();
    assert_says(&run(&home, "new-pack packs/meadow", 0), "mothloom play --pack packs/meadow");
    let said = run(&home, "check packs/meadow", 0);
    assert_eq!(said, "packs/meadow: ok, a pack of 2 levels, 1 chart and 1 tune\n");
    let pack = home.path().join("packs/meadow");
    for file in ["kinds.toml", "charts/tiger.txt", "tunes/meadow.tune", "levels/1-stripes.toml"] {
        assert_says(&run(&pack, &format!("check {file}"), 0), ": ok, ");
    }
    assert_says(&run(&pack, "levels --pack . --json", 0), r#""id":"1-stripes","name":"Stripes""#);
    assert_says(&run(&pack, "check levels", 0), "ok, a pack of 2 levels");
    assert_says(&run(&pack, "simulate --level levels/1-stripes.toml --json", 0), "cleared");
    let games = run(&pack, "simulate --pack . --bot steady --runs 3 --json", 0);
    assert_says(&games, r#""outcome":"cleared""#);
}

#[test]
fn a_new_pack_goes_only_where_there_is_nothing() {
    let home = tempfile::tempdir().unwrap();
    run(&home, "new-pack .", 0);
    fs::write(home.path().join("kinds.toml"), "mine").unwrap();
    for place in [".", "kinds.toml"] {
        assert_says(&run(&home, &format!("new-pack {place}"), 1), "is there already");
    }
    assert_eq!(fs::read_to_string(home.path().join("kinds.toml")).unwrap(), "mine");
}

#[test]
fn one_check_lists_the_faults_of_every_file_in_a_pack() {
    let home = tempfile::tempdir().unwrap();
    run(&home, "new-pack p", 0);
    let slips = [
        ("kinds.toml", "\"slant\"", "\"slnt\"", "did you mean slant?"),
        ("tunes/meadow.tune", "voice bass", "voice bas", "did you mean bass?"),
        ("levels/1-stripes.toml", "\"ripple\"", "\"riple\"", "did you mean ripple?"),
        ("levels/2-gold-fence.toml", "quilts =", "quilt =", "did you mean quilts?"),
    ];
    let wanted = slips.map(|(file, right, wrong, advice)| {
        let path = Path::new("p").join(file);
        let text = fs::read_to_string(home.path().join(&path)).unwrap();
        fs::write(home.path().join(&path), text.replacen(right, wrong, 1)).unwrap();
        let line = 1 + text.lines().position(|line| line.contains(right)).unwrap();
        (format!("{}:{line}: ", path.file_name().unwrap().display()), advice)
    });
    let said = run(&home, "check p", 1);
    assert_eq!(said.lines().count(), wanted.len(), "{said}");
    for (line, (place, advice)) in said.lines().zip(wanted) {
        assert!(line.contains(&place) && line.ends_with(advice), "{line}");
    }
}

#[test]
fn a_level_and_a_settings_file_are_each_checked_as_what_they_are() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("a.toml"), LEVEL).unwrap();
    assert_eq!(run(&home, "check a.toml", 0), "a.toml: ok, the level \"Mine\" of 1 cast\n");
    assert_says(&run(ROOT, "check tests/samples/settings-1.toml", 0), "ok, settings");
    fs::write(home.path().join("settings.toml"), "mutte = true\nmusic_volume = 101").unwrap();
    let said = run(&home, "check settings.toml", 1);
    assert_says(&said, "settings.toml:1: there is no setting \"mutte\"; did you mean mute?");
    assert_says(&said, "settings.toml:2: music_volume must be");
    assert_says(&run(&home, "check missing.toml", 1), "missing.toml: cannot be read");
}

#[test]
fn files_as_notepad_saves_them_play_the_same_game() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("inputs.txt"), "40 left\n600 throw right\n").unwrap();
    run(&home, "new-pack p", 0);
    let play = || run(&home, "simulate --pack p --inputs inputs.txt --json", 0);
    let clean = play();
    let files = ["kinds.toml", "levels/1-stripes.toml", "charts/tiger.txt", "tunes/meadow.tune"];
    for file in files.into_iter().chain(["../inputs.txt"]) {
        let path = home.path().join("p").join(file);
        let text = fs::read_to_string(&path).unwrap().to_uppercase().replace('\n', " \r\n\r\n\t");
        let saved = format!("\u{feff}{text}");
        fs::write(path, Vec::from_iter(saved.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    }
    assert_eq!(play(), clean);
}

#[test]
fn a_zip_is_taken_wherever_its_folder_is() {
    use std::io::Write;
    let home = tempfile::tempdir().unwrap();
    run(&home, "new-pack p", 0);
    let mut zip = zip::ZipWriter::new(fs::File::create(home.path().join("p.zip")).unwrap());
    let levels = ["levels/1-stripes.toml", "levels/2-gold-fence.toml"];
    for name in [&levels[..], &["pack.toml", "kinds.toml", "charts/tiger.txt", "tunes/meadow.tune"]]
        .concat()
    {
        zip.start_file(format!("p/{name}"), zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(&fs::read(home.path().join("p").join(name)).unwrap()).unwrap();
    }
    zip.finish().unwrap();
    for line in [
        "simulate --json --pack PACK",
        "simulate --json --pack PACK --level 2-gold-fence",
        "levels --pack PACK",
        "check p/levels/1-stripes.toml --pack PACK",
    ] {
        let [folder, zip] = ["p", "p.zip"].map(|pack| run(&home, &line.replace("PACK", pack), 0));
        assert_eq!(zip, folder, "{line}");
    }
    assert_eq!(run(&home, "check p.zip", 0), "p.zip: ok, a pack of 2 levels, 1 chart and 1 tune\n");
    assert_says(&run(&home, "simulate --pack p.zip --record p.zip", 2), "which --pack names");
}

#[test]
fn a_level_file_is_drawn_with_its_packs_charts_whatever_else_the_pack_has() {
    let home = tempfile::tempdir().unwrap();
    let picture = |game: &str| {
        run(&home, &format!("simulate {game} --max-ticks 200 --screenshot a.png"), 0);
        fs::read(home.path().join("a.png")).unwrap()
    };
    fs::create_dir_all(home.path().join("p/levels")).unwrap();
    fs::write(home.path().join("p/levels/one.toml"), LEVEL).unwrap();
    let plain = picture("--level p/levels/one.toml");
    fs::create_dir(home.path().join("p/Charts")).unwrap();
    fs::write(home.path().join("p/Charts/a.txt"), "chart dustling\nccc\nccc").unwrap();
    let with_pack = picture("--pack p");
    fs::write(home.path().join("p/levels/unfinished.toml"), "name =").unwrap();
    assert!(picture("--level p/levels/one.toml") == with_pack && with_pack != plain);
}
