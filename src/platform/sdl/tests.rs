//! The main loop on SDL itself, with a window that nobody sees and pads that nobody holds.
//!
//! SDL can be started from one thread only, so there is one test, in several scenes.

mod virtual_pad;

use std::cell::OnceCell;

use sdl2::controller::{Axis, Button};
use sdl2::event::EventType::{ControllerAxisMotion, ControllerButtonDown, ControllerButtonUp};
use sdl2::event::{Event, WindowEvent};
use sdl2::hint::{Hint, set_with_priority};
use sdl2::keyboard::{Mod, Scancode};

use self::virtual_pad::{BUTTONS, VirtualPad};
use super::*;
use crate::game::Buttons;
use crate::platform::desktop::Desktop;
use crate::screens::{GameOptions, StartScreen};
use crate::storage::Store;
use crate::storage::settings::VideoPath;

struct Bench<'a> {
    sdl: &'a Sdl,
    main_loop: MainLoop<'a>,
}

impl Bench<'_> {
    /// Turns the loop until `done`. A busy machine may hold it up, and so pause the game.
    #[track_caller]
    fn until(&mut self, what: &str, done: impl Fn(&mut GameStateManager) -> bool) {
        let came = (0..600).any(|_| {
            self.main_loop.turn().unwrap();
            done(&mut self.main_loop.screens.borrow_mut())
        });
        assert!(came, "never saw {what}");
    }

    #[track_caller]
    fn until_on(&mut self, screen: &str) {
        self.until(screen, |screens| screens.screen() == screen);
    }

    #[track_caller]
    fn until_pressing(&mut self, wanted: [Buttons; 2]) {
        self.until(&format!("{wanted:?}"), |screens| {
            if screens.screen() == "Pause" {
                screens.handle(crate::screens::InputEvent::Pressed(ESCAPE));
            }
            screens.context().session.last_input().is_some_and(|input| input.0 == wanted)
        });
    }

    fn push(&self, event: Event) {
        self.sdl.event().unwrap().push_event(event).unwrap();
    }

    fn window_event(&self, win_event: WindowEvent) {
        self.push(Event::Window { timestamp: 0, window_id: 1, win_event });
    }

    fn key_down(&self, scancode: Scancode) {
        let (scancode, keymod) = (Some(scancode), Mod::NOMOD);
        let (timestamp, window_id, keycode, repeat) = (0, 1, None, false);
        self.push(Event::KeyDown { timestamp, window_id, keycode, scancode, keymod, repeat });
    }
}

const ESCAPE: crate::screens::RawInput =
    crate::screens::RawInput::Key(crate::controls::KeyCode::ESCAPE);
const NONE: Buttons = Buttons::NONE;

#[test]
fn pads_and_the_window_reach_the_game() {
    for (hint, value) in [
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"),
        // So that no pad on the tester's desk takes a port.
        ("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"),
    ] {
        set_with_priority(hint, value, &Hint::Override);
    }
    let (store, options) = (Store::open(Box::new(Desktop), None), GameOptions::new(2, true, None));
    let start = StartScreen::Game(options.sampler(0, &store));
    let screens = GameStateManager::new(store, options, start);
    let (sdl, textures) = (start_sdl().unwrap(), OnceCell::new());
    let video = open_video(&sdl).unwrap();
    let mut main_loop = MainLoop::open(&video, screens, &textures).unwrap();
    main_loop.start().unwrap();
    let mut bench = Bench { sdl: &sdl, main_loop };

    pads_come_and_go_and_keep_their_ports(&mut bench);
    a_pads_extra_buttons_are_ignored_and_its_briefest_tap_counts(&mut bench);
    a_hidden_window_pauses_and_lets_go(&mut bench);
    let window = video.window("", 640, 360).hidden().build().unwrap();
    backend::texture::tests::many_changes_make_few_uploads_and_all_of_them_show(
        window,
        &bench.main_loop.events,
    );
    bench.push(Event::Quit { timestamp: 0 });
    bench.until("the end", |screens| screens.has_quit());
}

fn pads_come_and_go_and_keep_their_ports(bench: &mut Bench) {
    let [first, second] = [VirtualPad::plug_in(), VirtualPad::plug_in()];
    bench.until_pressing([NONE, NONE]);
    first.lean(Axis::LeftX, 20);
    second.hold(Button::A);
    bench.until_pressing([NONE, Buttons { throw: true, ..NONE }]);
    first.lean(Axis::LeftX, -90);
    bench.until_pressing([Buttons { left: true, ..NONE }, Buttons { throw: true, ..NONE }]);

    first.pull_out();
    bench.until_on("Pause");
    // Its device index is now 1 and its instance id 2, yet its port is still the first.
    let first = VirtualPad::plug_in();
    bench.until_pressing([NONE, Buttons { throw: true, ..NONE }]);
    first.hold(Button::B);
    bench.until_pressing([Buttons { tug: true, ..NONE }, Buttons { throw: true, ..NONE }]);
    first.pull_out();
    second.pull_out();
    bench.until_on("Pause");
}

/// Only a newer SDL reports the extra buttons. design/testing.md says how to run this on one.
fn a_pads_extra_buttons_are_ignored_and_its_briefest_tap_counts(bench: &mut Bench) {
    let pad = VirtualPad::plug_in();
    bench.until_pressing([NONE, NONE]);
    (Button::Misc1 as i32..BUTTONS).for_each(|button| pad.set(button, true));
    pad.hold(Button::DPadLeft);
    bench.until_pressing([Buttons { left: true, ..NONE }, NONE]);
    for unreadable in [ControllerButtonDown, ControllerButtonUp, ControllerAxisMotion] {
        assert!(!bench.main_loop.events.is_event_enabled(unreadable));
    }

    bench.until("the tap", |screens| {
        let was_seen = screens.context().session.last_input().is_some_and(|input| input.0[0].tug);
        if screens.screen() == "Pause" {
            screens.handle(crate::screens::InputEvent::Pressed(ESCAPE));
        }
        pad.tap(Button::B);
        was_seen
    });
    pad.pull_out();
    bench.until_on("Pause");
}

fn a_hidden_window_pauses_and_lets_go(bench: &mut Bench) {
    for event in [WindowEvent::FocusLost, WindowEvent::Minimized] {
        bench.until_pressing([NONE, NONE]);
        bench.key_down(Scancode::D);
        bench.until_pressing([Buttons { right: true, ..NONE }, NONE]);
        bench.window_event(event);
        bench.until_on("Pause");
        bench.window_event(WindowEvent::Restored);
    }
    bench.until("rest", |screens| !screens.is_moving() && screens.engine().is_silent());
}

#[test]
fn the_surface_is_chosen_only_where_it_is_the_lean_way() {
    use VideoPath::{Auto, Gpu, Surface};
    for (asked, driver, has_gpu, chosen) in [
        (Auto, "x11", false, Surface),
        (Auto, "x11", true, Gpu),
        (Auto, "wayland", false, Gpu),
        (Auto, "cocoa", false, Gpu),
        (Surface, "x11", true, Surface),
        (Gpu, "x11", false, Gpu),
    ] {
        assert_eq!(backend::choose(asked, driver, has_gpu), chosen, "{asked:?} on {driver}");
    }
}

#[test]
fn named_keys_follow_the_layout_and_the_rest_go_by_position() {
    use sdl2::keyboard::Keycode;
    for (position, meaning, name) in [
        (Scancode::CapsLock, Keycode::ESCAPE, "Escape"),
        (Scancode::CapsLock, Keycode::BACKSPACE, "Backspace"),
        (Scancode::Escape, Keycode::CAPSLOCK, "CapsLock"),
        (Scancode::RAlt, Keycode::RETURN, "Enter"),
        (Scancode::Return, Keycode::RETURN, "Enter"),
        (Scancode::A, Keycode::Q, "A"),
        (Scancode::CapsLock, Keycode::LCTRL, "CapsLock"),
    ] {
        assert_eq!(keyboard::key(position, Some(meaning)).to_string(), name);
    }
}
