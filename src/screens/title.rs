//! The title, which draws itself in. Left alone, it shows a bot playing.

use super::demo::Demo;
use super::friends::Friends;
use super::guide::Guide;
use super::modes::Modes;
use super::options::Options;
use super::replays::Replays;
use super::scores::Scores;
use super::widgets::{MIDDLE, Menu, MenuAction, MenuRow, format};
use super::{Context, GameState, Intent, MenuItem, NextScreen, Painter, Parent, go, resume};
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::storage::{Platform, UnfinishedGame};
use crate::view::{Area, Colour, Placement, WIDTH};

/// The ticks without a touch before the bot takes over.
const IDLE_TIME: u32 = 15 * 60;
const LOGO_TIME: f32 = 80.0;
const BAR_Y: i32 = 63;

/// Each thread's place, its drop, and its aliens.
const THREADS: [(i32, i32, &[&str]); 6] = [
    (30, 24, &["dustling", "plume", "luna", "dustling"]),
    (WIDTH - 31, 24, &["ermine", "dustling", "plume", "luna"]),
    (58, 16, &["ermine", "hawk", "plume"]),
    (WIDTH - 59, 16, &["luna", "hawk", "dustling"]),
    (86, 22, &["luna", "cocoon"]),
    (WIDTH - 87, 22, &["plume", "cocoon"]),
];

/// Shown only while there is a game to resume. It needs that game's id, so the screen works it.
const RESUME: MenuItem = ("Resume", |_| NextScreen::Stay);
const QUIT: MenuItem = ("Quit", |_| NextScreen::Quit);
/// With those two, these are all that there is room for.
const ITEMS: &[MenuItem] = &[
    ("Play", |context| go(Modes::new(&mut context.options))),
    ("Play with a friend", |_| go(Friends::new())),
    ("High scores", |context| go(Scores::new(context))),
    ("Replays", |context| go(Replays::new(&context.store, None))),
    ("Options", |context| go(Options::new(Parent::Title, &context.store))),
    ("Guide", |context| go(Guide::new(&|key| context.store.progress().has_met(key)))),
];

pub struct Title {
    menu: Menu<MenuItem>,
    /// The last game that was closed before it ended.
    unfinished: Option<UnfinishedGame>,
    idle: u32,
}

impl Title {
    /// With the pointer where it was last.
    pub fn new(Context { store, bookmarks, .. }: &Context) -> Self {
        let unfinished = store.unfinished_games().into_iter().next();
        let mut items = Vec::from_iter(unfinished.as_ref().map(|_| RESUME));
        items.extend(ITEMS);
        // A page cannot close its own tab.
        items.extend((store.host().platform() == Platform::Desktop).then_some(QUIT));
        let pitch = if items.len() > 7 { 11 } else { 12 };
        let height = pitch * items.len() as i32;
        let area = Area::new(MIDDLE - 50, 113 - height / 2, 100, height);
        let mut menu = Menu::new(items, area).with_pitch(pitch);
        menu.choose_where(|(label, _)| label == bookmarks.title);
        Self { menu, unfinished, idle: 0 }
    }

    /// The game to resume, while its row is chosen.
    fn chosen_game(&self) -> Option<&UnfinishedGame> {
        self.unfinished.as_ref().filter(|_| self.menu.chosen().0 == RESUME.0)
    }
}

impl State<Context> for Title {
    fn enter(&self, context: &mut Context) {
        context.leave_room();
        context.options.leave_pack();
    }
}

impl GameState for Title {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        self.idle = 0;
        let action = self.menu.handle_intent(intent, &mut context.music);
        context.bookmarks.title = self.menu.chosen().0;
        match action {
            Some(MenuAction::Picked((_, action))) => {
                return match self.chosen_game() {
                    Some(game) => resume::resume(game.id, context),
                    None => action(context),
                };
            }
            Some(MenuAction::Back) if context.store.host().platform() == Platform::Desktop => {
                self.menu.choose_where(|(label, _)| label == QUIT.0);
            }
            _ => {}
        }
        NextScreen::Stay
    }

    fn after_store_changed(&self) -> NextScreen {
        NextScreen::Back(Parent::Title)
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        self.idle += 1;
        if self.idle < IDLE_TIME { NextScreen::Stay } else { go(Demo::begin(context)) }
    }

    fn draw(&self, _context: &Context, painter: &mut Painter) {
        painter.border();
        let logo = Placement::at(MIDDLE, 36);
        painter.sprite("logo", logo.tinted(Colour::Dim));
        painter.sprite("logo", logo.revealed(painter.age as f32 / LOGO_TIME));
        for (x, drop, aliens) in THREADS {
            painter.aliens_on_thread(Point::new(x, BAR_Y + 2), drop, aliens);
        }
        painter.canvas.fill(Area::new(16, BAR_Y, WIDTH - 32, 2), Colour::Wood);
        painter.canvas.fill(Area::new(16, BAR_Y + 2, WIDTH - 32, 1), Colour::Umber);
        self.menu.draw(painter, |(label, _)| MenuRow::Plain(label.to_owned()));
        match self.chosen_game().and_then(|game| game.info.as_ref()) {
            Some(info) => {
                let (name, time) = (format::game(info), format::time(info.summary.ticks.into()));
                painter.line(&format!("{name}, {time} in"), 157, Colour::Teal);
            }
            None => {
                painter.centred_keys(&[("↑↓", "choose"), (painter.labels.confirm(), "go")], 157)
            }
        }
    }
}
