//! What needs no browser. The rest is tested in real ones, by `scripts/test-web`.

use std::time::Duration;

use super::frame_clock::FrameClock;
use super::keyboard;
use super::link::Link;
use super::pads::PadState;
use crate::controls::{KeyCode, PadButton};
use crate::game::{Difficulty, Mode, Setup};
use crate::platform::clock::Due;
use crate::platform::desktop::Desktop;
use crate::screens::{Axis, InputEvent, RawInput, StartScreen};
use crate::storage::Store;
use crate::underside::page_names;

fn parse(query: &str) -> Result<Link<'_>, String> {
    Link::parse(query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, ""))))
}

/// The game that a link opens, or `None` for the title.
fn game_of(query: &str) -> Result<Option<Setup>, String> {
    let (_, start) = parse(query)?
        .start(&mut Store::open(Box::new(Desktop), None), Some("ws://pc:1/".into()))?;
    Ok(if let StartScreen::Game(setup) = start { Some(setup) } else { None })
}

#[test]
fn a_link_chooses_a_game_as_the_command_line_does() {
    let setup = game_of("level=Dusk-3&seed=7&DIFFICULTY=Fierce&players=2&cast=2&practice")
        .unwrap()
        .unwrap();
    assert_eq!(
        (&*setup.levels[0].id, setup.seed, setup.difficulty),
        ("dusk-3", 7, Difficulty::Fierce)
    );
    assert_eq!((setup.players, setup.first_wave, setup.practice), (2, 1, true));
    assert_eq!(game_of("mode=long-night").unwrap().unwrap().mode, Mode::LongNight);
    assert_eq!(game_of("seed=18446744073709551615").unwrap().unwrap().seed, u64::MAX);
    assert!(game_of("utm_source=letter&fbclid=1").unwrap().is_none());
}

#[test]
fn a_link_opens_any_page_of_the_underside_and_the_pages_menu_has_one_for_each() {
    let menu = include_str!("../../../web/top/index.html");
    for (page, name) in page_names().into_iter().enumerate() {
        assert_eq!(parse(&format!("underside={name}")).unwrap().underside, Some(page));
        assert!(menu.contains(&format!("href=\"?underside={name}&")), "{name}");
    }
    for spelling in ["underside=Object-Pool", "underside=pool"] {
        assert_eq!(parse(spelling), parse("underside=object_pool"));
    }
    assert!(game_of("underside").unwrap().is_some());
}

#[test]
fn a_faulty_link_says_what_would_be_right() {
    for (query, cause) in [
        ("level=dusk3", "dusk3: is neither a level's id nor a file; did you mean dusk-3?"),
        ("level=", "level needs an id"),
        ("mode=level", "mode cannot be \"level\"; use one of: sampler, long-night, today"),
        ("difficulty=fiece", "did you mean fierce?"),
        ("players=3", "players cannot be \"3\"; use a whole number from 1 to 2"),
        ("join=", "join cannot be \"\""),
        ("join=elsewhere.example/a", "use a room's code"),
        ("seed=-1", "seed cannot be \"-1\""),
        ("underside=observr", "did you mean observer?"),
        ("level=dusk-1&mode=today", "level cannot be used with mode"),
        ("cast=2", "cast cannot be used without level"),
        ("level=dusk-1&cast=9", "cast: "),
    ] {
        let said = game_of(query).unwrap_err();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn every_key_that_has_a_name_is_found_by_its_code() {
    let letters = ('A'..='Z').map(|it| format!("Key{it}"));
    let figures = (0..10).flat_map(|it| [format!("Digit{it}"), format!("Numpad{it}")]);
    let others = "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash \
        Semicolon Quote Backquote Comma Period Slash CapsLock PrintScreen ScrollLock Pause Insert \
        Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide \
        NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter NumpadDecimal IntlBackslash ContextMenu \
        ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight";
    let codes = letters.chain(figures).chain((1..=12).map(|it| format!("F{it}")));
    let codes = codes.chain(others.split(' ').map(str::to_owned));
    let found: Vec<KeyCode> = codes.map(|code| keyboard::at(&code).expect(&code)).collect();
    // A browser calls that one Backslash.
    let missed = KeyCode::names().filter(|(key, _)| !found.contains(key)).map(|(_, name)| name);
    assert_eq!(Vec::from_iter(missed), ["Hash"]);
    assert_eq!(keyboard::at("ArrowLeft"), Some(KeyCode::LEFT));
}

#[test]
fn keys_go_by_position_but_named_ones_follow_the_layout() {
    for (code, meaning, name) in [
        ("KeyA", "q", "A"),
        ("CapsLock", "Escape", "Escape"),
        ("Escape", "CapsLock", "CapsLock"),
        ("NumpadEnter", "Enter", "NumEnter"),
        ("Tab", "Unidentified", "Tab"),
    ] {
        assert_eq!(keyboard::key(code, meaning), KeyCode::named(name), "{code}");
    }
}

#[test]
fn a_pads_changes_are_in_the_desktops_names() {
    let before = PadState { buttons: 1, stick: [0, 5] };
    let now = PadState { buttons: 1 << 9 | 1 << 14, stick: [-80, 5] };
    let button = |name| RawInput::Button(1, PadButton::named(name).unwrap());
    let wanted = [
        InputEvent::Released(button("A")),
        InputEvent::Pressed(button("Start")),
        InputEvent::Pressed(button("Left")),
        InputEvent::StickMoved { port: 1, axis: Axis::Horizontal, percent: -80 },
    ];
    assert_eq!(now.changes(before, 1), wanted);
    assert_eq!(
        PadState { buttons: u32::MAX, ..now }.changes(PadState { buttons: 0, ..now }, 0).len(),
        17
    );
}

/// The ticks of each frame in a minute at this rate, with times that are cut to the millisecond.
fn ticks_a_frame(hertz: f64) -> Vec<u32> {
    let mut clock = FrameClock::default();
    let time =
        |frame: u32| Duration::from_millis((5000.3 + f64::from(frame) * 1000.0 / hertz) as u64);
    let ticks = |frame| match clock.due(time(frame), 100) {
        Due::Ticks(ticks) => ticks,
        Due::Stalled => panic!("held up at {hertz} Hz"),
    };
    (0..(60.0 * hertz) as u32).map(ticks).collect()
}

#[test]
fn any_display_gets_sixty_ticks_a_second_and_the_usual_ones_get_them_evenly() {
    for hertz in [30.0, 50.0, 59.94, 60.0, 65.0, 75.0, 90.0, 120.0, 144.0, 240.0] {
        assert!(ticks_a_frame(hertz).iter().sum::<u32>().abs_diff(3600) <= 2, "at {hertz} Hz");
    }
    assert!(ticks_a_frame(60.0).iter().all(|&ticks| ticks == 1));
    assert!(ticks_a_frame(30.0)[1..].iter().all(|&ticks| ticks == 2));
    assert!(ticks_a_frame(120.0).chunks(2).all(|pair| pair == [1, 0]));
    // Four ticks have to be fitted in somewhere.
    assert!(ticks_a_frame(59.94).iter().filter(|&&ticks| ticks != 1).count() <= 4);
}

#[test]
fn after_a_stop_no_time_is_made_up() {
    let mut clock = FrameClock::default();
    clock.due(Duration::from_secs(1), 100);
    clock.stop();
    assert_eq!(clock.due(Duration::from_mins(10), 100), Due::Ticks(1));
}
