//! `export-saves` and `import-saves`.

use std::fs;

use super::*;

#[test]
fn saves_go_from_one_folder_to_another_and_a_failure_is_in_the_status() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(Path::new(ROOT).join("tests/samples/saves-1.json"), folder.path().join("in.json"))
        .unwrap();
    let held = "the settings, 1 high score, 0 bests and 1 replay";
    assert_says(&run(&folder, "import-saves in.json --data-dir a", 0), held);
    assert_says(&run(&folder, "export-saves out.json --data-dir a", 0), held);
    run(&folder, "import-saves out.json --data-dir b", 0);
    for file in ["settings.toml", "progress.jsonl", "replays/last.replay"] {
        let [a, b] = ["a", "b"].map(|it| fs::read(folder.path().join(it).join(file)).unwrap());
        assert!(a == b, "{file}");
    }
    run(&folder, "replay b/replays/last.replay --verify", 0);

    assert_says(
        &run(&folder, "import-saves in.json --data-dir in.json/c", 1),
        "not all could be saved",
    );
    assert_says(
        &run(&folder, "import-saves a/settings.toml --data-dir c", 1),
        "is not a file of exported saves",
    );
    assert!(!folder.path().join("c").exists());
    assert_says(&run(&folder, "export-saves a/progress.jsonl --data-dir a", 1), "is there already");
    run(&folder, "export-saves out.json --data-dir b", 0);
}
