//! Today's Cloth: the twist, the streak, the ghost and the line to share.

use super::memory_host::MemoryHost;
use super::*;
use crate::screens::widgets::format;
use crate::storage::Difficulty;

const DAY: u64 = 24 * 60 * 60;

fn before_a_go(host: &MemoryHost) -> Visit {
    let mut visit = host.visit();
    visit.click("Play").click("Today's Cloth").is_on("Today").wait(40);
    visit
}

/// From the day's own screen, and back to it.
fn short_go(visit: &mut Visit) -> &mut Visit {
    visit
        .tap("Enter")
        .play_well(900, "GameOver")
        .tap("Escape")
        .click("Leave")
        .wait(40)
        .tap("Enter");
    visit.is_on("Today").wait(40)
}

#[test]
fn a_whole_go_shows_its_twist_and_copies_its_line() {
    let (host, twist) = (MemoryHost::default(), game::today::twist(20270131));
    let mut visit = before_a_go(&host);
    visit.look("today-before").reads(&format!("2027-01-31: {}", twist.name)).lacks("Copy");
    visit
        .tap("Enter")
        .play_well_until("GameOver")
        .look("today-over")
        .reads(twist.name)
        .reads("a streak of 1 day");
    let world = visit.game().world();
    let marks =
        String::from_iter(world.progress.wave_marks().map(|whole| if whole { '✓' } else { '×' }));
    let line = format!(
        "Mothloom 2027-01-31 {} {} {marks}",
        twist.name,
        format::score(world.tally.score())
    );
    assert!(marks.chars().count() > 2);
    assert_eq!(visit.reads(&marks).screens.take_text_to_copy(), None, "not until it is asked for");
    assert_eq!(visit.tap("Enter").is_on("Today").screens.take_text_to_copy(), Some(line.clone()));
    visit.screens.follow_copy(true);
    visit.look("today-after").reads("Copied");

    host.let_pass(3600);
    assert_eq!(before_a_go(&host).click("Copy the line").screens.take_text_to_copy(), Some(line));
}

#[test]
fn the_line_owns_up_to_easier_terms() {
    let mut visit = before_a_go(&MemoryHost::default());
    let settings = &mut visit.screens.context_mut().store.settings;
    (settings.difficulty, settings.game_speed) = (Difficulty::Gentle, 80);
    let line = short_go(&mut visit).click("Copy the line").screens.take_text_to_copy().unwrap();
    assert!(line.ends_with(" (gentle, slowed)"), "{line}");
}

#[test]
fn the_first_go_of_each_day_adds_to_the_streak_and_a_missed_day_ends_it() {
    let host = MemoryHost::default();
    let mut visit = before_a_go(&host);
    visit.tap("Enter Escape").click("Leave").wait(40).reads("no streak yet");
    short_go(short_go(&mut visit)).reads("a streak of 1 day");
    host.let_pass(DAY);
    short_go(visit.wait(1).reads("2027-02-01").reads("a streak of 1 day"))
        .reads("a streak of 2 days");
    host.let_pass(2 * DAY);

    // Yesterday's cloth can be played by its seed, but mends nothing.
    let yesterday = Setup { seed: 20270202, ..Setup::of_mode(game::built_in(), game::Mode::Today) };
    visit.tap("Enter").screens.context_mut().start_game(yesterday);
    visit.play_well(900, "GameOver").tap("Escape").click("Leave").wait(40).tap("Enter");
    short_go(visit.wait(40).reads("no streak yet")).look("today-streak").reads("a streak of 1 day");
}

#[test]
fn the_ghost_is_the_days_best_on_the_same_terms_and_says_who_is_ahead() {
    let host = MemoryHost::default();
    let mut visit = before_a_go(&host);
    let best = short_go(&mut visit).reads("Race your ghost").game().summary().score;
    let mut alone = before_a_go(&MemoryHost::default());
    let without = alone.tap("Enter").wait(545).screens.draw();
    let with = visit.tap("Enter").wait(500).look("ghost").screens.draw().clone();
    let differs = |at: &Point| with.get(at.x, at.y) != without.get(at.x, at.y);
    let is_bare = |at: Point| {
        matches!(without.get(at.x, at.y), Colour::Bare | Colour::Haze | Colour::Ink | Colour::Dim)
    };
    assert!(
        stitches(with.area()).filter(differs).filter(|at| at.y > 157).count() > 20,
        "its shuttle"
    );
    assert!(stitches(with.area()).filter(differs).all(is_bare), "it hides nothing");
    assert_eq!(visit.screens.context_mut().session.allocations_in(400), 0);
    // A cinder may be passing in front of it.
    assert!((0..9).any(|_| visit.wait(10).find(&format!("{best} behind")).is_some()));
    visit.sweep().tap("Escape").click("Leave").wait(40).reads("short of your ghost");

    let mut visit = before_a_go(&host);
    visit.tap("Enter").play_well(3000, "GameOver");
    assert!((0..9).any(|_| visit.wait(10).find("ahead").is_some()));
    visit.screens.context_mut().store.settings.difficulty = Difficulty::Fierce;
    visit.tap("Escape").click("Start again").wait(900).lacks("behind");
    host.let_pass(DAY);
    before_a_go(&host).lacks("ghost").tap("Enter").wait(900).lacks("behind");
}
