//! The files and the trace that `simulate` makes of a run, if it is asked to.

use std::io::{self, Write};
use std::path::Path;

use super::args::SimulateArgs;
use super::soundtrack::Soundtrack;
use super::{Failure, trace};
use crate::game::{Game, Input};
use crate::platform::desktop::output::write_whole;
use crate::storage::{ReplayRecorder, unwritable};
use crate::view::{Canvas, GameView, Picture, Prompts, VisualOptions};

pub struct Capture<'a> {
    sound: Option<Soundtrack<'a>>,
    replay: Option<(&'a Path, ReplayRecorder)>,
    picture: Option<(&'a Path, GameView)>,
    trace: &'a mut dyn Write,
    traced: io::Result<()>,
}

impl<'a> Capture<'a> {
    pub fn start(
        args: &'a SimulateArgs,
        game: &mut Game,
        trace: &'a mut dyn Write,
    ) -> Result<Self, Failure> {
        game.world_mut().output.journal.set_open(args.trace);
        let sound = args.audio.as_deref().map(Soundtrack::start).transpose()?;
        let replay = args.record.as_deref().map(|path| (path, ReplayRecorder::default()));
        let picture = args.screenshot.as_deref().map(|path| (path, GameView::new(game.world())));
        Ok(Self { sound, replay, picture, trace, traced: Ok(()) })
    }

    /// Whoever read the trace may have had enough, but any files are still wanted.
    pub fn is_wanted(&self) -> bool {
        self.traced.is_ok()
            || self.sound.is_some()
            || self.replay.is_some()
            || self.picture.is_some()
    }

    /// Takes in the tick that `game` has just played with `input`.
    pub fn tick(&mut self, game: &Game, input: Input) -> Result<(), Failure> {
        self.replay.iter_mut().for_each(|(_, recorder)| recorder.note(game, input));
        self.picture.iter_mut().for_each(|(_, view)| view.update(game.world()));
        if self.traced.is_ok() {
            self.traced = trace::print(game.world(), self.trace);
        }
        self.sound.iter_mut().try_for_each(|sound| sound.record_tick(game))
    }

    /// Writes the files even if the game was not `played` to its end: a bot's author needs to see them.
    pub fn finish(self, game: &Game, played: Result<(), String>) -> Result<(), Failure> {
        if let Some((path, recorder)) = &self.replay {
            write_whole(path, &*recorder.replay(game).encode())?;
        }
        if let Some((path, view)) = &self.picture {
            let (mut canvas, visuals) = (Canvas::default(), VisualOptions::default());
            view.draw(game.world(), &mut canvas, visuals, &Prompts::default());
            let png =
                Picture::of(&canvas, visuals).png().map_err(|error| unwritable(path, &error))?;
            write_whole(path, &*png)?;
        }
        self.sound.into_iter().try_for_each(Soundtrack::finish)?;
        played.map_err(Failure::Other)?;
        Ok(self.traced?)
    }
}
