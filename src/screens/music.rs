//! Which tune plays. In the menus there are no aliens to keep time, so it counts the ticks itself.

use crate::audio::{AudioEngine, MenuSound};
use crate::content::tune::{self, Tune};
use crate::game::Game;
use crate::game::cues::{Sound, SoundKind};

const TICKS_PER_BEAT: u32 = 52;
/// Another voice joins after this many beats, as it would with the chain in a game.
const BEATS_PER_VOICE: u32 = 8;

#[derive(Default)]
pub struct MusicPlayer {
    engine: AudioEngine,
    /// The name of the tune that the engine has.
    loaded: String,
    menu_tune: Option<&'static str>,
    /// The ticks for which that has been playing.
    menu_ticks: u32,
}

impl MusicPlayer {
    /// For the volumes, the speed and the sound device. Only this type gives it tunes.
    pub fn engine(&mut self) -> &mut AudioEngine {
        &mut self.engine
    }

    /// The same, only to look at.
    pub fn audio(&self) -> &AudioEngine {
        &self.engine
    }

    pub fn play_menu(&mut self, sound: MenuSound) {
        self.engine.play_menu(sound);
    }

    /// Plays the sounds of the tick that `game` has just played, in its level's tune.
    pub fn play_tick(&mut self, game: &Game) {
        let world = game.world();
        self.load(&world.progress.level().tune, &world.setup.rulebook.tunes);
        self.engine.play(world.output.sounds());
    }

    /// Plays the named tune from its start, unless it is playing already. `None` stops it.
    pub fn set_menu_tune(&mut self, name: Option<&'static str>) {
        if std::mem::replace(&mut self.menu_tune, name) != name {
            self.menu_ticks = 0;
        }
    }

    /// Counts a tick of the menu's tune, and plays the next beat if it is due.
    pub fn tick_menu_tune(&mut self) {
        let Some(name) = self.menu_tune else { return };
        self.menu_ticks = self.menu_ticks.saturating_add(1);
        if self.menu_ticks.is_multiple_of(TICKS_PER_BEAT) {
            self.load(name, &[]);
            let number = self.menu_ticks / TICKS_PER_BEAT - 1;
            let chain = 1 + number / BEATS_PER_VOICE;
            let kind = SoundKind::Beat { number, ticks: TICKS_PER_BEAT, chain };
            self.engine.play(&[Sound { kind, pan: 0 }]);
        }
    }

    pub fn fade_out(&mut self) {
        self.engine.fade_out();
    }

    /// For another game, in which a name may mean another pack's tune.
    pub fn reset(&mut self) {
        self.fade_out();
        self.loaded.clear();
    }

    /// Tunes are read only now, so that the first picture does not wait for them.
    fn load(&mut self, name: &str, pack: &[Tune]) {
        if self.loaded != name {
            name.clone_into(&mut self.loaded);
            tune::named(name, pack).inspect(|tune| self.engine.set_tune(tune));
        }
    }
}
