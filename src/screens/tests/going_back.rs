//! Going back lands on the row that was opened, and leaving leaves.

use std::fs;

use super::*;
use crate::storage::replay::tests::recorded;

impl Visit {
    /// Whether the pointer is at the row with these words, which are then in gold.
    #[track_caller]
    pub(super) fn points_at(&mut self, words: &str) -> &mut Self {
        let corner = self.wait(40).reads(words).find(words).unwrap();
        let canvas = self.screens.draw();
        let is_gold = |at: Point| canvas.get(corner.x + at.x, corner.y + at.y) == Colour::Gold;
        assert!(stitches(Area::new(0, 0, 12, CAP_HEIGHT)).any(is_gold), "{words} is not chosen");
        self
    }
}

#[test]
fn every_row_of_the_title_and_the_modes_is_come_back_to() {
    let (mut visit, _folder) = Visit::first();
    for row in ["Play with a friend", "High scores", "Replays", "Options", "Play"] {
        visit.click(row).tap("Escape").is_on("Title").points_at(row);
    }
    visit.tap("Down Down").wait_for("Demo").tap("X").points_at("High scores").click("Play");
    visit.note(Record::Cleared("dusk-1".into()));
    for row in ["Level packs", "Practice", "Puzzles", "Today's Cloth", "The Sampler"] {
        assert_ne!(visit.click(row).screens.screen(), "Modes");
        visit.tap("Escape").is_on("Modes").points_at(row);
    }
    visit.click("Long Night").tap("Escape").click("Leave").points_at("Long Night");
}

#[test]
fn lists_the_map_and_the_pause_menu_keep_their_places() {
    let (mut visit, folder) = Visit::first();
    for (file, bytes) in [
        ("packs/apple/1.toml", EASY.into()),
        ("packs/berry/1.toml", EASY.into()),
        ("packs/cherry/1.toml", b"name = 3".to_vec()),
        ("replays/last.replay", recorded(&level(0), 9).encode()),
        ("replays/mine.replay", recorded(&level(2), 9).encode()),
    ] {
        fs::create_dir_all(folder.path().join(file).parent().unwrap()).unwrap();
        fs::write(folder.path().join(file), bytes).unwrap();
    }
    let third = &game::built_in().levels[2].name;
    visit.click("Replays").click(third).is_on("Watch").tap("Escape").points_at(third);
    visit.screens.refresh_lists();
    visit.points_at(third).tap("Escape").click("High scores").tap("Right Down Enter Escape");
    visit.points_at("fierce").reads("Long Night").tap("Escape").click("Play").click("Level packs");
    visit.click("cherry").is_on("ErrorScreen").tap("Escape").points_at("cherry");
    visit.click("berry").is_on("Map").tap("Escape").points_at("berry");
    visit.tap("Escape").points_at("Level packs");

    for id in ["dusk-1", "dusk-2", "dusk-3"] {
        visit.note(Record::Cleared(id.into()));
    }
    visit.click("The Sampler").tap("Left Enter Escape").click("Options").tap("Escape");
    visit.points_at("Options").click("Leave").is_on("Map").points_at(&format!("3. {third}"));
}

#[test]
fn after_leave_no_key_and_no_click_starts_the_game_again() {
    let ways: [fn(&mut Visit) -> &mut Visit; 4] = [
        |visit| visit.tap("A D A Enter"),
        |visit| visit.tap("Space"),
        |visit| visit.click("Enter"),
        |visit| visit.tap("Escape").is_on("Scores").tap("Escape"),
    ];
    for way in ways {
        let (mut visit, _folder) = Visit::first();
        visit.tap("Enter Down Enter").play_well(600, "GameOver").tap("Escape").click("Leave");
        way(visit.wait(40).is_on("GameOver").lacks("once more"))
            .is_on("Modes")
            .points_at("Long Night");
        assert_eq!(visit.progress().scores(&crate::storage::ScoreTable::LongNight).len(), 1);
    }
}
