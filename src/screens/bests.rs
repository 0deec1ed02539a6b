//! The best result on each level, for one difficulty and one count of players at a time.

use super::widgets::{Menu, MenuAction, MenuRow, format};
use super::{Context, Direction, GameState, Intent, NextScreen, Painter, Parent};
use crate::patterns::state::State;
use crate::storage::{Best, ScoreCategory, Terms};
use crate::view::{Area, Colour};

pub struct Bests {
    terms: Terms,
    /// Each level, and under it any best from before it was remade.
    rows: Vec<(String, Option<Best>)>,
    menu: Menu<usize>,
}

impl Bests {
    pub fn new(Context { options, store, .. }: &Context, terms: Terms) -> Self {
        let (catalogue, progress, mut rows) = (options.catalogue(), store.progress(), Vec::new());
        for (index, level) in catalogue.levels.iter().enumerate() {
            let category = ScoreCategory::of(catalogue.pack_id(), level, terms);
            let name = if options.is_reached(index, progress) { &level.name } else { "..." };
            rows.push((format!("{}. {name}", index + 1), progress.best(&category)));
            for best in progress.earlier_bests(&category) {
                rows.push(("     before it was remade".to_owned(), Some(best)));
            }
        }
        Self { terms, menu: Menu::new(0..rows.len(), Area::new(34, 47, 256, 96)), rows }
    }
}

impl State<Context> for Bests {}

impl GameState for Bests {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let step = match self.menu.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Back) => return NextScreen::Back(Parent::Scores),
            Some(MenuAction::Stepped(_, step)) => step,
            Some(MenuAction::Picked(_)) => Direction::Right,
            None => return NextScreen::Stay,
        };
        let (row, place) = (self.menu.chosen(), step.wrap(self.terms.place(), Terms::ALL.len()));
        *self = Self::new(context, Terms::ALL[place]);
        self.menu.choose(row);
        NextScreen::Stay
    }

    fn draw(&self, _context: &Context, painter: &mut Painter) {
        painter.page("Best by Level");
        let terms = format::terms(self.terms.difficulty, self.terms.players.into());
        painter.line(&format!("◀ {terms} ▶"), 34, Colour::Rose);
        self.menu.draw(painter, |index| {
            let (label, best) = &self.rows[index];
            MenuRow::Pair(label.clone(), best.map_or_else(|| "-".to_owned(), format::best))
        });
        let bests = || self.rows.iter().filter_map(|row| row.1);
        let marks = format::marks(bests().any(|it| it.slowed), bests().any(|it| it.helped));
        painter.footer(&marks, &[("↑↓", "scroll"), ("←→", "other terms")]);
    }
}
