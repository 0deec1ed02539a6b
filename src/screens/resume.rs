//! Taking up a game that was closed, at the tick where it stood.

use std::path::PathBuf;

use super::pause::Pause;
use super::{Context, NextScreen, Parent, Session, WatchedFiles, go};
use crate::content::Catalogue;
use crate::game::{self, Setup};
use crate::storage::{Replay, ReplaySlot, Store};

/// The game's own setup, with the pack that it is from and that pack's files.
type Found = (Setup, Option<(Catalogue, WatchedFiles)>);

/// Goes to the game with this `id`, paused; or stays on the title and says why not.
pub fn resume(id: u64, context: &mut Context) -> NextScreen {
    let Context { store, options, notices, .. } = context;
    // Another copy of the game may have changed what it will be compared with.
    store.follow_progress();
    if store.unfinished_games().iter().all(|it| it.id != id) {
        notices.tell("That game has been finished in another window.");
        return NextScreen::Back(Parent::Title);
    }
    let Some(mut replay) = store.replay_in(&ReplaySlot::Unfinished(id)) else {
        return give_up(id, "its file is damaged", context);
    };
    let found = find_levels(id, &replay, store);
    let is_own = found.is_some();
    if let Some((setup, pack)) = found {
        let (pack, files) = pack.unzip();
        options.use_pack(pack, store);
        (options.watched, replay.setup) = (files, setup);
    }
    let Ok(session) = Session::resumed(id, replay, options.catalogue(), store) else {
        return give_up(id, "this Mothloom plays it differently", context);
    };
    if !is_own {
        store.keep_copy_of_unfinished(id);
        notices.tell(
            "This game's rules or levels have changed, or its pack is gone. \
             What it earned is kept. You can play on, but not for scores or medals.",
        );
    }
    options.follow(session.setup());
    context.set_session(session);
    go(Pause::new(context))
}

fn give_up(id: u64, cause: &str, Context { store, notices, .. }: &mut Context) -> NextScreen {
    let copy = store.keep_copy_of_unfinished(id);
    copy.iter().for_each(|_| store.forget_unfinished(id));
    let kept = copy.map_or_default(|name| format!(", and so is the file, as replays/{name}"));
    notices.tell(&format!("That game cannot go on: {cause}. What it earned is kept{kept}."));
    NextScreen::Back(Parent::Title)
}

/// Its pack is looked for where it was, and then among the player's packs: it may have been moved
/// there, or the game may have come from another machine.
fn find_levels(id: u64, replay: &Replay, store: &Store) -> Option<Found> {
    let in_pack = |path: PathBuf| {
        let mut files = WatchedFiles::pack(&path);
        let pack = files.read(store.host()).ok()?.pack?;
        Some((replay.setup_in(&pack)?, Some((pack, files))))
    };
    let first = match store.pack_of_unfinished(id) {
        Some(path) => in_pack(path),
        None => replay.setup_in(game::built_in()).map(|setup| (setup, None)),
    };
    first.or_else(|| store.packs().into_iter().find_map(in_pack))
}
