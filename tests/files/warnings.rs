//! What `check` warns of without failing.

use std::fs;

use super::*;

/// The warnings for `target`, among `files`.
#[track_caller]
fn warnings(target: &str, files: &[(&str, &str)]) -> Vec<String> {
    let home = tempfile::tempdir().unwrap();
    for (name, text) in files {
        fs::create_dir_all(home.path().join(name).parent().unwrap()).unwrap();
        fs::write(home.path().join(name), text).unwrap();
    }
    let [out, error] = both_streams(&home, &format!("check {target}"), 0);
    assert_says(&out, ": ok, ");
    let warning = |line: &str| line.strip_prefix("warning: ").expect(line).replace('\\', "/");
    error.lines().map(warning).collect()
}

/// Each rule is held to its word: with either value, a bot plays the same game.
#[test]
fn a_key_that_is_said_to_have_no_effect_has_none() {
    let cast = "[[cast]]\nmoths = 'D D D'\n";
    let boss = |name| format!("boss = '{name}'\nKEY\n{}", cast.repeat(3));
    let kind = |keys| format!("[[kind]]\nletter = 'D'\nname = 'Dustling'\n{keys}\nKEY\n");
    let body = "[[kind]]\nletter = '2'\nname = 'Tangle'\nbody_of = 'tangle'\nKEY\n".to_owned();
    let harmless = kind("").replace("KEY", "");
    let level = |text: String| (text, harmless.replace("'D'", "'Z'"));
    for ((level, kinds), key, values) in [
        (level(format!("KEY\n{cast}")), "boss_attacks", ["['fan']", "['rain']"]),
        (level(format!("{cast}KEY")), "boss_hit_points", ["1", "9"]),
        (level(boss("tangle")), "boss_open_for", ["1", "60"]),
        (level(boss("tangle")), "boss_spin_every", ["1", "60"]),
        (level(boss("eclipse")), "boss_spin_every", ["1", "60"]),
        (level(format!("quilts = 0\nKEY\n{cast}")), "burnt", ["0", "90"]),
        (level(format!("quilts = 0\nKEY\n{cast}")), "quilt_drift", ["0", "30"]),
        (level(format!("reach = 0\n{cast}KEY")), "sway", ["'gust'", "'ripple'"]),
        (level("KEY\n[[cast]]\nmoths = 'D'".into()), "spacing", ["18", "99"]),
        (level(format!("KEY\n{cast}beat = 1")), "beat", ["0.5", "2"]),
        ((format!("KEY\n{cast}"), harmless.clone()), "cinder_speed", ["20", "200"]),
        ((cast.into(), kind("behaviours = ['drop']")), "wait", ["1", "99"]),
        ((cast.into(), kind("behaviours = ['dive']")), "brood", ["'P'", "'E'"]),
        ((cast.into(), kind("")), "fall", ["'slant'", "'feather'"]),
        ((boss("tangle").replace("KEY", ""), body), "hit_points", ["1", "99"]),
    ] {
        let games = values.map(|value| {
            let set = |text: &str| text.replace("KEY", &format!("{key} = {value}"));
            let (level, kinds) = (set(&format!("name = 'A'\n{level}")), set(&kinds));
            let files = [("a.toml", &*level), ("kinds.toml", &kinds)];
            let (file, text) = files.iter().find(|(_, text)| text.contains(key)).unwrap();
            let line = 1 + text.lines().position(|line| line.starts_with(key)).unwrap();
            let said = warnings(".", &files);
            assert_eq!(said.len(), 1, "{key}: {said:?}");
            assert_says(&said[0], &format!("{file}:{line}: {key} has no effect, as "));
            let home = tempfile::tempdir().unwrap();
            files.iter().for_each(|(name, text)| fs::write(home.path().join(name), text).unwrap());
            run(&home, "simulate --pack . --json", 0)
        });
        assert_eq!(games[0], games[1], "{key}");
    }
}

#[test]
fn a_letter_that_the_font_lacks_is_named_wherever_it_would_be_shown() {
    let level = "name = 'Моль'\nidea = 'Crème brûlée, Łódź'\n[[hint]]\nuntil = 'cut'\n\
                 text = 'Cafe\u{301}'\n[[cast]]\nmoths = 'D'";
    let kinds = "[[kind]]\nletter = 'T'\nname = '蛾'\nsprite = 'plume'";
    let files =
        [("a.toml", level), ("kinds.toml", kinds), ("pack.toml", "title = 'Луг'\nauthor = '🦋'")];
    let wanted = [
        ("pack.toml:1: title", "\"Луг\""),
        ("pack.toml:2: author", "U+1F98B"),
        ("kinds.toml:3: name", "蛾"),
        ("a.toml:1: name", "\"Моль\""),
        ("a.toml:5: text", "U+0301"),
    ];
    let said = warnings(".", &files);
    assert_eq!(said.len(), wanted.len(), "{said:?}");
    for (said, (place, letters)) in said.iter().zip(wanted) {
        assert!(said.contains(place) && said.contains(letters), "{said}");
    }
    assert_says(&warnings("Луг", &[("Луг/a.toml", LEVEL)])[0], "the pack's name has letters");
}

#[test]
fn a_level_that_the_best_bot_cannot_clear_is_named_with_the_cast_that_stops_it() {
    let armoured = "[[kind]]\nletter = 'A'\nname = 'Ermine'\nhit_points = 99";
    let level = format!("{LEVEL}[[cast]]\nwires = [1, 2]\nmoths = \"AA\\nAA\"\npay_out = 5");
    let said = warnings("levels/a.toml", &[("levels/a.toml", &level), ("kinds.toml", armoured)]);
    assert_eq!(said.len(), 1, "{said:?}");
    assert_says(&said[0], "a.toml:6: the master bot cannot clear this level");
    assert_says(&said[0], "reached cast 2");
}

#[test]
fn the_games_own_levels_earn_no_warning() {
    for file in fs::read_dir(Path::new(ROOT).join("assets/levels")).unwrap() {
        run(ROOT, &format!("check assets/levels/{}", file.unwrap().file_name().display()), 0);
    }
}

#[test]
fn each_stray_in_a_pack_is_named() {
    let files = ["levels/a.toml", "levels/a.toml.save", "levels/old/a.toml"].map(|it| (it, LEVEL));
    let said = warnings(".", &[&files[..], &[("charts/README.txt", "Mine.")]].concat());
    let named: Vec<_> = said.iter().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(named, ["./levels/a.toml.save", "./levels/old", "./charts/README.txt"]);
}

#[test]
fn an_action_with_no_key_and_a_key_with_two_actions_are_named() {
    for (settings, wanted) in [
        ("solo_left = []", &["settings.toml:1: solo_left is empty"][..]),
        ("\nsolo_tug = 'A'", &["settings.toml:2: solo_tug has A, which solo_left has too"]),
        (
            "pad_tug = 'X'\nPAD_throw = 'x'",
            &["settings.toml:2: pad_throw has X, which pad_tug has"],
        ),
        ("player1_left = 'P'", &["settings.toml:1: player1_left has P, which key_pause has"]),
        ("solo_left = 'J'\nplayer1_tug = 'J'", &[]),
    ] {
        let said = warnings("settings.toml", &[("settings.toml", settings)]);
        assert_eq!(said.len(), wanted.len(), "{said:?}");
        said.iter().zip(wanted).for_each(|(said, wanted)| assert_says(said, wanted));
    }
}
