//! The level packs in the data folder. Each is read when it is picked.

use std::path::{Path, PathBuf};

use super::error::ErrorScreen;
use super::widgets::{Menu, MenuAction, MenuRow};
use super::{
    Context, GameState, Intent, NextScreen, Painter, Parent, WatchedFiles, go, open_files,
};
use crate::content::problem::plain;
use crate::content::{pack, paths};
use crate::patterns::state::State;
use crate::storage::{Platform, Store};
use crate::view::Area;

pub struct Packs {
    packs: Vec<PackRow>,
    menu: Menu<usize>,
}

struct PackRow {
    path: PathBuf,
    title: String,
    credit: String,
}

impl Packs {
    /// At the pack whose path is `chosen`, or else at the first.
    pub fn new(store: &mut Store, chosen: Option<&Path>) -> Self {
        let mut packs = Vec::new();
        for path in store.packs() {
            let file = plain(&paths::file_name(&path));
            // A pack may be too faulty even to say what it is called.
            let info = pack::read_info(store.host(), &path).ok();
            // The sooner, the better: once a folder is renamed, nothing links its progress to its id.
            info.iter().for_each(|info| store.migrate_pack(info));
            let named = info.filter(|info| info.manifest.is_some());
            let (title, author) = named.map_or((file.clone(), None), |it| (it.title, it.author));
            let credit = match author {
                Some(author) => format!("by {author} ({file})"),
                None if file == title => String::new(),
                None => file,
            };
            packs.push(PackRow { path, title, credit });
        }
        let mut menu = Menu::new(0..packs.len(), Area::new(50, 44, 220, 96));
        menu.choose_where(|index| Some(&*packs[index].path) == chosen);
        Self { packs, menu }
    }

    fn open(&self, context: &mut Context, index: usize) -> NextScreen {
        let mut files = WatchedFiles::pack(&self.packs[index].path);
        let advice = "This pack cannot be played yet.";
        match files.read(context.store.host()) {
            Ok(contents) => NextScreen::To(open_files::show(files, Ok(contents), context)),
            Err(problems) => go(ErrorScreen::new(&context.art, &problems, advice, Parent::Packs)),
        }
    }
}

impl State<Context> for Packs {}

impl GameState for Packs {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let action = self.menu.handle_intent(intent, &mut context.music);
        // At once, since the list may be made again without being left.
        context.bookmarks.pack =
            (!self.menu.is_empty()).then(|| self.packs[self.menu.chosen()].path.clone());
        match action {
            Some(MenuAction::Picked(index)) => self.open(context, index),
            Some(MenuAction::Back) => NextScreen::Back(Parent::Modes),
            _ => NextScreen::Stay,
        }
    }

    fn after_store_changed(&self) -> NextScreen {
        NextScreen::Back(Parent::Packs)
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        painter.page("Level Packs");
        if self.menu.is_empty() && context.store.host().platform() == Platform::Browser {
            let words = "There are none yet.\nDrop one on this page, or choose\nits zip under Menu, Open a file.";
            return painter.empty_list(words);
        } else if self.menu.is_empty() {
            let folder = context.store.packs_folder().unwrap_or_else(|| "packs".into());
            return painter.empty_list(&format!(
                "There are none yet. Drop one on this window,\nor put its zip or folder in\n{}\n\nTo start one: mothloom new-pack FOLDER",
                plain(&folder.to_string_lossy())
            ));
        }
        self.menu.draw(painter, |index| MenuRow::Plain(self.packs[index].title.clone()));
        let credit = &self.packs[self.menu.chosen()].credit;
        painter.footer(credit, &[(painter.labels.confirm(), "open")]);
    }
}
