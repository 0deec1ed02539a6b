//! Scores and bests from the last release, among those of today.

use std::fs;

use super::*;
use crate::storage::replay::tests::recorded;
use crate::storage::{Replay, ScoreTable, Terms};

const OLD: &str = r#"{"format":1,"records":4}
{"cleared":"dusk-1"}
{"best":[{"level":"dusk-1","difficulty":"standard","players":1},{"score":777000,"ticks":3120,"slowed":false}]}
{"score":["sampler",{"initials":"GEN","score":998475,"difficulty":"gentle","players":1,"slowed":false,"entered":1}]}
{"score":["long-night",{"initials":"TWO","score":116010,"difficulty":"standard","players":2,"slowed":false,"entered":2}]}
"#;

#[test]
fn an_old_score_stays_on_its_own_terms_and_stands_in_nobodys_way() {
    let folder = tempfile::tempdir().unwrap();
    let old_top = recorded(&level(0), 9).encode();
    fs::create_dir(folder.path().join("replays")).unwrap();
    fs::write(folder.path().join("progress.jsonl"), OLD).unwrap();
    fs::write(folder.path().join("replays/top-sampler.replay"), &old_top).unwrap();
    let mut visit = Visit::to(StartScreen::Title, folder.path());
    visit
        .click("High scores")
        .wait(40)
        .lacks("GEN")
        .click("gentle")
        .look("scores-gentle")
        .reads("998,475");
    visit
        .tap("Right Up Up")
        .reads("TWO")
        .tap("Escape")
        .click("Replays")
        .click("1st place: The Sampler");
    visit
        .is_on("Watch")
        .tap("Escape Escape")
        .click("Play")
        .tap("Down")
        .wait(40)
        .reads("no score yet");
    visit.click("Shuttles").tap("Down Down").reads("best 116,010").click("Shuttles");

    visit.click("The Sampler").tap("Enter").play_well(600, "GameOver").tap("Escape").click("Leave");
    visit.wait(40).reads("1st place!").tap("S T D Escape").wait(40).reads("STD").lacks("GEN");
    let store = open_store(Some(folder.path()));
    let first = |place: usize| {
        &store.progress().top(&ScoreTable::Sampler, Terms::ALL[place]).unwrap().initials
    };
    assert_eq!([first(0), first(1)], ["GEN", "STD"]);
    assert_eq!(fs::read(folder.path().join("replays/top-sampler.replay")).unwrap(), old_top);
    let new_top =
        Replay::read(&Desktop, &folder.path().join("replays/top-sampler-standard-1p.replay"));
    assert_eq!(new_top.unwrap().summary, visit.game().summary());
}

#[test]
fn a_best_from_before_a_level_was_remade_is_kept_and_marked() {
    let slow = EASY.replace("'D'", "\"D\\nD\\nD\"");
    let (mut visit, folder) = Visit::in_pack(&[&slow, EASY]);
    visit
        .tap("Enter")
        .play_well_until("LevelCleared")
        .tap("Escape")
        .click("Leave")
        .wait(40)
        .tap("Enter");
    let old =
        *Vec::from_iter(visit.progress().categories().filter_map(|it| visit.progress().best(it)))
            .first()
            .unwrap();

    fs::write(folder.path().join("packs/mine/1.toml"), format!("edition = 2\n{EASY}")).unwrap();
    assert!(visit.screens.follow_files());
    visit
        .tap("Left")
        .look("map-remade")
        .reads("before it was remade")
        .tap("Enter")
        .wait(200)
        .tap("Space");
    visit
        .wait_for("LevelCleared")
        .look("cleared-remade")
        .reads("A first best since it was remade!");
    let bests = Vec::from_iter(
        visit.progress().categories().map(|it| (it.edition, visit.progress().best(it).unwrap())),
    );
    assert!(bests.len() == 2 && bests[0] == (1, old) && bests[1].1.score < old.score, "{bests:?}");
    visit.tap("Escape").click("Leave").wait(40).tap("Escape Enter").is_on("Bests");
    visit.look("bests-remade").reads("before it was remade");
    Visit::to(StartScreen::Title, folder.path())
        .click("Replays")
        .wait(40)
        .reads("Old best: Easy")
        .reads("Best: Easy");
}
