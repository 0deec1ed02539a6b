//! The Underside, worked by its keys.

use super::*;
use crate::screens::Session;

impl Visit {
    fn in_level(index: usize) -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Self::to(StartScreen::Game(level(index)), folder.path()), folder)
    }

    fn session(&self) -> &Session {
        &self.screens.context().session
    }

    /// Runs to and fro with throw held, up to `tick`.
    fn sweep_to(&mut self, tick: u32) -> &mut Self {
        while self.session().now() < tick {
            let direction = key(["Left", "Right"][self.session().now() as usize / 45 % 2]);
            self.send(InputEvent::Pressed(direction))
                .send(InputEvent::Pressed(key("Space")))
                .wait(1);
            self.send(InputEvent::Released(direction)).send(InputEvent::Released(key("Space")));
        }
        self
    }

    /// Presses and lets go with no tick of the clock between.
    fn flick(&mut self, names: &str) -> &mut Self {
        for input in names.split(' ').map(key) {
            self.send(InputEvent::Pressed(input)).send(InputEvent::Released(input));
        }
        self
    }
}

#[test]
fn being_open_on_any_page_changes_no_checksum_and_costs_no_score() {
    let ((mut plain, _a), (mut watched, _b)) = (Visit::in_level(11), Visit::in_level(11));
    watched.flick("F1").is_on("InspectorScreen");
    for tick in (1..=32).map(|turn| 15 * turn) {
        watched
            .flick("Tab RightBracket")
            .send(InputEvent::MouseMoved(Point::new(tick as i32 % 320, 100)));
        watched.sweep_to(tick).screens.draw();
        assert_eq!(watched.game().checksum(), plain.sweep_to(tick).game().checksum());
    }
    watched.flick("F1").is_on("Play");
    assert!(watched.session().replay().is_some() && !watched.session().scorecard().is_slowed());
}

#[test]
fn the_journal_is_written_only_while_it_is_open() {
    let (mut visit, _folder) = Visit::in_level(0);
    let written = |visit: &mut Visit| visit.wait(1).game().world().output.journal.entries().len();
    assert_eq!(written(&mut visit), 0);
    assert!(written(visit.flick("F1")) > 0);
    assert_eq!(written(visit.flick("Escape")), 0);
}

#[test]
fn it_pauses_steps_and_slows_and_a_slowed_score_is_marked() {
    let (mut visit, _folder) = Visit::in_level(0);
    assert_eq!(visit.wait(10).flick("F1 P").wait(100).session().now(), 10);
    assert!(!visit.screens.is_moving() && !visit.session().scorecard().is_slowed());
    assert_eq!(visit.flick("Period Period").wait(5).session().now(), 12);
    assert_eq!(visit.flick("Minus P").wait(40).session().now(), 22);
    assert!(visit.session().scorecard().is_slowed() && visit.session().replay().is_some());
    visit.flick("P F1").is_on("Pause").flick("F1").is_on("InspectorScreen").reads("paused");
}

#[test]
fn a_rewind_comes_back_to_the_same_game_swaps_and_all() {
    let (mut visit, _folder) = Visit::in_level(1);
    let (mut unswapped, _other) = Visit::in_level(1);
    visit.flick("F1 8").sweep_to(50).flick("Enter").sweep_to(400);
    let at_400 = visit.game().checksum();
    assert_ne!(at_400, unswapped.sweep_to(400).game().checksum());
    visit.sweep_to(430).flick("Enter").sweep_to(461).flick("Backspace Comma");
    assert_eq!((visit.session().now(), visit.game().checksum()), (400, at_400));
    assert!(!visit.game().world().output.journal.entries().is_empty());

    visit.flick(&["Backspace"; 9].join(" ")).flick("P").sweep_to(400);
    assert_eq!(visit.game().checksum(), unswapped.game().checksum());
}

#[test]
fn a_swap_can_be_undone_and_redone_and_a_rewind_goes_back_over_both() {
    let (mut visit, _folder) = Visit::in_level(1);
    let sway = |visit: &mut Visit| visit.game().world().board.grid().item.sway.get().name();
    let before = sway(visit.flick("F1 8 U R").sweep_to(50));
    assert!(visit.session().replay().is_some(), "with nothing to undo, nothing was changed");
    let after = sway(visit.flick("Enter").reads("undo (1)"));
    assert_ne!(after, before);
    assert_eq!(sway(visit.sweep_to(700).flick("U").reads("redo (1)")), before);
    let at_710 = visit.sweep_to(710).game().full_checksum();
    assert_eq!(sway(visit.click("redo (1)")), after);

    visit.sweep_to(770).flick("Backspace").reads("redo (1)");
    assert_eq!(visit.game().full_checksum(), at_710);
    assert_eq!(sway(visit.flick("Backspace").reads("undo (1)")), after);
    assert_eq!(sway(visit.flick("U")), before);
}

#[test]
fn a_game_with_a_swap_or_a_rewind_enters_no_score_and_keeps_no_replay() {
    for keys in ["8 Enter", "Comma"] {
        let (mut visit, folder) = Visit::in_level(0);
        assert!(visit.flick("F1").sweep_to(100).session().replay().is_some());
        visit.flick(keys).reads("enters no score");
        assert!(visit.session().replay().is_none());
        visit.screens.close();
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn a_replay_can_be_turned_over_and_a_swap_hands_it_to_the_watcher() {
    let (mut player, folder) = Visit::in_level(1);
    let (replay, end) =
        (player.sweep_to(300).session().replay().unwrap(), player.game().checksum());
    let mut visit = Visit::to(StartScreen::Replay(Box::new(replay)), folder.path());
    visit.wait(100).flick("F1").wait(100).flick("Backspace");
    assert_eq!(visit.session().now(), 140);
    assert_eq!(visit.flick("P").wait(500).game().checksum(), end);
    visit.flick("F1").is_on("Watch").flick("F1 Backspace");

    visit.flick("8 Enter P").sweep_to(300);
    assert_ne!(visit.game().checksum(), end);
    visit.flick("Backspace Backspace P");
    assert_eq!(visit.game().checksum(), player.flick("F1 Backspace Backspace").game().checksum());
    visit.flick("F1").is_on("Play");
}

#[test]
fn the_mouse_turns_pages_and_swaps_a_strategy() {
    let (mut visit, _folder) = Visit::in_level(0);
    visit.flick("F1 P").click("Strategy").click("DropBehaviour");
    visit.reads("DiveBehaviour").reads("design/patterns/strategy.md");
}

#[test]
fn the_keys_9_and_0_and_then_tab_reach_the_last_four_pages() {
    let (mut visit, _folder) = Visit::in_level(0);
    visit.flick("F1 P 9").reads("patterns/factory.md").flick("0").reads("patterns/iterator.md");
    visit.flick("Tab").reads("patterns/proxy.md").flick("Tab").reads("patterns/singleton.md");
    visit.flick("N").reads("There is no tick to wait for.").reads("paused");
    visit.flick("Tab").reads("patterns/composite.md").lacks("There is no tick");
}

#[test]
fn every_tab_is_whole_and_can_be_clicked_in_both_layouts() {
    let titles = "Composite Visitor Command State Observer Pool Flyweight Strategy \
                  Factory Iterator Proxy Singleton";
    for size in [(1280, 720), (1170, 1800)] {
        let (mut visit, _folder) = Visit::in_level(0);
        visit.screens.set_display_size(size);
        // The Pool page's words name no other pattern, so only a tab can be found.
        for (title, module) in titles.split(' ').zip(crate::underside::page_names()) {
            let is_pool = title == "Pool";
            visit.flick("F1 P").flick(if is_pool { "1" } else { "6" }).click(title).flick("P F1");
            assert_eq!(
                crate::underside::page_names()[visit.screens.context().inspector_page],
                module
            );
        }
    }
}

#[test]
fn the_factory_page_makes_the_next_name_and_the_game_uses_it() {
    let (mut visit, _folder) = Visit::in_level(0);
    let sway = |visit: &mut Visit| visit.game().world().board.grid().item.sway.get().name();
    assert_eq!(sway(visit.flick("F1 P 9").lacks("since tick 0")), "PendulumSway");
    assert_eq!(sway(visit.flick("Enter").reads("since tick 0")), "RippleSway");
    assert_eq!(sway(visit.click("swaps in the next")), "ScissorsSway");
    visit.flick("P").wait(120).look("underside-factory");
}

#[test]
fn the_iterator_page_ends_each_walk_with_none() {
    let (mut visit, _folder) = Visit::in_level(0);
    // The third walk is of the moths. There are eighteen, and a call is shown for twenty ticks.
    visit.flick("F1 0 RightBracket RightBracket").wait(359).reads("call 18 of next()");
    visit
        .lacks("None")
        .wait(1)
        .reads("None: the walk is over")
        .wait(120)
        .look("underside-iterator");
}

#[test]
fn the_proxy_page_shows_moths_turned_away_until_they_come_down() {
    let (mut visit, _folder) = Visit::in_level(11);
    visit.flick("F1 0 Tab").wait(120).reads("0 turned away").look("underside-proxy");
    visit.flick("Backspace Backspace Backspace").reads("No thread is in sight");
    visit.flick(&["Period"; 6].join(" ")).reads("off the picture").reads("4 turned away");
    visit.flick("P").wait(120).reads("adds the place");
}

#[test]
fn the_singleton_page_asks_for_the_chosen_tune_and_shows_where_the_one_copy_is() {
    let (mut visit, _folder) = Visit::in_level(0);
    visit.flick("F1 0 Tab Tab").wait(1).reads("Choose a tune").flick("RightBracket");
    visit.reads("every time").look("underside-singleton");
    let (name, is_read) = crate::content::tune::built_in_if_made().unwrap()[0];
    assert!(is_read);
    visit.reads(&format!("{:p}", crate::content::tune::named(name, &[]).unwrap()));
}

#[test]
fn it_opens_on_no_menu() {
    let (mut visit, _folder) = Visit::first();
    visit.tap("F1").is_on("Title");
}

#[test]
fn the_state_page_knows_every_screen() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens");
    let list = |folder| std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    let files = [folder.join("friends"), folder].into_iter().flat_map(list);
    let source: String = files.filter_map(|path| std::fs::read_to_string(path).ok()).collect();
    let declared = source.lines().filter_map(|line| line.strip_prefix("impl GameState for "));
    let mut declared: Vec<_> = declared.map(|name| name.trim_end_matches(" {")).collect();
    let mut known = crate::screens::underside::screens();
    declared.sort_unstable();
    known.sort_unstable();
    assert_eq!(declared, known);
}
