//! The one object that the page talks to. This file has its frames and its sound; `input.rs` and
//! `files.rs` have the rest of what the page can ask of it.

use std::rc::Rc;
use std::time::Duration;

use serde::Serialize;
#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::wasm_bindgen;

use super::display::Display;
use super::frame_clock::FrameClock;
use super::host::{Browser, BrowserHost};
use super::link::Link;
use super::network::BrowserNetwork;
use super::pads::PadState;
use crate::audio::Mixer;
use crate::controls::KeyCode;
use crate::platform::clock::Due;
use crate::screens::{GameOptions, GameStateManager, InputEvent, ScreenKind, StartScreen};

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
pub struct App {
    pub(super) screens: GameStateManager,
    pub(super) host: BrowserHost,
    pub(super) display: Display,
    /// By port.
    pub(super) pads: Vec<PadState>,
    /// What the player's keyboard prints on its keys, as far as that is known.
    pub(super) layout: Vec<(KeyCode, char)>,
    clock: FrameClock,
    mixer: Option<Mixer>,
    link_fault: Option<String>,
    /// As the page was last told it.
    status: Option<Status>,
}

/// What the page round the canvas has to follow. `Status` in `web/page/game.js` is the same.
#[derive(Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    screen: &'static str,
    is_playing: bool,
    is_inspecting: bool,
    keeps_awake: bool,
    players: usize,
    touch: &'static str,
    full_screen: bool,
    mute: bool,
    notice: String,
    /// The link to the room that the player is in.
    link: Option<String>,
}

impl App {
    /// A faulty `link` opens the title.
    pub(super) fn new(browser: impl Browser + Clone + 'static, link: &[String]) -> Self {
        let mut store = BrowserHost(Box::new(browser.clone())).open_store();
        // Only a gesture can bring full screen back.
        store.override_settings(|settings| settings.full_screen = false);
        let link = Link::parse(link.as_chunks().0.iter().map(|[name, value]| (&**name, &**value)));
        let start =
            link.and_then(|link| Ok((link.start(&mut store, browser.relay())?, link.underside)));
        let link_fault = start.as_ref().err().cloned();
        let ((mut options, first), page) =
            start.unwrap_or(((GameOptions::default(), StartScreen::Title), None));
        options.network = Some(Rc::new(BrowserNetwork(Rc::new(browser.clone()))));
        let mut screens = GameStateManager::new(store, options, first);
        page.map(|page| screens.open_inspector_at(page));
        let (display, pads, layout, clock, mixer, status) = Default::default();
        Self {
            screens,
            host: BrowserHost(Box::new(browser)),
            display,
            pads,
            layout,
            clock,
            mixer,
            link_fault,
            status,
        }
    }
}

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl App {
    /// What was wrong with the address, if anything.
    pub fn link_fault(&self) -> Option<String> {
        self.link_fault.clone()
    }

    /// The canvas has this many of the device's pixels, and has lost what it showed.
    pub fn resize(&mut self, width: u32, height: u32) {
        self.display.resize(width, height);
        self.screens.set_display_size((width, height));
    }

    /// Plays the ticks that are due at `now`, in milliseconds, and says whether there were any.
    pub fn advance(&mut self, now: f64) -> bool {
        let now = Duration::from_micros((now * 1000.0) as u64);
        let due = self.is_moving().then(|| self.clock.due(now, self.screens.speed()));
        match due {
            Some(Due::Ticks(ticks)) => (0..ticks).for_each(|_| self.screens.tick()),
            Some(Due::Stalled) => self.screens.handle(InputEvent::Stalled),
            None => {}
        }
        if !self.is_moving() {
            self.clock.stop();
        }
        due.is_some_and(|due| due != Due::Ticks(0))
    }

    /// Draws the screen, and gives what `Display::show` does.
    pub fn draw(&mut self) -> Vec<u32> {
        let visuals = self.screens.context().visuals();
        self.display.show(self.screens.draw(), visuals)
    }

    /// Whether another frame is needed, even if nothing happens.
    pub fn is_moving(&self) -> bool {
        self.screens.is_moving()
    }

    /// The page is out of sight, and may never be seen again.
    pub fn hide(&mut self) {
        self.screens.handle(InputEvent::FocusLost);
        self.screens.set_hidden(true);
        self.screens.follow_room();
        self.screens.save_so_far();
        self.clock.stop();
    }

    pub fn show(&mut self) {
        self.screens.set_hidden(false);
    }

    /// The page is being closed, or put away until the player goes back to it.
    pub fn close(&mut self) {
        self.hide();
        self.screens.leave_room();
    }

    /// Keeps a room going while there are no frames.
    pub fn follow_room(&mut self) {
        self.screens.follow_room();
    }

    pub fn take_wish_to_paste(&mut self) -> bool {
        self.screens.take_wish_to_paste()
    }

    pub fn paste(&mut self, text: &str) {
        self.screens.paste(text);
    }

    /// A `Status` as JSON, if it has changed since it was last asked for.
    pub fn new_status(&mut self) -> Option<String> {
        let (screens, context) = (&self.screens, self.screens.context());
        let status = Status {
            screen: screens.screen(),
            is_playing: screens.kind() == ScreenKind::Playing,
            is_inspecting: screens.is_inspecting(),
            keeps_awake: screens.blocks_screen_saver(),
            players: context.session.local_players(),
            touch: screens.settings().touch.into(),
            full_screen: screens.settings().full_screen,
            mute: screens.settings().mute,
            notice: screens.announcement(),
            link: context.room.as_ref().and_then(|room| Some(room.address()?.link())),
        };
        let is_new = self.status.replace(status.clone()).as_ref() != Some(&status);
        is_new.then(|| serde_json::to_string(&status).expect("it holds numbers and text"))
    }

    /// Text that the player has asked to copy. The page answers with [`Self::follow_copy`].
    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.screens.take_text_to_copy()
    }

    pub fn follow_copy(&mut self, is_copied: bool) {
        self.screens.follow_copy(is_copied);
    }

    /// The browser has gone to or from full screen, or has refused to.
    pub fn follow_full_screen(&mut self, on: bool) {
        self.screens.change_store(|store| store.override_settings(|it| it.full_screen = on));
    }

    /// Switches shake and flashes off. The player can switch them on again.
    pub fn reduce_motion(&mut self) {
        self.screens
            .change_store(|store| (store.settings.shake, store.settings.flashes) = (false, false));
    }

    /// Makes the instruments, which takes a few frames' time.
    pub fn start_sound(&mut self, rate: u32) {
        self.mixer = Some(self.screens.engine().connect(rate));
    }

    pub fn is_silent(&mut self) -> bool {
        self.screens.engine().is_silent()
    }

    /// The next `frames` of sound: left, right, left, right.
    pub fn mix(&mut self, frames: usize) -> Vec<i16> {
        let mut values = vec![0; 2 * frames];
        self.mixer.iter_mut().for_each(|mixer| mixer.fill(&mut values));
        values
    }

    /// Forgets the sound that could not be played.
    pub fn discard_sound(&mut self) {
        self.mixer.iter_mut().for_each(Mixer::discard);
    }
}
