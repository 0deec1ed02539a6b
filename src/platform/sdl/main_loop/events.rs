//! SDL's events, put into the screens' words.

use std::mem;
use std::ops::Range;
use std::path::Path;
use std::time::Instant;

use sdl2::event::{Event as SdlEvent, WindowEvent};
use sdl2::mouse::MouseButton as SdlButton;

use super::MainLoop;
use crate::patterns::geometry::Point;
use crate::platform::clock::TickClock;
use crate::platform::sdl::keyboard;
use crate::screens::{InputEvent, MouseButton, RawInput};

/// The milliseconds between two motions of a mouse that someone is moving. A lone motion is only
/// the window arriving under a mouse at rest, which must not take the choice in a menu.
const MOTION_GAP: Range<u32> = 1..100;

impl MainLoop<'_> {
    pub(super) fn handle_sdl_event(&mut self, event: &SdlEvent) {
        if let Some(event) = self.translate(event) {
            self.report(event);
        }
    }

    pub(super) fn report(&mut self, event: InputEvent) {
        self.screens.borrow_mut().handle(event);
        self.stale = true;
    }

    /// Deals with what is only the platform's business, and gives the rest in the screens' words.
    fn translate(&mut self, event: &SdlEvent) -> Option<InputEvent> {
        match *event {
            SdlEvent::KeyDown { scancode, keycode, keymod, repeat: false, .. } => {
                return Some(keyboard::pressed(keyboard::key(scancode?, keycode), keymod));
            }
            SdlEvent::KeyUp { scancode, keycode, .. } => {
                let key = keyboard::key(scancode?, keycode);
                return Some(InputEvent::Released(RawInput::Key(key)));
            }
            SdlEvent::MouseMotion { timestamp, x, y, .. } => {
                let before = mem::replace(&mut self.mouse_moved, timestamp);
                // The first is only where the window arrived, however soon after the start it is.
                // In play all the others count.
                let is_in_play = !self.screens.borrow().wants_pointer();
                let is_moving = before != 0
                    && (is_in_play || MOTION_GAP.contains(&timestamp.wrapping_sub(before)));
                return is_moving.then(|| InputEvent::MouseMoved(self.stitch_at(x, y)));
            }
            SdlEvent::MouseButtonDown { mouse_btn: SdlButton::Left, x, y, .. } => {
                return Some(InputEvent::Clicked(self.stitch_at(x, y)));
            }
            SdlEvent::MouseButtonDown { mouse_btn, .. } => {
                return mouse(mouse_btn).map(InputEvent::Pressed);
            }
            SdlEvent::MouseButtonUp { mouse_btn, .. } => {
                return mouse(mouse_btn).map(InputEvent::Released);
            }
            SdlEvent::MouseWheel { y, .. } => return Some(InputEvent::Scrolled(y)),
            SdlEvent::Window { win_event, .. } => return self.translate_window(win_event),
            SdlEvent::Quit { .. } => return Some(InputEvent::Closed),
            SdlEvent::RenderTargetsReset { .. } | SdlEvent::RenderDeviceReset { .. } => {
                self.backend.reset();
                self.repaint();
            }
            SdlEvent::AudioDeviceRemoved { iscapture: false, .. } => self.audio.on_device_removed(),
            SdlEvent::DropFile { ref filename, .. } => {
                self.screens.borrow_mut().open(Path::new(filename));
                // The keyboard is still with the window that the file was dragged from.
                self.backend.window().raise();
                // Reading it may have taken a while, in which no ticks were owed.
                self.clock = TickClock::start(Instant::now());
                self.stale = true;
            }
            SdlEvent::Unknown { type_: keyboard::LAYOUT_CHANGED, .. }
            | SdlEvent::User { type_: keyboard::LAYOUT_CHANGED, .. } => self.read_layout(),
            _ => return self.pads.as_mut()?.translate(event),
        }
        None
    }

    /// A window that has never had the focus cannot lose it, and so plays.
    fn translate_window(&mut self, event: WindowEvent) -> Option<InputEvent> {
        use WindowEvent::*;
        match event {
            Hidden | Minimized => self.hidden = true,
            Shown | Restored | Maximized | Exposed => {
                (self.hidden, self.resized) = (false, true);
                self.repaint();
            }
            SizeChanged(..) | DisplayChanged(_) => {
                self.resized = true;
                self.repaint();
            }
            _ => {}
        }
        matches!(event, Hidden | Minimized | FocusLost).then_some(InputEvent::FocusLost)
    }

    pub(super) fn read_layout(&mut self) {
        let mut screens = self.screens.borrow_mut();
        let layout = keyboard::layout(&screens.context().art);
        screens.set_layout(layout);
        self.stale = true;
    }

    pub(super) fn repaint(&mut self) {
        self.renderer.invalidate();
        self.stale = true;
    }

    /// The mouse is reported in the window's units, which on a high-DPI screen are not pixels.
    fn stitch_at(&mut self, x: i32, y: i32) -> Point {
        let (width, height) = self.backend.window().size();
        let scaled = |at: i32, pixels: u32, units: u32| at * pixels as i32 / units.max(1) as i32;
        let pixel = Point::new(scaled(x, self.pixels.0, width), scaled(y, self.pixels.1, height));
        self.renderer.stitch_at(pixel)
    }
}

fn mouse(button: SdlButton) -> Option<RawInput> {
    Some(RawInput::Mouse(match button {
        SdlButton::Left => MouseButton::Left,
        SdlButton::Middle => MouseButton::Middle,
        SdlButton::Right => MouseButton::Right,
        _ => return None,
    }))
}
