//! What the game is told, for what is pressed.

use super::*;
use crate::controls::PadButton;
use crate::screens::Axis;

fn in_play() -> (Visit, tempfile::TempDir) {
    let (mut visit, folder) = Visit::first();
    visit.tap("Enter Enter").is_on("Play");
    (visit, folder)
}

fn lean(percent: i32) -> InputEvent {
    InputEvent::StickMoved { port: 0, axis: Axis::Horizontal, percent }
}

#[test]
fn a_key_tapped_between_two_ticks_counts_once() {
    let (mut visit, _folder) = in_play();
    visit.send(InputEvent::Pressed(key("Space"))).send(InputEvent::Released(key("Space")));
    assert!(visit.next_buttons()[0].throw);
    assert!(!visit.next_buttons()[0].throw);
}

#[test]
fn of_left_and_right_the_later_wins_until_it_is_let_go() {
    let (left, right) = (
        ("Left", Buttons { left: true, ..Buttons::NONE }),
        ("D", Buttons { right: true, ..Buttons::NONE }),
    );
    for ((first, first_way), (second, second_way)) in [(left, right), (right, left)] {
        let (mut visit, _folder) = in_play();
        visit.send(InputEvent::Pressed(key(first))).wait(2).send(InputEvent::Pressed(key(second)));
        assert_eq!(visit.next_buttons()[0], second_way);
        visit.send(InputEvent::Released(key(second)));
        assert_eq!(visit.next_buttons()[0], first_way);
    }
}

#[test]
fn losing_the_focus_pauses_and_lets_go_of_the_keys() {
    let (mut visit, _folder) = in_play();
    visit.send(InputEvent::Pressed(key("Left"))).wait(3).send(InputEvent::FocusLost).is_on("Pause");
    assert_eq!(visit.tap("P").is_on("Play").next_buttons(), [Buttons::NONE; 2]);
}

#[test]
fn being_held_up_or_losing_a_pad_pauses() {
    for event in [InputEvent::Stalled, InputEvent::PadLost(0)] {
        let (mut visit, _folder) = in_play();
        visit.send(lean(100)).wait(1).send(event).is_on("Pause");
        let still_leaning = visit.tap("Escape").next_buttons()[0].right;
        assert_eq!(still_leaning, event == InputEvent::Stalled);
    }
}

#[test]
fn a_worn_stick_stands_still_within_the_dead_zone() {
    let (mut visit, _folder) = in_play();
    assert!(!visit.send(lean(20)).next_buttons()[0].right);
    assert!(visit.send(lean(-60)).next_buttons()[0].left);
    assert_eq!(visit.send(lean(-20)).next_buttons()[0], Buttons::NONE);
    visit.screens.context_mut().store.settings.dead_zone = 70;
    assert!(!visit.send(lean(60)).next_buttons()[0].right);
}

#[test]
fn enter_does_nothing_in_play() {
    let (mut visit, _folder) = in_play();
    visit.send(InputEvent::Pressed(key("Enter"))).is_on("Play");
    assert_eq!(visit.next_buttons(), [Buttons::NONE; 2]);
}

#[test]
fn the_button_that_starts_a_game_throws_no_missile() {
    let (mut visit, _folder) = Visit::first();
    let a = RawInput::Button(0, PadButton::A);
    visit.press(a).send(InputEvent::Pressed(a)).is_on("Play");
    assert!(!visit.next_buttons()[0].throw);
    assert!(
        visit.send(InputEvent::Released(a)).send(InputEvent::Pressed(a)).next_buttons()[0].throw
    );
}

#[test]
fn the_pads_back_button_tugs_and_only_start_pauses() {
    let (mut visit, _folder) = in_play();
    assert!(
        visit.send(InputEvent::Pressed(RawInput::Button(0, PadButton::B))).next_buttons()[0].tug
    );
    visit
        .press(RawInput::Button(0, PadButton::named("Start").unwrap()))
        .is_on("Pause")
        .wait(40)
        .reads("A throw");
    visit.press(RawInput::Button(0, PadButton::named("Start").unwrap())).is_on("Play");
}

#[test]
fn throwing_can_be_automatic() {
    let (mut visit, _folder) = in_play();
    visit.screens.context_mut().store.settings.auto_throw = true;
    assert!(visit.wait(300).game().summary().throws > 0);
}

#[test]
fn two_players_have_their_own_keys_and_pads() {
    let (mut visit, _folder) = Visit::first();
    visit.tap("Enter Up Right Down Enter").is_on("Play");
    visit.send(InputEvent::Pressed(key("A"))).send(InputEvent::Pressed(key("Right")));
    visit.send(InputEvent::Pressed(RawInput::Button(1, PadButton::A)));
    assert_eq!(
        visit.next_buttons(),
        [
            Buttons { left: true, ..Buttons::NONE },
            Buttons { right: true, throw: true, ..Buttons::NONE }
        ]
    );
    visit.wait(200).look("two-shuttles").tap("Escape").look("pause-for-two").reads("W/↑ throw");
}

#[test]
fn keys_go_by_position_and_are_shown_by_their_local_name() {
    let (mut visit, _folder) = Visit::first();
    let azerty = [("A", 'q'), ("W", 'z')].map(|(us, local)| (KeyCode::named(us).unwrap(), local));
    visit.screens.set_layout(azerty);
    visit.tap("Enter Up Right Down Enter").wait(20).reads("Q D / ← →");
    assert!(visit.send(InputEvent::Pressed(key("A"))).next_buttons()[0].left);
    visit.tap("Escape").wait(40).reads("Q/← left").reads("Z/↑ throw");
}

#[test]
fn a_chord_is_not_its_bare_key_and_alt_with_either_enter_is_full_screen() {
    let (mut visit, _folder) = Visit::first();
    for modifier in ["LeftCtrl", "RightCtrl", "LeftMeta", "RightMeta"] {
        for bare in ["M", "F11", "Enter", "NumEnter"] {
            visit.chord(&format!("{modifier} {bare}")).is_on("Title");
            assert_eq!(*visit.screens.settings(), Default::default(), "{modifier} {bare}");
        }
    }
    for (chord, full_screen) in [("LeftAlt NumEnter", true), ("RightAlt Enter", false)] {
        assert_eq!(visit.chord(chord).is_on("Title").screens.settings().full_screen, full_screen);
    }
    assert!(!visit.chord("LeftAlt M").screens.settings().mute);
}

#[test]
fn a_modifier_that_is_bound_to_play_makes_no_chord() {
    let (mut visit, _folder) = in_play();
    assert_eq!(visit.chord("LeftCtrl Left").next_buttons()[0], Buttons::NONE);
    visit.screens.context_mut().store.settings.solo_throw =
        key("LeftCtrl").control().into_iter().collect();
    assert!(visit.wait(1).chord("LeftCtrl Left").next_buttons()[0].left);
    assert_eq!(visit.chord("LeftCtrl LeftMeta Left").next_buttons()[0], Buttons::NONE);
}
