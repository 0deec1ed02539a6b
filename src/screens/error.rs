//! What is wrong with a level file or a pack, shown so that its author can put it right.

use super::widgets::{MARGIN, MEASURE, with_back_button};
use super::{
    AfterReload, Context, Direction, GameState, Intent, NextScreen, Painter, Parent, ScreenKind,
};
use crate::content::Problems;
use crate::patterns::state::State;
use crate::view::{Art, Colour, TextStyle, line_tops};

const TOP: i32 = 42;
const LINES: usize = 9;

pub struct ErrorScreen {
    lines: Vec<(String, Colour)>,
    first: usize,
    advice: &'static str,
    parent: Parent,
}

impl ErrorScreen {
    pub fn new(art: &Art, problems: &Problems, advice: &'static str, parent: Parent) -> Self {
        let mut lines = Vec::new();
        // Neighbouring faults differ in colour, so that each can be seen to begin.
        let colours = [Colour::Cream, Colour::Teal].into_iter().cycle();
        for (problem, colour) in problems.0.iter().zip(colours) {
            log::error!("{problem}");
            let text = problem.without_folders();
            lines.extend(art.wrap(&text, MEASURE).map(|line| (line.to_owned(), colour)));
        }
        Self { lines, first: 0, advice, parent }
    }
}

impl State<Context> for ErrorScreen {}

impl GameState for ErrorScreen {
    fn handle_intent(&mut self, _context: &mut Context, intent: Intent) -> NextScreen {
        match with_back_button(intent) {
            Intent::Go(Direction::Up) => self.first = self.first.saturating_sub(1),
            Intent::Go(Direction::Down) if self.first + LINES < self.lines.len() => self.first += 1,
            Intent::Back => return NextScreen::Back(self.parent),
            _ => {}
        }
        NextScreen::Stay
    }

    fn draw(&self, _context: &Context, painter: &mut Painter) {
        painter.page("A Snag");
        let shown = self.lines[self.first..].iter().take(LINES);
        for ((line, colour), y) in shown.zip(line_tops(TOP)) {
            painter.text(line, MARGIN, y, TextStyle::new(*colour));
        }
        painter.footer(self.advice, if self.lines.len() > LINES { &[("↑↓", "more")] } else { &[] });
    }

    fn after_reload(&self, before: AfterReload) -> Option<AfterReload> {
        Some(before)
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Still
    }
}
