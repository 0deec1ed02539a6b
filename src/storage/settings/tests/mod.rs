//! The operations of the options screen, and the manual.

mod file;

use super::file::{allowed, written};
use super::*;
use crate::controls::{KeyCode, PadButton};

fn row(key: &str) -> &'static Setting {
    SETTINGS.iter().find(|setting| setting.key == key).unwrap()
}

fn key(name: &str) -> Control {
    Control::Key(KeyCode::named(name).unwrap())
}

#[test]
fn numbers_stop_at_their_ends() {
    let mut settings = Settings::default();
    settings.step(row("game_speed"), Direction::Right);
    assert_eq!(settings.game_speed, 100);
    (0..30).for_each(|_| settings.step(row("game_speed"), Direction::Left));
    assert_eq!(settings.show(row("game_speed")), "50%");
}

#[test]
fn choices_go_round_under_their_own_names() {
    let mut settings = Settings::default();
    for _ in 0..3 {
        settings.step(row("video"), Direction::Left);
        settings.step(row("difficulty"), Direction::Right);
        assert_eq!(settings.show(row("video")), format!("{:?}", settings.video).to_lowercase());
        assert_eq!(
            settings.show(row("difficulty")),
            format!("{:?}", settings.difficulty).to_lowercase()
        );
    }
    assert_eq!(settings, Settings::default());
}

#[test]
fn a_key_serves_alone_and_in_a_pair() {
    let actions: Vec<_> = Settings::default().actions(key("A")).collect();
    assert_eq!(
        actions,
        [(ControlScheme::Solo, InputAction::Left), (ControlScheme::Player1, InputAction::Left)]
    );
}

#[test]
fn rebinding_takes_the_key_only_from_actions_in_use_at_the_same_time() {
    let mut settings = Settings::default();
    assert!(settings.rebind(row("solo_tug"), key("W")));
    assert_eq!(settings.show(row("solo_tug")), "W");
    assert_eq!(settings.show(row("solo_throw")), "Space, Up");
    assert_eq!(settings.show(row("player1_throw")), "W");
}

#[test]
fn taking_an_actions_only_button_swaps_the_two_and_reset_swaps_them_back() {
    let mut settings = Settings::default();
    assert!(settings.rebind(row("pad_throw"), Control::Pad(PadButton::B)));
    assert!(
        settings.bound(ControlScheme::Pad, InputAction::Tug).contains(Control::Pad(PadButton::A))
    );
    settings.reset(row("pad_throw"));
    assert_eq!(settings, Settings::default());
}

#[test]
fn a_binding_that_does_not_fit_or_would_leave_an_action_with_nothing_is_refused() {
    let mut settings = Settings::default();
    assert!(!settings.rebind(row("pad_throw"), key("Z")));
    assert!(!settings.bind_also(row("solo_throw"), key("M")));
    assert_eq!(settings, Settings::default());
}

#[test]
fn no_binding_takes_a_key_from_the_menus_or_escape_from_the_pause() {
    let mut settings = Settings::default();
    assert!(!settings.rebind(row("key_full_screen"), key("Enter")));
    assert!(!settings.rebind(row("player2_tug"), key("M")), "mute would be left with Down");
    assert!(settings.rebind(row("key_pause"), key("Down")));
    assert_eq!(settings.actions(key("Escape")).count(), 0);
    assert_eq!(settings.show(row("player2_tug")), "P");
}

#[test]
fn a_fifth_key_pushes_out_the_oldest() {
    let mut settings = Settings::default();
    assert!(settings.bind_also(row("solo_throw"), key("Z")));
    assert!(settings.bind_also(row("solo_throw"), key("X")));
    assert_eq!(settings.show(row("solo_throw")), "X, Z, Space, Up");
}

#[test]
fn the_manual_lists_every_setting_and_every_name() {
    let manual = include_str!("../../../../design/settings.md");
    let line = |setting: &Setting| {
        let Setting { key, group, label, help, kind, .. } = setting;
        let default = written(&Settings::default(), setting);
        format!("| `{key}` | {group}: {label} | {} | `{default}` | {help} |\n", allowed(*kind))
    };
    let table: String = SETTINGS.iter().map(line).collect();
    assert!(
        manual.contains(&format!("---|\n{table}\n")),
        "design/settings.md should hold:\n{table}"
    );
    let flowed = manual.replace('\n', " ");
    for names in
        [ControlScheme::Shared, ControlScheme::Pad].map(|scheme| scheme.control_names().join(" "))
    {
        assert!(flowed.contains(&names), "design/settings.md should hold:\n{names}");
    }
}
