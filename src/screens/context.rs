//! The parts that every screen works on, and the few steps that need more than one of them.

mod together;

use super::bookmarks::Bookmarks;
use super::input::InputState;
use super::losses::Losses;
use super::music::MusicPlayer;
use super::notices::Notices;
use super::session::GamePhase;
use super::{GameOptions, Session};
use crate::audio::MenuSound;
use crate::bots::Pilot;
use crate::controls::InputAction;
use crate::game::{Input, Mode, Setup};
use crate::net::{Proposal, Room};
use crate::patterns::geometry::Point;
use crate::storage::{Settings, Store};
use crate::view::{Area, Art, Canvas, Colour, Prompts, VisualOptions, stitch};

pub struct Context {
    pub store: Store,
    pub options: GameOptions,
    /// The game being played or replayed, or else the last that was.
    pub session: Session,
    pub input: InputState,
    pub music: MusicPlayer,
    pub notices: Notices,
    pub art: Art,
    pub bookmarks: Bookmarks,
    pub losses: Losses,
    /// From "Play with a friend" until the title.
    pub room: Option<Room>,
    /// The program that steers a ship in this game.
    bot: Option<Box<dyn Pilot>>,
    /// How it has failed, until that has been shown.
    pub bot_fault: Option<String>,
    /// Whether the platform is to read the clipboard.
    pub wants_paste: bool,
    /// Text that is waiting for the platform to put it on the clipboard.
    pub to_copy: Option<String>,
    /// The ticks since this screen was entered.
    pub age: u32,
    /// The page of the Underside that was last open.
    pub inspector_page: usize,
    /// Whether the display is taller than it is wide.
    pub is_upright: bool,
}

impl Context {
    pub fn new(store: Store, options: GameOptions) -> Self {
        let (input, music, notices, art, bookmarks, losses) = Default::default();
        let session = Session::demo(0);
        Self {
            store,
            options,
            session,
            input,
            music,
            notices,
            art,
            bookmarks,
            losses,
            room: None,
            bot: None,
            bot_fault: None,
            wants_paste: false,
            to_copy: None,
            age: 0,
            inspector_page: 0,
            is_upright: false,
        }
    }

    /// Begins a game in the player's hands. In a room it is only proposed, until both are ready.
    pub fn start_game(&mut self, mut setup: Setup) {
        // First, since the last game may become this one's ghost.
        self.session.save_all(&mut self.store);
        // Today's Cloth is the same for everyone, and so takes no notice of medals.
        if setup.mode == Mode::LongNight {
            setup.medals = self.store.progress().medal_count();
        }
        if self.room.as_ref().is_some_and(Room::is_finished) {
            self.leave_room();
            setup.players = self.options.players();
        }
        let has_bot = self.options.start_bot.is_some();
        setup.players = if has_bot { 2 } else { setup.players };
        let mut session = Session::played(&setup, self.options.catalogue(), &self.store);
        if has_bot {
            session.share_with_bot();
        }
        self.replace_session(session);
        if let Some(room) = &mut self.room {
            room.propose(Proposal::new(setup, self.options.catalogue()));
        }
    }

    /// Saves what is left of the last game, and takes up another.
    pub fn set_session(&mut self, session: Session) {
        self.room.iter_mut().for_each(Room::withdraw);
        self.replace_session(session);
    }

    /// The same, with no word to the room.
    pub fn replace_session(&mut self, session: Session) {
        self.bot = None;
        self.session.save_all(&mut self.store);
        self.music.reset();
        self.session = session;
    }

    /// Saves the game as it stands, so that it can be resumed.
    pub fn save_game_so_far(&mut self) {
        self.session.save_so_far(&mut self.store, self.options.pack_path());
    }

    /// Takes back a puzzle's last throw.
    pub fn undo_throw(&mut self) {
        self.session.undo_throw();
        self.after_going_back();
    }

    /// Takes back all of a puzzle's throws.
    pub fn retry(&mut self) {
        self.session.retry();
        self.after_going_back();
    }

    /// The shuttle is where it was then, and must not run to where it was last sent.
    fn after_going_back(&mut self) {
        self.input.steering.stop_all();
        self.music.play_menu(MenuSound::Back);
    }

    /// Plays one tick of the game with what the players are holding.
    pub fn play_tick(&mut self) -> GamePhase {
        if self.session.is_with_friend() {
            self.play_shared_tick();
        } else {
            self.session.mark_slowed(self.store.settings.game_speed < 100);
            let input = self.local_input();
            self.record_tick(input);
        }
        self.session.phase()
    }

    /// Plays a tick that is final, and saves the level if it clears one.
    fn record_tick(&mut self, input: Input) {
        let cleared_before = self.session.game().world().progress.levels_cleared();
        match self.session.is_with_friend() {
            // It was heard when it was guessed.
            true => self.session.step(input),
            false => self.step(input),
        };
        if self.session.game().world().progress.levels_cleared() > cleared_before {
            self.session.record_clear(&mut self.store);
            self.losses.forget(&self.options.key_of(self.session.level()));
        }
    }

    /// Plays one tick of the game aloud, and says whether there was one left to play.
    // ANCHOR: step
    pub fn step(&mut self, input: Input) -> bool {
        let has_moved = self.session.step(input);
        if has_moved {
            self.music.play_tick(self.session.game());
        }
        has_moved
    }
    // ANCHOR_END: step

    pub fn draw_game(&self, canvas: &mut Canvas) {
        let steer = self.steering_prompt();
        let (throw, tug) = (self.prompt(InputAction::Throw), self.prompt(InputAction::Tug));
        let world = self.session.shown().world();
        self.session.view().draw(world, canvas, self.visuals(), &Prompts { steer, throw, tug });
        self.session.draw_ghost(canvas);
        // The ship is slower than a hand, so a mark on the hem shows where it is running to.
        for (player, colour) in [Colour::Gold, Colour::Teal].into_iter().enumerate() {
            let Some(x) = self.input.steering.goal(player) else { continue };
            let x = stitch(Point::new(x, 0)).x;
            (0..3)
                .for_each(|row| canvas.fill(Area::new(x - row, 173 + row, 2 * row + 1, 1), colour));
        }
    }

    pub fn visuals(&self) -> VisualOptions {
        let Settings { high_contrast, flashes, shake, floss, .. } = self.store.settings;
        let is_locked = floss.medals() > 0 && floss.medals() > self.store.progress().medal_count();
        VisualOptions {
            high_contrast,
            flashes,
            shake,
            floss: if is_locked { 0 } else { floss as usize },
        }
    }

    /// What moves the ships in this game.
    pub fn steering_prompt(&self) -> String {
        self.input.labels.steering(self.session.local_players(), &self.store.settings)
    }

    /// What to press for `action` in this game.
    pub fn prompt(&self, action: InputAction) -> String {
        self.input.labels.prompt(action, self.session.local_players(), &self.store.settings)
    }
}
