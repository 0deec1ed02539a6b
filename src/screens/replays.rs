//! The replays that have been kept: the last game, and the game behind each best.

use std::path::Path;

use super::error::ErrorScreen;
use super::watch::Watch;
use super::widgets::{Menu, MenuAction, MenuRow, format};
use super::{Context, GameState, Intent, NextScreen, Painter, Parent, go};
use crate::content::paths::file_name;
use crate::content::problem::plain;
use crate::game;
use crate::patterns::state::State;
use crate::storage::{Progress, Replay, ReplayFile, ReplaySlot, ScoreCategory, Store, Terms};
use crate::view::Area;

pub struct Replays {
    files: Vec<ReplayFile>,
    menu: Menu<usize>,
}

impl Replays {
    /// At the file whose path is `chosen`, or else at the first.
    pub fn new(store: &Store, chosen: Option<&Path>) -> Self {
        let files = store.replays();
        let mut menu = Menu::new(0..files.len(), Area::new(34, 42, 256, 96));
        menu.choose_where(|index| Some(&*files[index].path) == chosen);
        Self { files, menu }
    }

    fn watch(&self, context: &mut Context, index: usize) -> NextScreen {
        let advice = "This replay cannot be shown.";
        match Replay::read(context.store.host(), &self.files[index].path) {
            Ok(replay) => go(Watch::begin(context, replay)),
            Err(problems) => go(ErrorScreen::new(&context.art, &problems, advice, Parent::Replays)),
        }
    }
}

fn row(ReplayFile { slot, info, path }: &ReplayFile, progress: &Progress) -> MenuRow {
    let file = plain(&file_name(path));
    let info = match info {
        Ok(info) => info,
        Err(fault) => return MenuRow::Pair(file, (*fault).to_owned()),
    };
    let (name, helped) = (format::game(info), info.helped);
    let (why, name, best) = match slot {
        Some(ReplaySlot::Last) => ("Last game: ", name, None),
        Some(ReplaySlot::Unfinished(_)) => ("To resume: ", name, None),
        Some(ReplaySlot::Top(table, _) | ReplaySlot::MixedTop(table)) => {
            let terms = Terms { difficulty: info.difficulty, players: info.players as u8 };
            let is_beaten =
                progress.top(table, terms).is_some_and(|it| it.score > info.summary.score);
            (
                if is_beaten { "Once 1st: " } else { "1st place: " },
                format::table(table, progress),
                None,
            )
        }
        // Its replay is the whole game up to that level, with the whole game's score.
        Some(ReplaySlot::Best(category)) => (
            if is_remade(category, progress) { "Old best: " } else { "Best: " },
            name,
            progress.best(category),
        ),
        None => ("", name, None),
    };
    let score = best.map_or(info.summary.score, |best| best.score);
    MenuRow::Pair(format!("{why}{}", plain(name)), format::result(score, info.slowed, helped))
}

/// A pack may not be at hand, but a best on a later edition of its level shows the same.
fn is_remade(category: &ScoreCategory, progress: &Progress) -> bool {
    game::built_in().level(&category.level).is_some_and(|level| level.edition > category.edition)
        || progress.categories().any(|other| category.is_before(other))
}

impl State<Context> for Replays {}

impl GameState for Replays {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let action = self.menu.handle_intent(intent, &mut context.music);
        // At once, since the list may be made again without being left.
        context.bookmarks.replay =
            (!self.menu.is_empty()).then(|| self.files[self.menu.chosen()].path.clone());
        match action {
            Some(MenuAction::Picked(index)) => self.watch(context, index),
            Some(MenuAction::Back) => NextScreen::Back(Parent::Title),
            _ => NextScreen::Stay,
        }
    }

    fn after_store_changed(&self) -> NextScreen {
        NextScreen::Back(Parent::Replays)
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        painter.page("Replays");
        if self.menu.is_empty() {
            let words = "There are none yet.\nYour last game and each best will be kept here.";
            return painter.empty_list(words);
        }
        self.menu.draw(painter, |index| row(&self.files[index], context.store.progress()));
        let file = &self.files[self.menu.chosen()];
        let Ok(info) = &file.info else {
            return painter.footer("", &[(painter.labels.confirm(), "see why")]);
        };
        let terms = format::terms(info.difficulty, info.players);
        let note = match &file.slot {
            Some(ReplaySlot::Best(it)) if is_remade(it, context.store.progress()) => {
                ", before it was remade"
            }
            _ if info.helped => ", with help",
            _ => "",
        };
        let help = format!("{terms}, {}{note}", format::time(info.summary.ticks.into()));
        painter.footer(&help, &[(painter.labels.confirm(), "watch")]);
    }
}
