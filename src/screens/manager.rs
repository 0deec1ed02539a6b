//! The [`GameStateManager`]: the one thing that the platform talks to.

mod events;
mod files;
mod parents;
mod room;
#[cfg(test)]
mod tests;

use super::friends::Lobby;
use super::play::Play;
use super::title::Title;
use super::watch::Watch;
use super::widgets::REVEAL_TIME;
use super::{Context, GameOptions, GameState, NextScreen, Painter, ScreenKind};
use super::{WatchedFiles, open_files};
use crate::audio::AudioEngine;
use crate::net::{Room, RoomAddress};

use crate::controls::KeyCode;
use crate::game::{self, Setup};
use crate::patterns::journal::Journal;
use crate::patterns::state::{Machine, Transition};
use crate::storage::{Replay, Settings, Store, WindowSize};
use crate::view::{Art, Canvas, HEIGHT, Theme, WIDTH};

/// The ticks that one screen takes to be wiped from the next.
const WIPE_TIME: u32 = 20;

/// What the window opens on.
pub enum StartScreen {
    Title,
    Game(Setup),
    /// Whatever is in them, or else what is wrong with them.
    Files(WatchedFiles),
    Replay(Box<Replay>),
    /// With the game to play there, if this player turns out to be the first.
    Room(RoomAddress, Setup),
}

pub struct GameStateManager {
    machine: Machine<Box<dyn GameState>>,
    context: Context,
    canvas: Canvas,
    /// The last picture of the screen before, while it is being wiped away.
    previous: Option<Canvas>,
    /// The settings as they were last put into effect.
    applied: Settings,
    is_hidden: bool,
    has_quit: bool,
}

impl GameStateManager {
    /// Does ahead of time, on any thread, the slow part of [`Self::new`].
    pub fn read_assets() {
        game::built_in();
        drop(Art::default());
    }

    pub fn new(store: Store, options: GameOptions, start: StartScreen) -> Self {
        let mut context = Context::new(store, options);
        let first: Box<dyn GameState> = match start {
            StartScreen::Title => Box::new(Title::new(&context)),
            StartScreen::Game(setup) => {
                context.start_game(setup);
                Box::new(Play)
            }
            StartScreen::Files(files) => open_files::load(files, &mut context),
            StartScreen::Replay(replay) => Box::new(Watch::begin(&mut context, *replay)),
            StartScreen::Room(address, setup) => {
                context.join_room(address);
                context.start_game(setup);
                Box::new(Lobby::new())
            }
        };
        let (machine, applied) = (Machine::start(first, &mut context), context.store.settings);
        let (canvas, previous) = (Canvas::default(), None);
        let mut manager =
            Self { machine, context, canvas, previous, applied, is_hidden: false, has_quit: false };
        manager.apply_volumes();
        manager.follow_changes();
        manager
    }

    pub fn tick(&mut self) {
        self.context.age = self.context.age.saturating_add(1);
        self.previous.take_if(|_| self.context.age >= WIPE_TIME);
        self.context.notices.tick();
        self.context.music.tick_menu_tune();
        self.repeat_held();
        self.context.room.iter_mut().for_each(Room::receive);
        self.call(|screen, context| screen.tick(context));
        self.show_bot_fault();
        self.send_to_room();
        self.context.input.end_tick();
    }

    pub fn draw(&mut self) -> &Canvas {
        // At the foot, a notice would hide the ship.
        let notice_at_top = !self.wants_pointer();
        let (canvas, Context { art, input, age, notices, .. }) = (&mut self.canvas, &self.context);
        if (canvas.width(), canvas.height()) != (WIDTH, HEIGHT) {
            *canvas = Canvas::default();
        }
        canvas.clear(Theme::default());
        let mut painter = Painter { canvas, art, labels: &input.labels, age: *age };
        self.machine.current().draw(&self.context, &mut painter);
        if let Some(previous) = &self.previous {
            canvas.dissolve(previous, *age as f32 / WIPE_TIME as f32);
        }
        notices.draw(art, canvas, notice_at_top);
        canvas
    }

    /// Saves whatever the screen and the game have not saved yet. A game in play can be resumed.
    pub fn close(&mut self) {
        self.machine.current().exit(&mut self.context);
        let Context { session, store, .. } = &mut self.context;
        match session.scorecard().can_resume(session.game()) {
            true => self.context.save_game_so_far(),
            false => session.save_all(store),
        }
        self.context.room = None;
        self.context.store.save_all();
    }

    /// Saves all that has been earned, and can still go on. A browser may drop a hidden page
    /// without another word.
    pub fn save_so_far(&mut self) {
        self.machine.current().save_so_far(&mut self.context);
        self.context.save_game_so_far();
        self.context.store.save_all();
        self.follow_changes();
    }

    /// Hands one call to the screen, follows its answer, and says whether the screen changed.
    fn call(&mut self, call: impl FnOnce(&mut dyn GameState, &mut Context) -> NextScreen) -> bool {
        let (was_overlay, mut changed) = (self.machine.current().is_overlay(), false);
        self.machine.handle(&mut self.context, &mut Journal::default(), |screen, context| {
            let next = call(screen.as_mut(), context);
            self.has_quit |= matches!(next, NextScreen::Quit);
            changed = matches!(next, NextScreen::To(_) | NextScreen::Back(_));
            match next {
                NextScreen::Stay | NextScreen::Quit => Transition::Stay,
                NextScreen::To(next) => Transition::To(next),
                NextScreen::Back(parent) => Transition::To(parents::open(parent, context)),
            }
        });
        if changed {
            log::debug!("screen: {}", self.screen());
            self.context.age = 0;
            self.context.store.save_all();
            if self.wants_pointer() {
                self.context.input.steering.stop_all();
            }
            let at_once = was_overlay || self.machine.current().is_overlay();
            self.previous = (!at_once).then(|| self.canvas.clone());
        }
        self.follow_changes();
        changed
    }

    /// Follows up whatever a screen may have changed.
    // ANCHOR: mediator-follow
    fn follow_changes(&mut self) {
        if self.applied != self.context.store.settings {
            self.applied = self.context.store.settings;
            self.apply_volumes();
            self.context.store.save_settings();
        }
        for notice in self.context.store.take_notices() {
            self.context.notices.tell(&notice.to_string());
        }
        let speed = self.speed();
        self.engine().set_speed(speed);
        self.context.music.set_menu_tune(match self.kind() {
            ScreenKind::Menu => Some("title"),
            ScreenKind::Ending => Some("ending"),
            // A game keeps its own time.
            ScreenKind::Playing | ScreenKind::Watching | ScreenKind::Still => None,
        });
    }
    // ANCHOR_END: mediator-follow

    fn apply_volumes(&mut self) {
        let Settings { music_volume, effects_volume, mute, .. } = self.applied;
        self.engine().set_volumes(music_volume.into(), effects_volume.into());
        self.engine().set_muted(mute);
    }

    pub fn kind(&self) -> ScreenKind {
        self.machine.current().kind()
    }

    /// The name of the screen's type.
    pub fn screen(&self) -> &'static str {
        self.machine.current().name()
    }

    /// Whether a tick could change anything. If not, the platform sleeps until an event comes.
    pub fn is_moving(&self) -> bool {
        self.kind() != ScreenKind::Still
            || self.context.age <= REVEAL_TIME.max(WIPE_TIME)
            || !self.context.notices.is_empty()
            || !self.context.input.is_empty()
            || self.context.room.is_some()
    }

    /// How fast to tick, as a percentage of sixty a second.
    pub fn speed(&self) -> u32 {
        // Two machines have to keep one pace.
        let is_own_pace = self.kind() == ScreenKind::Playing && self.context.room.is_none();
        if is_own_pace { self.applied.game_speed.into() } else { 100 }
    }

    pub fn wants_pointer(&self) -> bool {
        self.kind() != ScreenKind::Playing || self.machine.current().is_overlay()
    }

    pub fn blocks_screen_saver(&self) -> bool {
        self.machine.current().blocks_screen_saver()
    }

    /// Learns what the window manager has done to the window.
    pub fn follow_window(&mut self, full_screen: bool, new_size: Option<WindowSize>) {
        self.context.store.settings.full_screen = full_screen;
        new_size.inspect(|&size| self.context.store.set_window_size(size));
        self.follow_changes();
    }

    /// Learns the display's size in pixels.
    pub fn set_display_size(&mut self, (width, height): (u32, u32)) {
        self.context.is_upright = height > width;
    }

    /// Lends the store, and follows up whatever is changed in it.
    pub fn change_store<T>(&mut self, change: impl FnOnce(&mut Store) -> T) -> T {
        let result = change(&mut self.context.store);
        self.follow_changes();
        result
    }

    /// Text that the player has asked to copy. The platform answers with [`Self::follow_copy`].
    pub fn take_text_to_copy(&mut self) -> Option<String> {
        self.context.to_copy.take()
    }

    /// Learns whether the text reached the clipboard.
    pub fn follow_copy(&mut self, is_copied: bool) {
        self.context.notices.answer(match is_copied {
            true => "Copied. Paste it wherever you like.",
            false => "That could not be put on the clipboard.",
        });
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn settings(&self) -> &Settings {
        &self.applied
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn engine(&mut self) -> &mut AudioEngine {
        self.context.music.engine()
    }

    /// Learns what the player's keyboard prints on its keys.
    pub fn set_layout(&mut self, printed: impl IntoIterator<Item = (KeyCode, char)>) {
        self.context.input.labels.set_layout(printed);
    }
}
