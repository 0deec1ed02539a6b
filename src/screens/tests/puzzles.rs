//! Puzzles: which are open, undo and retry, and what is kept.

use super::memory_host::MemoryHost;
use super::*;
use crate::bots::solver;
use crate::controls::PadButton;
use crate::screens::input::TouchButton;
use crate::screens::puzzle_pages::{self, Standing};
use crate::screens::{GameChoice, MouseButton};
use crate::storage::ReplaySlot;

/// Two moths, one above the other, over where the shuttle starts.
const PUZZLE: &str = "name = 'Pair'\nthrows = 3\nquilts = 0\n[[cast]]\nmoths = \"D\\nD\"\n";

impl Visit {
    fn throws_left(&mut self) -> u32 {
        self.game().world().throws_left().unwrap()
    }

    /// Throws, and waits for the needle to come home.
    fn throw(&mut self) -> &mut Self {
        self.tap("Space").wait(1);
        (0..600).find(|_| self.wait(1).screens.context().session.are_needles_home()).unwrap();
        self
    }

    pub(super) fn spend_throws(&mut self) -> &mut Self {
        (0..self.throws_left())
            .fold(self, |visit, _| visit.throw())
            .wait_for("PuzzleResult")
            .wait(20)
    }

    /// Presses the keys that the solver finds for the puzzle in play.
    fn solve(&mut self) -> &mut Self {
        let solution =
            solver::solve(self.screens.context().session.setup(), Default::default(), &|_| {});
        self.screens.context_mut().retry();
        solution.unwrap().inputs.iter().for_each(|input| self.hold_for_a_tick(input.0[0]));
        self.wait_for("PuzzleResult").wait(20)
    }
}

fn in_puzzle(levels: &[&str]) -> (Visit, tempfile::TempDir) {
    let (mut visit, folder) = Visit::in_pack(levels);
    visit.tap("Enter").wait(200);
    (visit, folder)
}

#[test]
fn a_tug_at_home_undoes_one_throw_on_every_device_and_one_in_flight_does_not() {
    let tugs = [
        key("Down"),
        RawInput::Button(0, PadButton::B),
        RawInput::Mouse(MouseButton::Right),
        RawInput::Touch(0, TouchButton::B),
    ];
    for tug in tugs {
        let (mut visit, _folder) = in_puzzle(&[PUZZLE]);
        let first = visit.press(tug).game().full_checksum();
        let second = visit.throw().hold("Left", 30).game().full_checksum();
        visit.tap("Space").wait(5).send(InputEvent::Pressed(tug)).wait(200);
        assert_eq!(visit.look("puzzle-undo").reads("undo").throws_left(), 1, "it was only held");
        for before in [second, first, first] {
            visit.send(InputEvent::Released(tug)).send(InputEvent::Pressed(tug));
            assert_eq!(visit.game().full_checksum(), before);
        }
        assert_eq!(visit.screens.context_mut().session.allocations_in(600), 0);
    }
}

#[test]
fn an_undone_throw_that_was_pressed_early_is_not_made_again() {
    let (mut visit, _folder) = in_puzzle(&[PUZZLE]);
    let start = visit.hold("Left", 30).game().ticks();
    let flight = visit.throw().game().ticks() - start;
    visit.tap("Down Space").wait(flight - 3).tap("Space").wait(200);
    assert_eq!(visit.throws_left(), 1);
    assert_eq!(visit.tap("Down").wait(200).throws_left(), 2);
}

#[test]
fn a_solve_after_undo_counts_and_its_replay_verifies() {
    let (mut visit, folder) = in_puzzle(&[PUZZLE, PUZZLE]);
    visit.hold("Left", 30).spend_throws().look("puzzle-spent").reads("No throws left");
    assert_eq!(visit.tap("Down").is_on("Play").throws_left(), 1);
    assert_eq!(
        visit.tap("Escape").look("pause-puzzle").click("Undo the last throw").throws_left(),
        2
    );
    visit.tap("Down").hold("Right", 30).throw().throw().tap("Down").wait_for("LevelCleared");
    visit
        .look("puzzle-in-pack")
        .reads("All down in 2 throws.")
        .tap("Escape")
        .click("Leave")
        .is_on("Map");

    let store = open_store(Some(folder.path()));
    let progress = store.progress();
    assert_eq!(
        (
            progress.fewest_throws("mine/1"),
            progress.tables().count(),
            progress.categories().count()
        ),
        (Some(2), 0, 0)
    );
    assert_eq!(store.replay_in(&ReplaySlot::Last).unwrap().verify().map(|it| it.throws), Ok(2));
}

#[test]
fn retry_is_instant_from_anywhere_keeps_a_packs_score_and_never_brings_help() {
    let (mut visit, _folder) = in_puzzle(&[EASY, PUZZLE]);
    let began = visit.throw().wait_for("LevelCleared").wait_for("Play").game().summary();
    let ways: [fn(&mut Visit) -> &mut Visit; 6] = [
        |visit| visit.tap("Space").wait(9).tap("R"),
        |visit| visit.throw().tap("Escape").click("Start again").wait(1),
        |visit| visit.spend_throws().tap("Enter"),
        |visit| visit.spend_throws().tap("R"),
        |visit| visit.spend_throws().press(RawInput::Touch(0, TouchButton::A)),
        |visit| visit.spend_throws().click("Try again").wait(1),
    ];
    for retry in ways {
        let now = retry(visit.wait(200).hold("Left", 30)).is_on("Play").game().summary();
        assert_eq!(
            (now.ticks, now.score, now.throws),
            (began.ticks + 1, began.score, began.throws)
        );
    }
    visit
        .wait(200)
        .hold("Left", 30)
        .spend_throws()
        .tap("Escape")
        .wait(40)
        .reads("1st place!")
        .tap("Enter")
        .is_on("Map");
}

#[test]
fn the_hanging_stays_in_view_when_the_throws_are_spent() {
    let (mut visit, _folder) = in_puzzle(&[PUZZLE]);
    visit.hold("Left", 30).spend_throws();
    let mut field = Canvas::default();
    visit.screens.context().draw_game(&mut field);
    let canvas = visit.screens.draw();
    assert!(
        stitches(Area::new(0, 0, 320, 150))
            .all(|at| canvas.get(at.x, at.y) == field.get(at.x, at.y))
    );
}

#[test]
fn automatic_throwing_is_off() {
    let (mut visit, _folder) = Visit::in_pack(&[PUZZLE]);
    visit.screens.context_mut().store.settings.auto_throw = true;
    assert_eq!(visit.tap("Enter").wait(400).throws_left(), 3);
    assert_eq!(visit.throw().wait(200).throws_left(), 2);
}

#[test]
fn three_unsolved_puzzles_are_open_on_the_pages_that_medals_have_unlocked() {
    let mut visit = MemoryHost::default().visit();
    let open = |visit: &mut Visit| {
        let standings = (1..).zip(puzzle_pages::standings(visit.progress()));
        Vec::from_iter(standings.filter(|it| it.1 == Standing::Open).map(|it| it.0))
    };
    let solve =
        |visit: &mut Visit, number| _ = visit.note(Record::Solved(format!("puzzle-{number}"), 1));
    assert_eq!(open(&mut visit), [1, 2, 3]);
    (2..=7).for_each(|number| solve(&mut visit, number));
    assert_eq!(open(visit.with_medals(2)), [1, 8]);
    assert_eq!(open(visit.with_medals(3)), [1, 8, 9]);
    (8..=16).for_each(|number| solve(&mut visit, number));
    assert_eq!(open(visit.with_medals(8)), [1]);
    assert_eq!(open(visit.with_medals(9)), [1, 17, 18]);
}

#[test]
fn every_puzzles_name_and_idea_show_whole_beside_a_picture_of_its_own() {
    let mut visit = MemoryHost::default().visit();
    puzzle_pages::all().iter().for_each(|it| _ = visit.note(Record::Solved(it.id.clone(), 1)));
    visit.tap("Enter").click("Puzzles").wait(40);
    let mut pictures: Vec<Vec<Colour>> = Vec::new();
    for (number, level) in (1..).zip(puzzle_pages::all()) {
        let canvas = visit
            .reads(&level.name)
            .reads(&format!("No. {number}:"))
            .reads(&level.idea)
            .screens
            .draw();
        let picture = stitches(Area::new(0, 0, 150, 68))
            .map(|at| canvas.get(at.x + 150, at.y + 51))
            .collect();
        assert!(!pictures.contains(&picture), "{}", level.id);
        pictures.push(picture);
        visit.look(&level.id);
        visit.tap(if number % 8 == 0 { "Down Right" } else { "Down" });
    }
    assert_eq!(pictures.len(), 24);
}

#[test]
fn a_solved_puzzle_is_kept_and_leads_to_the_next_however_it_was_opened() {
    let folder = tempfile::tempdir().unwrap();
    let choice = GameChoice { level: Some(Path::new("puzzle-3")), ..GameChoice::default() };
    let setup = choice.setup(&Desktop, game::built_in(), 5).unwrap();
    let mut visit = Visit::to(StartScreen::Game(setup), folder.path());
    let throws = visit.solve().look("puzzle-solved").lacks("initials").game().summary().throws;
    assert_eq!(open_store(Some(folder.path())).progress().fewest_throws("puzzle-3"), Some(throws));
    assert_eq!(visit.reads("Next puzzle").tap("Enter").game().summary().level, "puzzle-4");
    visit
        .tap("Escape")
        .click("Leave")
        .is_on("Puzzles")
        .points_at(&puzzle_pages::all()[3].name)
        .look("puzzles");
    visit
        .tap("Down Enter")
        .is_on("Puzzles")
        .tap("Up Up")
        .reads("solved in")
        .tap("Up Enter")
        .solve();
    assert_eq!(visit.tap("Enter").game().summary().level, "puzzle-4");
    assert_eq!((visit.progress().tables().count(), visit.progress().categories().count()), (0, 0));
}

#[test]
fn after_the_last_open_puzzle_it_says_what_the_next_page_needs() {
    let mut visit = MemoryHost::default().visit();
    (2..=8).for_each(|number| _ = visit.note(Record::Solved(format!("puzzle-{number}"), 1)));
    visit
        .tap("Enter")
        .click("Puzzles")
        .tap("Enter")
        .solve()
        .look("puzzle-last")
        .lacks("Next puzzle");
    visit.reads("Needs 3 medals from the Sampler. You have 0.").tap("Enter").is_on("Puzzles");
}
