//! The ways to play, and the terms that hold for all of them.

use super::friends::Lobby;
use super::map::Map;
use super::packs::Packs;
use super::puzzle_pages::{self, Standing};
use super::puzzles::Puzzles;
use super::today::Today;
use super::widgets::{Menu, MenuAction, MenuRow, format, level_grid};
use super::{
    Context, Direction, GameOptions, GameState, Intent, NextScreen, Painter, Parent, go, options,
    play,
};
use crate::game::Mode;
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::storage::{SETTINGS, ScoreTable, Setting};
use crate::view::{Area, Colour, Placement, TextStyle};

const FRAME: Area = Area::new(192, 40, 108, 96);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Item {
    #[default]
    Sampler,
    LongNight,
    Today,
    Puzzles,
    Practice,
    Packs,
    Difficulty,
    Players,
}

/// Each item with its label and its line of help.
const ITEMS: [(Item, &str, &str); 8] = [
    (Item::Sampler, "The Sampler", "Three cloths to clear, and three medals on each level."),
    (Item::LongNight, "Long Night", "Last until dawn, with a new keepsake after each watch."),
    (Item::Today, "Today's Cloth", "Three minutes with a twist, the same for everyone today."),
    (Item::Puzzles, "Puzzles", "Nothing attacks. Bring it all down in so many throws."),
    (Item::Practice, "Practice", "Any level you have reached, with endless spools."),
    (Item::Packs, "Level packs", "Levels that you or others have made."),
    (Item::Difficulty, "Difficulty", "How fast the moths are. Each has its own high scores."),
    (Item::Players, "Shuttles", "Two can weave at one machine. Cross tethers for a knot."),
];

pub struct Modes {
    menu: Menu<Item>,
}

impl Modes {
    pub fn new(options: &mut GameOptions) -> Self {
        Self::at(Item::default(), options)
    }

    pub fn at(item: Item, options: &mut GameOptions) -> Self {
        let mut menu = Menu::new(ITEMS.map(|(item, ..)| item), Area::new(34, 41, 146, 96))
            .with_arrows(|item| matches!(item, Item::Difficulty | Item::Players));
        menu.choose(item as usize);
        options.leave_pack();
        options.practice = false;
        Self { menu }
    }

    fn pick(context: &mut Context, item: Item) -> NextScreen {
        let Context { options, store, .. } = context;
        options.practice = item == Item::Practice;
        let setup = match item {
            // With one level to choose from, the map would only be in the way.
            Item::Sampler if !options.is_cleared(0, store.progress()) => options.sampler(0, store),
            Item::Sampler | Item::Practice => return go(Map::new(options, store)),
            Item::LongNight => options.game(Mode::LongNight, store),
            Item::Today => return go(Today::new(context)),
            Item::Puzzles => return go(Puzzles::new(store.progress())),
            Item::Packs => return go(Packs::new(store, None)),
            Item::Difficulty | Item::Players => {
                return Self::step(context, item, Direction::Right);
            }
        };
        play::begin(context, setup)
    }

    fn step(context: &mut Context, item: Item, step: Direction) -> NextScreen {
        match item {
            Item::Difficulty => context.store.settings.step(difficulty(), step),
            Item::Players => context.options.toggle_players(),
            _ => {}
        }
        NextScreen::Stay
    }

    /// A small picture of what is chosen, and a caption.
    fn draw_preview(&self, Context { options, store, .. }: &Context, painter: &mut Painter) {
        let (middle, progress, players) =
            (FRAME.x + FRAME.width / 2, store.progress(), options.players());
        painter.canvas.panel(FRAME, Colour::Wood);
        let mut motif = |name: &str, caption: String| {
            painter.sprite(name, Placement::at(middle, FRAME.y + 39).scale(4));
            caption
        };
        let highest = |table: ScoreTable| match progress.top(&table, options.terms(store)) {
            Some(first) => format!("best {}", format::entry(first)),
            None => "no score yet".to_owned(),
        };
        let caption = match self.menu.chosen() {
            Item::Sampler => {
                let levels = options.catalogue().levels.len();
                let done = (0..levels).filter(|&it| options.is_cleared(it, progress)).count();
                let caption = match progress.medal_count() {
                    0 => format!("{done} of {levels} sewn"),
                    medals => format!("{done} sewn, {}", format::count(medals as usize, "medal")),
                };
                motif(&level_grid::motif(done.min(levels - 1)), caption)
            }
            Item::LongNight => motif("motif-midnight-1", highest(ScoreTable::LongNight)),
            Item::Today => {
                motif("motif-dawn-1", highest(ScoreTable::of_day(store.host().todays_seed())))
            }
            Item::Puzzles => {
                let all = puzzle_pages::standings(progress);
                let solved = all.iter().filter(|it| matches!(it, Standing::Solved(_))).count();
                motif("motif-midnight-3", format!("{solved} of {} solved", all.len()))
            }
            Item::Practice => motif("motif-dusk-5", "no score is kept".to_owned()),
            Item::Packs => motif("motif-dusk-3", "your own cloth".to_owned()),
            Item::Difficulty => {
                let aliens = &["dustling", "plume", "hawk"][..=store.settings.difficulty as usize];
                for (x, drop) in [(-29, 14), (0, 22), (29, 12)] {
                    painter.aliens_on_thread(Point::new(middle + x, FRAME.y + 4), drop, aliens);
                }
                store.settings.difficulty.to_string()
            }
            Item::Players => {
                for (index, name) in (0..).zip(&["shuttle", "shuttle-2"][..players]) {
                    let y = FRAME.y + 54 + 28 * index - 14 * players as i32;
                    painter.sprite(name, Placement::at(middle, y).scale(3));
                }
                format::ships(players).to_owned()
            }
        };
        let style = TextStyle::new(Colour::Teal).centred();
        painter.fitted(&caption, FRAME.width - 12, middle, FRAME.bottom() - 18, style);
    }
}

/// The difficulty is a setting, so that it is remembered.
fn difficulty() -> &'static Setting {
    SETTINGS.iter().find(|it| it.key == "difficulty").expect("the table has a difficulty")
}

impl State<Context> for Modes {
    /// A game or the demo can lead here too, and the way back is the same.
    fn enter(&self, context: &mut Context) {
        context.bookmarks.title = "Play";
    }

    fn exit(&self, context: &mut Context) {
        context.bookmarks.modes = self.menu.chosen();
    }
}

impl GameState for Modes {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        match self.menu.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Picked(item)) => Self::pick(context, item),
            Some(MenuAction::Stepped(item, step)) => Self::step(context, item, step),
            Some(MenuAction::Back) if context.room.is_some() => go(Lobby::new()),
            Some(MenuAction::Back) => NextScreen::Back(Parent::Title),
            None => NextScreen::Stay,
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        painter.page("Ways to Play");
        self.menu.draw(painter, |item| match (item, ITEMS[item as usize].1.to_owned()) {
            (Item::Difficulty, _) => options::row(context, difficulty()),
            (Item::Players, label) => {
                MenuRow::Stepper(label, context.options.players().to_string())
            }
            (_, label) => MenuRow::Pair(label, String::new()),
        });
        self.draw_preview(context, painter);
        let keys = match self.menu.chosen() {
            Item::Difficulty | Item::Players => ("←→", "change"),
            _ => (painter.labels.confirm(), "go"),
        };
        painter.footer(ITEMS[self.menu.chosen() as usize].2, &[keys]);
    }
}
