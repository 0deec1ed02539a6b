//! Wait, take events, tick, show; and again. When nothing moves it sleeps until something happens.

mod events;

use std::thread;
use std::time::{Duration, Instant};

use sdl2::mouse::MouseUtil;
use sdl2::{EventPump, Sdl, VideoSubsystem};

use super::audio::AudioOutput;
use super::backend::{self, Textures, WindowBackend};
use super::pads::Pads;
use super::save_on_exit::{self, Hangup, SharedScreens};
use super::screen_saver::ScreenSaver;
use super::window::{WindowOptions, WindowState};
use super::{WindowError, icon};
use crate::platform::clock::{Due, TickClock};
use crate::screens::{GameStateManager, InputEvent};
use crate::view::Renderer;

/// The longest sleep. Neither a new pad nor a saved file ends one, so they are looked for.
const IDLE_WAIT: Duration = Duration::from_millis(250);
/// With a pad plugged in, SDL's own wait wakes a thousand times a second; this is often enough.
const PAD_POLL: Duration = Duration::from_millis(25);

pub struct MainLoop<'a> {
    pub(super) screens: SharedScreens,
    backend: Box<dyn WindowBackend + 'a>,
    window: WindowState,
    sdl: Sdl,
    screen_saver: ScreenSaver,
    mouse: MouseUtil,
    pub(super) events: EventPump,
    renderer: Renderer,
    pads: Option<Pads>,
    audio: AudioOutput,
    hangup: Hangup,
    clock: TickClock<Instant>,
    /// When new pads and saved files were last looked for.
    last_poll: Instant,
    /// The size of the last picture, in pixels.
    pixels: (u32, u32),
    /// When the mouse last moved, on SDL's clock.
    mouse_moved: u32,
    hidden: bool,
    /// Whether the window has changed size since `window` last looked at it.
    resized: bool,
    /// Whether the window may show something other than what the screens would draw.
    stale: bool,
}

impl<'a> MainLoop<'a> {
    /// Shows the window, with nothing in it yet.
    pub fn open(
        video: &VideoSubsystem,
        screens: GameStateManager,
        textures: &'a Textures,
    ) -> Result<Self, WindowError> {
        let (sdl, settings) = (video.sdl(), *screens.settings());
        let mut events = sdl.event_pump().map_err(WindowError::Window)?;
        let options =
            WindowOptions::new(video, screens.context().store.window_size(), settings.full_screen);
        let mut backend = backend::open(video, &events, options, settings.video, textures)?;
        Ok(Self {
            window: options.show(backend.window(), &mut events),
            audio: AudioOutput::new(&sdl).map_err(WindowError::Window)?,
            screens: save_on_exit::share(screens),
            screen_saver: ScreenSaver::new(video),
            mouse: sdl.mouse(),
            sdl,
            backend,
            events,
            renderer: Renderer::default(),
            pads: None,
            hangup: Hangup::default(),
            clock: TickClock::start(Instant::now()),
            last_poll: Instant::now(),
            pixels: (1, 1),
            mouse_moved: 0,
            hidden: false,
            resized: false,
            stale: true,
        })
    }

    pub fn run(&mut self) -> Result<(), String> {
        self.start()?;
        while !self.screens.borrow().has_quit() && !self.hangup.is_received() {
            self.turn()?;
        }
        Ok(())
    }

    pub(super) fn start(&mut self) -> Result<(), String> {
        self.read_layout();
        // Finding devices can take longer than all else, so the player has a picture first.
        self.show()?;
        self.hangup.listen();
        let picture = icon::render(&self.screens.borrow().context().art, icon::PIXELS);
        icon::set(self.backend.window(), picture);
        self.audio.connect(self.screens.borrow_mut().engine());
        self.pads = Pads::open(&self.sdl, &mut self.events);
        self.clock = TickClock::start(Instant::now());
        Ok(())
    }

    pub(super) fn turn(&mut self) -> Result<(), String> {
        if self.is_moving() {
            thread::sleep(self.clock.until_next(Instant::now()));
        } else {
            self.wait_idle();
            self.clock = TickClock::start(Instant::now());
        }
        while let Some(event) = self.events.poll_event() {
            self.handle_sdl_event(&event);
        }
        let is_time_to_poll = self.last_poll.elapsed() >= IDLE_WAIT;
        if is_time_to_poll || self.has_pad() {
            self.follow_pads();
        }
        if is_time_to_poll {
            self.last_poll = Instant::now();
            self.stale |= self.screens.borrow_mut().follow_files();
        }
        self.follow_room();
        self.advance();
        self.follow_sound();
        self.follow_clipboard();
        self.follow_window();
        if self.stale && !self.hidden { self.show() } else { Ok(()) }
    }

    fn is_moving(&self) -> bool {
        !self.hidden && self.screens.borrow().is_moving()
    }

    fn has_pad(&self) -> bool {
        self.pads.as_ref().is_some_and(Pads::any_plugged_in)
    }

    fn wait_idle(&mut self) {
        self.audio.rest();
        if self.has_pad() {
            thread::sleep(if self.hidden { IDLE_WAIT } else { PAD_POLL });
        } else if let Some(event) = self.events.wait_event_timeout(IDLE_WAIT.as_millis() as u32) {
            self.handle_sdl_event(&event);
        }
    }

    fn advance(&mut self) {
        if self.is_moving() {
            let mut screens = self.screens.borrow_mut();
            self.clock.set_speed(screens.speed());
            match self.clock.due(Instant::now()) {
                Due::Ticks(ticks) => (0..ticks).for_each(|_| screens.tick()),
                Due::Stalled => screens.handle(InputEvent::Stalled),
            }
            self.stale = true;
        }
    }

    fn show(&mut self) -> Result<(), String> {
        self.stale = false;
        self.backend.show(&self.events, &mut |pixels, changed| {
            let mut screens = self.screens.borrow_mut();
            let visuals = screens.context().visuals();
            self.pixels = pixels.size;
            screens.set_display_size(pixels.size);
            self.renderer.render(screens.draw(), visuals, pixels).iter().copied().for_each(changed);
        })
    }

    fn follow_pads(&mut self) {
        for event in self.pads.as_mut().map_or_default(Pads::changes) {
            self.report(event);
        }
    }

    fn follow_sound(&mut self) {
        let could_be_heard = self.is_moving() && !self.screens.borrow().settings().mute;
        self.audio.follow(self.screens.borrow_mut().engine(), could_be_heard);
    }

    /// A window that is minimised has no ticks, and still has to tell a friend so.
    fn follow_room(&mut self) {
        let mut screens = self.screens.borrow_mut();
        screens.set_hidden(self.hidden);
        if self.hidden {
            screens.follow_room();
        }
    }

    fn follow_clipboard(&mut self) {
        if self.screens.borrow_mut().take_wish_to_paste() {
            let text = self.backend.window().subsystem().clipboard().clipboard_text();
            self.screens.borrow_mut().paste(&text.unwrap_or_default());
        }
        let Some(text) = self.screens.borrow_mut().take_text_to_copy() else { return };
        let copied = self.backend.window().subsystem().clipboard().set_clipboard_text(&text);
        self.screens.borrow_mut().follow_copy(copied.is_ok());
        self.stale = true;
    }

    /// Brings the window and the screens into agreement, whichever of them changed.
    fn follow_window(&mut self) {
        let screens = self.screens.borrow();
        let (full_screen, pointer) = (screens.settings().full_screen, screens.wants_pointer());
        let is_watched = !self.hidden && screens.blocks_screen_saver();
        drop(screens);

        if full_screen != self.window.is_full_screen() {
            self.window.set_full_screen(self.backend.window(), full_screen);
            self.repaint();
        } else if !self.hidden && std::mem::take(&mut self.resized) {
            let size = self.window.follow_resize(self.backend.window());
            self.screens.borrow_mut().follow_window(self.window.is_full_screen(), size);
        }
        if self.mouse.is_cursor_showing() != pointer {
            self.mouse.show_cursor(pointer);
        }
        self.screen_saver.set_blocked(is_watched);
    }
}
