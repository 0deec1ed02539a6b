//! Finding one's way about.

use super::*;
use crate::controls::PadButton;
use crate::screens::Axis;
use crate::storage::Platform;
use crate::storage::SETTINGS;

#[test]
fn on_a_first_launch_enter_twice_is_in_play() {
    let (mut visit, _folder) = Visit::first();
    visit.wait(60).look("title").tap("Enter").look("modes").reads("Long Night");
    visit.tap("Enter").is_on("Play").wait(120).look("play");
    assert_eq!(visit.screens.context().session.level().id, "dusk-1");
}

#[test]
fn the_title_stitches_itself_in() {
    let (mut visit, _folder) = Visit::first();
    let drawn = [0, 40, 60].map(|ticks| {
        let canvas = visit.wait(ticks).screens.draw();
        stitches(Area::new(0, 0, 320, 56))
            .filter(|at| canvas.get(at.x, at.y) == Colour::Cream)
            .count()
    });
    assert!(drawn[0] + 200 < drawn[1] && drawn[1] + 200 < drawn[2], "{drawn:?}");
}

#[test]
fn the_titles_tune_begins_one_beat_after_it_opens() {
    let (mut visit, _folder) = Visit::first();
    let _mixer = visit.screens.engine().connect(48_000);
    assert_eq!((1..200).find(|_| !visit.wait(1).screens.engine().is_silent()), Some(52));
}

#[test]
fn one_screen_is_wiped_from_the_next() {
    let (mut visit, _folder) = Visit::first();
    visit.wait(100).reads("High scores").tap("Enter").is_on("Modes").reads("High scores");
    assert!(visit.wait(20).find("High scores").is_none());
}

#[test]
fn left_alone_the_title_shows_a_bot_that_leaves_nothing_behind() {
    let (mut visit, folder) = Visit::first();
    visit.wait_for("Demo").wait(600).look("demo").reads("A bot is weaving.");
    assert!(visit.game().summary().score > 0);
    visit.wait_for("Title").wait_for("Demo").tap("X").is_on("Title");
    visit.wait_for("Demo").tap("Enter").is_on("Modes").screens.close();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn the_mouse_works_the_menus() {
    let (mut visit, _folder) = Visit::first();
    visit.click("Options").click("Picture").click("Shake");
    assert!(!visit.screens.context().visuals().shake);
    visit.click("back").is_on("Title").click("Play").click("Long Night").is_on("Play");
    visit.tap("Escape").click("Leave").click("back").click("Quit");
    assert!(visit.screens.has_quit());
}

#[test]
fn a_pad_works_the_menus_and_the_prompts_follow_it() {
    let (mut visit, _folder) = Visit::first();
    let [a, b, down] =
        [PadButton::A, PadButton::B, PadButton::DOWN].map(|it| RawInput::Button(0, it));
    visit.press(down).press(down).press(a).is_on("Scores").look("scores-empty").reads("B back");
    visit.press(b).is_on("Title").tap("Enter").wait(40).reads("Esc back");
}

#[test]
fn a_stick_and_the_wheel_move_through_a_menu() {
    let (mut visit, _folder) = Visit::first();
    for percent in [80, 90, 0, 80, 0] {
        visit.send(InputEvent::StickMoved { port: 0, axis: Axis::Vertical, percent }).wait(1);
    }
    visit.send(InputEvent::Scrolled(-1)).tap("Enter").is_on("Replays");
}

#[test]
fn a_held_key_goes_on_stepping() {
    let (mut visit, _folder) = Visit::first();
    visit.click("Options").tap("Enter").send(InputEvent::Pressed(key("Left"))).wait(200);
    assert_eq!(visit.screens.settings().music_volume, 0);
}

#[test]
fn the_options_show_every_setting_whole_with_its_help() {
    let (mut visit, _folder) = Visit::first();
    visit.click("Options").wait(40);
    for (number, page) in SETTINGS.chunk_by(|a, b| a.group == b.group).enumerate() {
        visit.reads(page[0].group).tap("Enter").look(&format!("options-{number}"));
        for setting in page.iter().filter(|it| it.applies_on(Platform::Desktop)) {
            visit.reads(setting.label).reads(setting.help).tap("Down");
        }
        visit.tap("Escape Down");
    }
}

#[test]
fn a_rebound_key_plays_is_prompted_and_is_remembered() {
    let (mut visit, folder) = Visit::first();
    visit.click("Options").click("Keys alone").click("Throw").is_on("Rebind").look("rebind");
    visit.tap("M").is_on("Options").tap("Enter J").is_on("Options");

    let mut visit = Visit::to(StartScreen::Game(level(0)), folder.path());
    assert!(!visit.screens.settings().mute, "M was being bound, not muting");
    assert!(!visit.send(InputEvent::Pressed(key("Space"))).next_buttons()[0].throw);
    assert!(visit.send(InputEvent::Pressed(key("J"))).next_buttons()[0].throw);
    visit.tap("Escape").wait(40).reads("J throw");
}

#[test]
fn a_pads_button_can_be_rebound_and_escape_changes_nothing() {
    let (mut visit, _folder) = Visit::first();
    let x = RawInput::Button(0, PadButton::named("X").unwrap());
    visit.click("Options").tap("Up Enter Down Down Enter Escape").is_on("Options");
    assert_eq!(*visit.screens.settings(), Default::default());
    visit.tap("Enter").press(x).tap("Escape Escape").click("Play").tap("Enter");
    assert!(visit.send(InputEvent::Pressed(x)).next_buttons()[0].throw);
}

#[test]
fn the_shortcuts_work_in_play() {
    let (mut visit, folder) = Visit::first();
    visit.tap("Enter Enter M F11").wait(30).is_on("Play").reads("Sound off");
    assert!(visit.screens.settings().mute && visit.screens.settings().full_screen);
    visit.chord("LeftAlt Enter").tap("F12");
    assert!(!visit.screens.settings().full_screen);
    let picture = std::fs::read(folder.path().join("pictures/mothloom-0001.png")).unwrap();
    assert!(picture.starts_with(b"\x89PNG"));
}

#[test]
fn every_mode_takes_the_difficulty_and_two_ships() {
    for mode in ["The Sampler", "Long Night", "Today's Cloth", "Practice"] {
        let (mut visit, _folder) = Visit::first();
        visit.tap("Enter").click("Difficulty").look("modes-difficulty");
        visit.click("Shuttles").look("modes-shuttles").click(mode).tap("Enter").is_on("Play");
        let setup = visit.screens.context().session.setup();
        assert_eq!((setup.difficulty, setup.players), (game::Difficulty::Fierce, 2));
        assert_eq!(setup.practice, mode == "Practice");
    }
}
