//! The mouse and the touch screen, which give the game the same buttons as keys do.

use super::memory_host::MemoryHost;
use super::*;
use crate::game::field::fine;
use crate::screens::input::TouchButton;
use crate::screens::{InputEvent::*, MouseButton};
use crate::storage::ScoreTable;

fn in_play(players: usize) -> Visit {
    Visit::with(no_store(), StartScreen::Game(Setup { players, practice: true, ..level(0) }))
}

fn over(x: i32) -> Point {
    Point::new(x, 100)
}

fn slid(stitches: i32) -> InputEvent {
    Slid { player: 0, by: fine(stitches) }
}

fn touch(button: TouchButton) -> RawInput {
    RawInput::Touch(0, button)
}

impl Visit {
    fn ship(&mut self, player: usize) -> i32 {
        self.game().world().ships[player].nose().x
    }
}

#[test]
fn the_mouse_and_a_finger_run_as_fast_as_a_key_and_stop_where_they_were_sent() {
    for distance in [-140, -57, -3, 2, 19, 88] {
        for event in [MouseMoved(over(160 + distance)), slid(distance)] {
            let (mut visit, mut by_key) = (in_play(1), in_play(1));
            visit.send(event);
            by_key.send(Pressed(key(if distance < 0 { "Left" } else { "Right" })));
            while visit.next_buttons()[0] != Buttons::NONE {
                assert_eq!(visit.game().checksum(), by_key.wait(1).game().checksum());
            }
            assert!((visit.ship(0) - fine(160 + distance)).abs() < fine(2), "{event:?}");
            assert!((0..30).all(|_| visit.next_buttons()[0] == Buttons::NONE), "it trembles");
        }
    }
}

#[test]
fn a_finger_that_outran_the_ship_turns_it_round_at_once_but_not_by_trembling() {
    let mut visit = in_play(1);
    visit.send(slid(120)).wait(5);
    for tremble in [-2, 1, -2, -2, 1] {
        assert!(visit.send(slid(tremble)).next_buttons()[0].right);
    }
    assert!(visit.send(slid(-4)).send(slid(-4)).next_buttons()[0].left);
}

#[test]
fn sliding_past_a_wall_leaves_nothing_to_slide_back() {
    let mut visit = in_play(1);
    let at_wall = visit.send(slid(900)).wait(70).ship(0);
    assert!((at_wall - visit.send(slid(-11)).wait(10).ship(0) - fine(11)).abs() < fine(2));
}

#[test]
fn lifting_the_finger_losing_the_focus_or_pausing_ends_the_run() {
    for event in [SlideEnded(0), FocusLost, Pressed(touch(TouchButton::Pause))] {
        let mut visit = in_play(1);
        visit.send(slid(120)).wait(2).send(event);
        if event != SlideEnded(0) {
            visit.is_on("Pause").send(slid(50)).press(touch(TouchButton::A));
        }
        assert_eq!(visit.is_on("Play").next_buttons()[0], Buttons::NONE, "{event:?}");
    }
}

#[test]
fn the_mouses_buttons_throw_tug_and_pause_and_the_click_that_resumes_does_not_throw() {
    let mut visit = in_play(1);
    assert!(visit.send(Clicked(over(160))).wait(5).next_buttons()[0].throw);
    visit.send(Released(RawInput::Mouse(MouseButton::Left)));
    let buttons = visit.send(Pressed(RawInput::Mouse(MouseButton::Right))).next_buttons()[0];
    assert_eq!(buttons, Buttons { tug: true, ..Buttons::NONE });
    visit
        .press(RawInput::Mouse(MouseButton::Middle))
        .is_on("Pause")
        .wait(40)
        .reads("The mouse moves");
    assert!(!visit.click("Carry on").is_on("Play").next_buttons()[0].throw);
}

#[test]
fn once_keys_have_steered_a_knock_of_the_mouse_moves_nothing_until_it_is_clicked() {
    let mut visit = in_play(1);
    visit.send(MouseMoved(over(300))).tap("Left");
    assert_eq!(visit.send(MouseMoved(over(290))).next_buttons()[0], Buttons::NONE);
    assert!(visit.send(Clicked(over(290))).next_buttons()[0].right);
}

#[test]
fn of_two_ships_the_mouse_has_the_second_and_each_finger_its_own() {
    let mut visit = in_play(2);
    let [first, second] = visit.send(Pressed(key("A"))).send(Clicked(over(300))).next_buttons();
    assert_eq!(first, Buttons { left: true, ..Buttons::NONE });
    assert_eq!(second, Buttons { right: true, throw: true, ..Buttons::NONE });

    let mut visit = in_play(2);
    visit.send(slid(40)).send(Slid { player: 1, by: fine(-40) });
    let [first, second] = visit.send(Pressed(RawInput::Touch(1, TouchButton::A))).next_buttons();
    assert_eq!(first, Buttons { right: true, ..Buttons::NONE });
    assert_eq!(second, Buttons { left: true, throw: true, ..Buttons::NONE });
}

#[test]
fn initials_are_entered_with_the_cross_or_by_tapping_them() {
    let mut visit = MemoryHost::default().visit();
    visit.tap("Enter Enter").play_well(400, "GameOver").tap("Escape");
    visit.click("Leave").is_on("GameOver").wait(40).send(Touched).reads("Choose your initials");
    visit.press(touch(TouchButton::Up)).press(touch(TouchButton::Up));
    // The last letter is chosen, and then stepped down twice and up once.
    let row = visit.find("Choose your initials").unwrap().y;
    for y in [3, 8, 8, -3] {
        visit.send(Clicked(Point::new(266, row + y)));
    }
    visit.press(touch(TouchButton::B)).is_on("Scores");
    let progress = visit.screens.context().store.progress();
    assert_eq!(progress.scores(&ScoreTable::Sampler)[0].initials, "B-9");
}

#[test]
fn upright_the_underside_is_a_column_whose_buttons_can_be_tapped() {
    let mut visit = in_play(1);
    visit.screens.set_display_size((1170, 1800));
    visit.wait(100).send(Touched).send(Shortcut(crate::controls::InputAction::Underside));
    assert!(visit.screens.draw().height() > visit.screens.draw().width());
    let now = visit.click("pause").game().ticks();
    assert_eq!(visit.click("step back").game().ticks(), now - 1);
    visit.click("Strategy").click("PendulumSway").reads("undo (1)").look("underside-upright");
    visit.click("turn back").is_on("Pause");
}
