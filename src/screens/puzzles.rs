//! The puzzles, eight to a page, with a small picture of the one that is chosen.

use super::play::Play;
use super::puzzle_pages::{self, PAGES, PER_PAGE, Standing};
use super::widgets::{MIDDLE, Menu, MenuAction, MenuRow, format, thumbnail};
use super::{Context, Direction, GameState, Intent, NextScreen, Painter, Parent, go, unlocks};
use crate::audio::MenuSound;
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::storage::Progress;
use crate::view::{Area, Canvas, Colour, TextStyle};

const PAGE_Y: i32 = 33;
const LIST: Area = Area::new(30, 46, 112, 96);
const FRAME: Area = Area::new(144, 45, 162, 96);

pub struct Puzzles {
    standings: Vec<Standing>,
    /// Of the page that is shown.
    menu: Menu<usize>,
    picture: Canvas,
}

impl Puzzles {
    /// At the first that is open.
    pub fn new(progress: &Progress) -> Self {
        Self::at(puzzle_pages::next_open(0, progress).unwrap_or(0), progress)
    }

    pub fn at(index: usize, progress: &Progress) -> Self {
        let standings = puzzle_pages::standings(progress);
        let first = index / PER_PAGE * PER_PAGE;
        let mut menu = Menu::new(first..standings.len().min(first + PER_PAGE), LIST);
        menu.choose(index - first);
        let mut picture = thumbnail::of(&puzzle_pages::setup(index));
        if !standings[index].can_be_played() {
            picture.fade();
        }
        Self { standings, menu, picture }
    }

    /// The same row of the page before or after.
    fn turned(&self, step: Direction) -> usize {
        let (chosen, count) = (self.menu.chosen(), self.standings.len());
        let page = step.wrap(chosen / PER_PAGE, count.div_ceil(PER_PAGE));
        (page * PER_PAGE + chosen % PER_PAGE).min(count - 1)
    }

    fn row(&self, index: usize) -> MenuRow {
        let name = puzzle_pages::all()[index].name.clone();
        match self.standings[index] {
            Standing::Solved(_) => MenuRow::Pair(name, "✓".to_owned()),
            Standing::Open => MenuRow::Pair(name, String::new()),
            Standing::Waiting | Standing::Locked(_) => MenuRow::Locked(name),
        }
    }
}

impl State<Context> for Puzzles {
    fn enter(&self, context: &mut Context) {
        context.options.leave_pack();
    }
}

impl GameState for Puzzles {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let before = self.menu.chosen();
        let intent = match intent {
            Intent::Click(at) if at.y < LIST.y - 2 && at.x < MIDDLE => Intent::Go(Direction::Left),
            Intent::Click(at) if at.y < LIST.y - 2 => Intent::Go(Direction::Right),
            Intent::Click(at) if FRAME.contains(at) => Intent::Confirm,
            _ => intent,
        };
        let chosen = match self.menu.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Back) => return NextScreen::Back(Parent::Modes),
            Some(MenuAction::Picked(index)) if self.standings[index].can_be_played() => {
                context.start_game(puzzle_pages::setup(index));
                return go(Play);
            }
            Some(MenuAction::Picked(index)) => {
                context.music.play_menu(MenuSound::Refuse);
                index
            }
            Some(MenuAction::Stepped(_, step)) => self.turned(step),
            None => self.menu.chosen(),
        };
        if chosen != before {
            *self = Self::at(chosen, context.store.progress());
        }
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        let chosen = self.menu.chosen();
        let (level, page) =
            (&puzzle_pages::all()[chosen], (chosen / PER_PAGE).min(PAGES.len() - 1));
        painter.page("Puzzles");
        painter.line(
            &format!("◀ Page {}: {} ▶", page + 1, PAGES[page].title),
            PAGE_Y,
            Colour::Rose,
        );
        self.menu.draw(painter, |index| self.row(index));
        painter.canvas.panel(FRAME, Colour::Wood);
        painter.canvas.paste(&self.picture, Point::new(FRAME.x + 5, FRAME.y + 6));

        let throws = |throws: u32| format::count(throws as usize, "throw");
        let allowed = throws(level.throws.unwrap_or(0));
        let (caption, help) = match self.standings[chosen] {
            Standing::Solved(fewest) => {
                (format!("solved in {}", throws(fewest)), level.idea.clone())
            }
            Standing::Open => (format!("all down in {allowed}"), level.idea.clone()),
            Standing::Waiting => (
                "not open yet".into(),
                "Three are open at a time. Solve one to open the next.".into(),
            ),
            Standing::Locked(needs) => {
                let medals = context.store.progress().medal_count();
                ("locked".into(), unlocks::lack(needs, medals).unwrap_or_default())
            }
        };
        let style = TextStyle::new(Colour::Teal).centred();
        let caption = format!("No. {}: {caption}", chosen + 1);
        painter.text(&caption, FRAME.x + FRAME.width / 2, FRAME.bottom() - 16, style);
        let keys = [("←→", "page"), (painter.labels.confirm(), "play")];
        painter.footer(&help, &keys[..1 + usize::from(self.standings[chosen].can_be_played())]);
    }
}
