//! Each screen against its picture in `tests/golden`, at one pixel a stitch.
//!
//! `MOTHLOOM_REFRESH=1 cargo test --lib golden` takes the pictures again.

use std::io::Cursor;
use std::{env, fs};

use super::files::level_called;
use super::memory_host::MemoryHost;
use super::*;
use crate::screens::WatchedFiles;
use crate::storage::{Best, Difficulty};
use crate::view::Renderer;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

impl Visit {
    /// Waits for `screen` to be drawn in, and compares it with the picture that has its name.
    #[track_caller]
    fn matches(&mut self, screen: &str) -> &mut Self {
        let visuals = self.is_on(screen).wait(45).is_on(screen).screens.context().visuals();
        let canvas = self.screens.draw();
        let mut picture = Picture::new(canvas.width() as u32, canvas.height() as u32);
        Renderer::default().render(canvas, visuals, picture.pixels());
        let (png, golden) = (picture.png().unwrap(), golden_file(screen));
        if fs::read(&golden).is_ok_and(|golden| pixels(&golden) == pixels(&png)) {
            return self;
        }
        let refresh = env::var_os("MOTHLOOM_REFRESH").is_some();
        let new = Path::new(ROOT).join("target/golden").join(golden.file_name().unwrap());
        let path = if refresh { &golden } else { &new };
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, png).unwrap();
        assert!(
            refresh,
            "{} is not {}. If it is right, run: MOTHLOOM_REFRESH=1 cargo test --lib golden",
            new.display(),
            golden.display()
        );
        self
    }
}

fn golden_file(screen: &str) -> std::path::PathBuf {
    Path::new(ROOT).join(format!("tests/golden/{screen}.png"))
}

/// Pixels are compared, and not files, so that another release of the encoder changes nothing.
fn pixels(png: &[u8]) -> (u32, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width, pixels)
}

fn first_visit() -> Visit {
    MemoryHost::default().visit()
}

#[test]
fn the_title_its_menus_and_the_demo() {
    let mut visit = first_visit();
    visit.wait(60).matches("Title").tap("Enter").matches("Modes").tap("Escape");
    visit.click("Options").click("Keys alone").tap("Down").matches("Options");
    visit.click("Throw").matches("Rebind").tap("Escape Escape Escape");
    visit.wait_for("Demo").wait(300).matches("Demo");
}

#[test]
fn a_game_and_what_it_leaves() {
    let mut visit = first_visit();
    visit.tap("Enter Enter").wait(120).matches("Play").tap("Escape").matches("Pause");
    visit.tap("F1").matches("InspectorScreen").tap("F1 Escape");
    visit.play_well_until("LevelCleared").matches("LevelCleared");
    visit.tap("Escape").click("Leave").wait(40).tap("A D A").matches("GameOver");
    visit.tap("Escape").matches("Scores").tap("Enter").matches("Bests").tap("Escape Escape");
    visit.wait(40).matches("Map").tap("Escape Escape");
    visit.click("Replays").matches("Replays").click("Last game").wait(400).matches("Watch");
    visit.tap("Escape Escape").click("Guide").wait(100).matches("Guide");
}

#[test]
fn the_puzzles_and_todays_cloth() {
    let mut visit = first_visit();
    visit.tap("Enter").click("Puzzles").matches("Puzzles").tap("Enter").hold("Left", 200);
    visit.spend_throws().matches("PuzzleResult").tap("Escape Escape");
    visit.click("Today's Cloth").tap("Enter").play_well(900, "GameOver").tap("Escape");
    visit.click("Leave").wait(40).tap("Enter").matches("Today");
}

#[test]
fn the_offer_of_help() {
    let (mut visit, _folder) = Visit::in_pack(&[super::help::DOOMED]);
    visit.lose(3).tap("Enter").wait(40).matches("HelpOffer");
}

#[test]
fn the_ending() {
    let mut visit = first_visit();
    let context = visit.screens.context_mut();
    context.store.settings.difficulty = Difficulty::Gentle;
    for index in 0..game::built_in().levels.len() - 1 {
        let result = Best { score: 4810, ticks: 3120, ..Default::default() };
        context.store.record_clear(context.options.category(index, Difficulty::Gentle), result);
    }
    visit.tap("Enter Enter Enter").play_well_until("Ending").wait(400).matches("Ending");
}

#[test]
fn packs_and_their_faults() {
    let (mut visit, folder) = Visit::first();
    for pack in ["homespun", "meadow"] {
        let pack = folder.path().join("packs").join(pack);
        fs::create_dir_all(&pack).unwrap();
        fs::write(pack.join("one.toml"), level_called("Attic")).unwrap();
    }
    visit.tap("Enter").click("Level packs").matches("Packs");

    let file = folder.path().join("mine.toml");
    fs::write(&file, level_called("Mine") + "sway = \"riple\"\n").unwrap();
    let files = WatchedFiles::level(&file, None, 0);
    Visit::to(StartScreen::Files(files), folder.path()).matches("ErrorScreen");
}

#[test]
fn the_way_to_a_friend() {
    let mut party = super::friends::Party::of(3);
    party.0[0].click("Play with a friend").matches("Friends").tap("Enter").matches("Lobby");
    party.0[1].click("Play with a friend").click("Join a friend").tap("K T X").matches("JoinRoom");
    party.0[1].tap("P M R Enter");
    party.until_on("Play").wait(300).0[2].join();
    party.wait(60).0[2].matches("Spectate");
}

#[test]
fn no_screen_is_left_out() {
    for screen in crate::screens::underside::screens() {
        let call = format!(".matches(\"{screen}\")");
        assert!(include_str!("golden.rs").contains(&call), "{screen} has no golden picture");
    }
}
