//! `simulate --audio`: the WAV file of a run.

use std::path::Path;

use super::Failure;
use super::staged_file::StagedFile;
use crate::audio::WavRecorder;
use crate::content::tune;
use crate::game::Game;
use crate::storage::unwritable;

pub struct Soundtrack<'a> {
    path: &'a Path,
    file: StagedFile,
    recorder: WavRecorder,
    tune_name: Option<String>,
}

impl<'a> Soundtrack<'a> {
    pub fn start(path: &'a Path) -> Result<Self, Failure> {
        let file = StagedFile::create(path)?;
        let recorder = file.clone_handle().and_then(WavRecorder::new);
        let recorder = recorder.map_err(|error| unwritable(path, &error))?;
        Ok(Self { path, file, recorder, tune_name: None })
    }

    pub fn record_tick(&mut self, game: &Game) -> Result<(), Failure> {
        let world = game.world();
        let tune_name = &world.progress.level().tune;
        if self.tune_name.as_ref() != Some(tune_name) {
            let tune = tune::named(tune_name, &world.setup.rulebook.tunes);
            tune.inspect(|tune| self.recorder.set_tune(tune));
            self.tune_name = Some(tune_name.clone());
        }
        let written = self.recorder.tick(world.output.sounds());
        Ok(written.map_err(|error| unwritable(self.path, &error))?)
    }

    pub fn finish(self) -> Result<(), Failure> {
        self.recorder.finish().map_err(|error| unwritable(self.path, &error))?;
        self.file.commit(self.path)
    }
}
