//! From a level file or a pack to the screen that plays it, or says what is wrong with it.

use super::error::ErrorScreen;
use super::map::Map;
use super::play::Play;
use super::watched_files::Contents;
use super::{AfterReload, Context, GameState, Parent, WatchedFiles};
use crate::content::{Problem, Problems};

/// Reads `files` and watches them from now on, even if they are faulty.
pub fn load(mut files: WatchedFiles, context: &mut Context) -> Box<dyn GameState> {
    let contents = files.read(context.store.host());
    show(files, contents, context)
}

/// The same, when they have been read already.
pub fn show(
    files: WatchedFiles,
    contents: Result<Contents, Problems>,
    context: &mut Context,
) -> Box<dyn GameState> {
    context.session.save_all(&mut context.store);
    context.music.fade_out();
    let screen = contents.and_then(|contents| begin(contents, files.after_reload, context));
    context.options.watched = Some(files);
    screen.unwrap_or_else(|problems| {
        let advice = "Put it right and save, and it will play.";
        Box::new(ErrorScreen::new(&context.art, &problems, advice, Parent::Title))
    })
}

fn begin(
    contents: Contents,
    then: AfterReload,
    context: &mut Context,
) -> Result<Box<dyn GameState>, Problems> {
    let Context { options, session, store, .. } = context;
    options.use_pack(contents.pack, store);
    let (setup, first_wave) = match contents.level {
        Some((level, first_wave)) => (options.level(level, store), first_wave),
        None if then == AfterReload::Map => return Ok(Box::new(Map::new(options, store))),
        None => (options.reloaded(session, store), session.setup().first_wave),
    };
    let file = setup.levels.first().map_or_default(|level| level.source.file.clone());
    let setup = setup.starting_at(first_wave).map_err(|cause| Problem::in_file(&file, cause))?;
    context.start_game(setup);
    Ok(Box::new(Play))
}
