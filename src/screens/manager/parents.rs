//! The screens that others go back to. Each opens at the row that it was left by.

use crate::game::Mode;
use crate::net::Room;
use crate::screens::friends::Friends;
use crate::screens::map::Map;
use crate::screens::modes::{Item, Modes};
use crate::screens::packs::Packs;
use crate::screens::pause::Pause;
use crate::screens::puzzles::Puzzles;
use crate::screens::replays::Replays;
use crate::screens::scores::Scores;
use crate::screens::title::Title;
use crate::screens::today::Today;
use crate::screens::{Context, GameState, Parent, puzzle_pages};

pub fn open(parent: Parent, context: &mut Context) -> Box<dyn GameState> {
    if matches!(parent, Parent::GameChoice | Parent::Modes) {
        // Only the player who leads has a game to choose.
        if context.is_guest() {
            return Box::new(Friends::new());
        }
        context.room.iter_mut().for_each(Room::withdraw);
    }
    let Context { options, store, bookmarks, .. } = context;
    match parent {
        Parent::Title => Box::new(Title::new(context)),
        Parent::GameChoice => where_the_game_was_chosen(context),
        Parent::Modes => Box::new(Modes::at(bookmarks.modes, options)),
        Parent::Scores => Box::new(match bookmarks.scores.take() {
            Some((table, terms, parent)) => Scores::at(store, table, terms, parent),
            None => Scores::new(context),
        }),
        Parent::Replays => Box::new(Replays::new(store, bookmarks.replay.as_deref())),
        Parent::Packs => Box::new(Packs::new(store, bookmarks.pack.as_deref())),
        Parent::Pause => Box::new(Pause::again(context)),
    }
}

/// It goes by the game itself, which may have been resumed, or asked for by a link.
fn where_the_game_was_chosen(context: &mut Context) -> Box<dyn GameState> {
    let Context { options, session, store, bookmarks, .. } = context;
    let (mode, has_pack) = (session.setup().mode, options.catalogue().pack.is_some());
    if let Some(place) = options.place_of(session.level()).filter(|_| !mode.is_endless()) {
        return Box::new(Map::at(place));
    } else if let Some(place) = puzzle_pages::place_of(session.level()) {
        bookmarks.modes = Item::Puzzles;
        return Box::new(Puzzles::at(place, store.progress()));
    }
    bookmarks.modes = match mode {
        _ if has_pack => Item::Packs,
        Mode::Level | Mode::Sampler => Item::Sampler,
        Mode::LongNight => Item::LongNight,
        Mode::Today => Item::Today,
    };
    match bookmarks.modes {
        Item::Today => Box::new(Today::after_game(context)),
        item => Box::new(Modes::at(item, options)),
    }
}
