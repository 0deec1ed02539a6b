//! The Underside: an inspector in which the patterns can be watched at work.
//!
//! It has a page for each module of `patterns` that has a lesson. What a pattern *did* comes from
//! the journal that `--trace` prints; how things *stand* is read from the game. It changes
//! nothing itself: a tick, a rewind or a live edit is an [`InspectorRequest`] to the game's owner.

mod frame;
mod layout;
mod page_canvas;
mod pages;
mod recent_journal;
#[cfg(test)]
mod tests;

pub use layout::Layout;
pub use recent_journal::RecentJournal;

use self::page_canvas::{PageCanvas, PageLayout};
use self::pages::{PAGES, Page, Until};
use crate::audio::AudioEngine;
use crate::game::Game;
use crate::game::board::aliens;
use crate::game::field::fine;
use crate::game::ids::AlienId;
use crate::game::live_edit::LiveEdit;
use crate::patterns::command::History;
use crate::patterns::geometry::{Point, Rect};
use crate::patterns::journal::Entry;
use crate::view::{Art, Canvas, GameView};

/// Ticks of the clock for each tick of the game.
const SLOWNESSES: [u32; 3] = [1, 4, 15];

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InspectorAction {
    Page(usize),
    NextPage,
    /// The row this many further down.
    Scroll(i32),
    Choose(usize),
    /// Choose this row, and swap its strategy.
    Swap(usize),
    Pause,
    Slow,
    /// Run until this page's pattern next acts.
    Until,
    Ask(InspectorRequest),
}

/// What only the game's holder can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InspectorRequest {
    Step,
    /// Go back this many ticks.
    Rewind(u32),
    /// Make the [`offered_edit`](Underside::offered_edit).
    Swap,
    Undo,
    Redo,
    Close,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Pace {
    #[default]
    Running,
    Paused,
    UntilItActs,
}

/// What is chosen on a page. An alien stays chosen while its row moves, and from page to page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Focus {
    row: usize,
    alien: Option<AlienId>,
}

/// All that there is to look at.
pub struct InspectedGame<'a> {
    pub game: &'a Game,
    pub view: &'a GameView,
    pub art: &'a Art,
    pub audio: &'a AudioEngine,
    /// The states of the `GameStateManager`: all, the last, and the present one.
    pub screens: (Vec<&'static str>, &'static str, &'static str),
    pub layout: Layout,
    /// The name of the key for each action that has one. It is empty for a player with no keys.
    pub keys: Vec<(InspectorAction, String)>,
    /// Whether a swap or a rewind has cost the game its score.
    pub is_edited: bool,
    pub history: &'a History<LiveEdit>,
}

impl InspectedGame<'_> {
    /// The name of the key that makes `request`, or nothing.
    fn key_for(&self, request: InspectorRequest) -> &str {
        self.keys.iter().find(|it| it.0 == InspectorAction::Ask(request)).map_or("", |it| &it.1)
    }
}

#[derive(Default)]
pub struct Underside {
    pub recent: RecentJournal,
    pub page: usize,
    focus: Focus,
    pace: Pace,
    /// Why "until it acts" did nothing. It shows until the next action.
    refusal: Option<&'static str>,
    slowness: usize,
    clock: u32,
}

/// The name of each page's pattern, as its module spells it, in the order of the pages.
pub fn page_names() -> [&'static str; PAGES.len()] {
    PAGES.each_ref().map(|page| page.module)
}

impl Underside {
    pub fn at_page(page: usize) -> Self {
        Self { page: page % PAGES.len(), ..Self::default() }
    }

    /// Whether the game should play a tick on this tick of the clock.
    pub fn is_due(&mut self) -> bool {
        self.clock = self.clock.wrapping_add(1);
        !self.is_paused() && self.clock.is_multiple_of(self.slowness())
    }

    /// Takes in what the journal says of `tick`.
    pub fn update(&mut self, tick: u32, entries: &[Entry]) {
        self.recent.note(tick, entries);
        let has_acted = || entries.iter().any(|&it| self.page().acts(it));
        if self.pace == Pace::UntilItActs && has_acted() {
            self.pause();
        }
    }

    pub fn pause(&mut self) {
        self.pace = Pace::Paused;
    }

    pub fn is_paused(&self) -> bool {
        self.pace == Pace::Paused
    }

    /// How many times slower than usual the game runs.
    pub fn slowness(&self) -> u32 {
        SLOWNESSES[self.slowness]
    }

    /// Does `action`, or gives the request that it needs.
    pub fn handle(
        &mut self,
        action: InspectorAction,
        inspected: &InspectedGame,
    ) -> Option<InspectorRequest> {
        self.refusal = None;
        match action {
            InspectorAction::Page(page) => self.open_page(page),
            InspectorAction::NextPage => self.open_page(self.page + 1),
            InspectorAction::Scroll(rows) => {
                let list = self.lay_out(inspected);
                let row = list.chosen.saturating_add_signed(rows as isize);
                self.focus = Focus { row: row.min(list.rows.saturating_sub(1)), alien: None };
            }
            InspectorAction::Choose(row) => self.focus = Focus { row, alien: None },
            InspectorAction::Swap(row) => {
                self.focus = Focus { row, alien: None };
                return Some(InspectorRequest::Swap);
            }
            InspectorAction::Pause if self.is_paused() => self.pace = Pace::Running,
            InspectorAction::Pause => self.pause(),
            InspectorAction::Slow => self.slowness = (self.slowness + 1) % SLOWNESSES.len(),
            InspectorAction::Until if let Until::Never(reason) = self.page().until => {
                self.refusal = Some(reason);
            }
            InspectorAction::Until => self.pace = Pace::UntilItActs,
            InspectorAction::Ask(request) => {
                if matches!(request, InspectorRequest::Step | InspectorRequest::Rewind(_)) {
                    self.pause();
                }
                return Some(request);
            }
        }
        None
    }

    /// The swap that the chosen row offers, if it offers one.
    pub fn offered_edit(&self, inspected: &InspectedGame) -> Option<LiveEdit> {
        self.lay_out(inspected).offer
    }

    /// Chooses the alien under the mouse, and says whether there is one.
    pub fn point_at(&mut self, at: Point, game: &Game, layout: Layout) -> bool {
        let at = at + layout.corner();
        let at = Point::new(fine(at.x - layout.game.x), fine(at.y - layout.game.y));
        let stitch = Rect { min: at, max: at + Point::new(fine(1), fine(1)) };
        let alien =
            aliens(game.world().board.grid()).filter(|alien| alien.rect.touches(stitch)).last();
        self.focus.alien = alien.map(|alien| alien.item.id).or(self.focus.alien);
        alien.is_some()
    }

    pub fn click(&mut self, at: Point, inspected: &InspectedGame) -> Option<InspectorRequest> {
        if self.point_at(at, inspected.game, inspected.layout) {
            if !self.page().lists_aliens {
                (self.page, self.refusal) = (0, None);
            }
            return None;
        }
        self.handle(self.lay_out(inspected).action_at(at + inspected.layout.corner())?, inspected)
    }

    /// Turns `canvas`, which holds the game as a player sees it, into the Underside.
    pub fn draw(&self, inspected: &InspectedGame, canvas: &mut Canvas) {
        let Layout { shown, game: place, .. } = inspected.layout;
        let game = std::mem::replace(canvas, Canvas::new(shown.right(), shown.bottom()));
        frame::draw_game(canvas, &game, place, inspected.game.world().board.grid().is_dark());
        self.paint(inspected, canvas);
        if shown != canvas.area() {
            let sheet = std::mem::replace(canvas, Canvas::new(shown.width, shown.height));
            canvas.clear(sheet.theme());
            canvas.paste(&sheet, Point::new(-shown.x, -shown.y));
        }
    }

    fn paint(&self, inspected: &InspectedGame, canvas: &mut Canvas) -> PageLayout {
        let mut sheet = PageCanvas::new(inspected.art, canvas, self.focus, inspected.layout);
        frame::draw(self, inspected, &mut sheet);
        (self.page().draw)(inspected, &self.recent, &mut sheet);
        sheet.layout
    }

    /// Where everything is. Only drawing finds that out, so it draws on a dummy canvas.
    fn lay_out(&self, inspected: &InspectedGame) -> PageLayout {
        self.paint(inspected, &mut Canvas::new(1, 1))
    }

    fn open_page(&mut self, page: usize) {
        (self.page, self.focus.row) = (page % PAGES.len(), 0);
        if self.pace == Pace::UntilItActs && matches!(self.page().until, Until::Never(_)) {
            self.pace = Pace::Running;
        }
    }

    fn page(&self) -> &'static Page {
        &PAGES[self.page]
    }
}
