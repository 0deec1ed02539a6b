//! A small game that a test can steer. Its aliens hang still and harmless unless a test says so.

use std::sync::Arc;

use crate::content::units::STITCH;
use crate::content::{Level, Source};
use crate::game::board::{Alien, Fate, aliens, for_each_alien, patches};
use crate::game::charm::charms;
use crate::game::cues::{EffectKind, SoundKind};
use crate::game::fall::falls;
use crate::game::field::{LANE, fine};
use crate::game::rules::removal::RemoveAliensCommand;
use crate::game::ship::states::ShipStateReady;
use crate::game::{Buttons, Game, Input, Setup, World, built_in, registry, rules};
use crate::patterns::geometry::Point;
use crate::patterns::journal::{Action, Entry};
use crate::patterns::state::Machine;

pub const NONE: Buttons = Buttons::NONE;
pub const LEFT: Buttons = Buttons { left: true, ..NONE };
pub const RIGHT: Buttons = Buttons { right: true, ..NONE };
pub const THROW: Buttons = Buttons { throw: true, ..NONE };
pub const TUG: Buttons = Buttons { tug: true, ..NONE };

const CALM: [(&str, &str); 7] = [
    ("name", "'Scene'"),
    ("reach", "0"),
    ("pay_out", "0.1"),
    ("attack_every", "600"),
    ("boss_attack_every", "60"),
    ("quilts", "0"),
    ("charms", "[]"),
];

pub struct Scenario {
    pub game: Game,
    /// Everything since the wave was let down.
    pub journal: Vec<Entry>,
    pub sounds: Vec<SoundKind>,
    pub effects: Vec<EffectKind>,
}

/// A calm level with `keys`, and a wave for each picture. `/` separates a picture's rows, and
/// `;` separates the picture from the wave's own keys.
pub fn level(keys: &str, pictures: &[&str]) -> Arc<Level> {
    let is_set = |key: &str| keys.lines().any(|line| line.trim().starts_with(&format!("{key} =")));
    let calm = CALM.iter().filter(|(key, _)| !is_set(key));
    let mut text: String = calm.map(|(key, value)| format!("{key} = {value}\n")).collect();
    text += keys;
    for wave in pictures {
        let (picture, own) = wave.split_once(';').unwrap_or((wave, ""));
        text += &match picture {
            "" => format!("\n[[cast]]\n{own}"),
            _ => format!("\n[[cast]]\nmoths = '''{}'''\n{own}", picture.replace('/', "\n")),
        };
    }
    let source = Source::new("scene.toml", &text);
    Arc::new(Level::parse("scene", &source, &built_in().rulebook).unwrap())
}

pub fn setup(keys: &str, pictures: &[&str]) -> Setup {
    Setup::of_level(built_in(), level(keys, pictures))
}

impl Scenario {
    /// Threads are 32 apart about x = 160, and rows 13 apart from y = 46.
    pub fn of(picture: &str) -> Self {
        Self::with("", picture)
    }

    pub fn with(keys: &str, picture: &str) -> Self {
        Self::from(&setup(keys, &[picture]))
    }

    /// A wave with these entries in its `hang` list, lowered and at rest.
    pub fn hanging(keys: &str, entries: &str) -> Self {
        let mut scenario = Self::with(keys, &format!(";hang = [{entries}]"));
        scenario.wait(120);
        scenario
    }

    pub fn from(setup: &Setup) -> Self {
        let (journal, sounds, effects) = Default::default();
        let mut scenario = Self { game: Game::new(setup), journal, sounds, effects };
        scenario.world_mut().output.journal.set_open(true);
        scenario.wait(60);
        scenario.journal.clear();
        scenario.sounds.clear();
        scenario
    }

    pub fn world(&self) -> &World {
        self.game.world()
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.game.world_mut()
    }

    pub fn tick(&mut self, input: Input) -> &mut Self {
        self.game.tick(input);
        self.journal.extend(self.game.world().output.journal.entries());
        self.sounds.extend(self.game.world().output.sounds().iter().map(|sound| sound.kind));
        self.effects.extend(self.game.world().output.effects().iter().map(|effect| effect.kind));
        self
    }

    pub fn hold(&mut self, buttons: Buttons, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.tick(Input::alone(buttons));
        }
        self
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(NONE, ticks)
    }

    #[track_caller]
    pub fn hold_until(&mut self, buttons: Buttons, done: impl Fn(&Self) -> bool) -> &mut Self {
        for _ in 0..20_000 {
            if done(self) {
                return self;
            }
            self.hold(buttons, 1);
        }
        panic!("it never happened");
    }

    #[track_caller]
    pub fn wait_for(&mut self, sound: SoundKind) -> &mut Self {
        let before = self.heard(sound);
        self.hold_until(NONE, |scenario| scenario.heard(sound) > before)
    }

    /// Puts the first ship at `x` stitches.
    pub fn stand_at(&mut self, x: i32) -> &mut Self {
        let manager = &mut self.world_mut().ships.managers_mut()[0];
        manager.ship.move_to(Point::new(fine(x), LANE));
        manager.state = Machine::start(&ShipStateReady as _, &mut manager.ship);
        self
    }

    /// Throws from `x`, and holds `buttons` until the missile is home.
    pub fn throw_from(&mut self, x: i32, buttons: Buttons) -> &mut Self {
        self.stand_at(x)
            .hold(THROW, 1)
            .hold_until(buttons, |scenario| scenario.missile() == "Ready")
    }

    /// Drops a bomb that falls straight down from here, at a stitch a tick.
    pub fn bomb(&mut self, x: i32, y: i32) -> &mut Self {
        let (at, fall) = (Point::new(fine(x), fine(y)), registry::make(&falls(), "straight"));
        self.world_mut().board.bombs_mut().drop_bomb(at, Point::new(0, fine(1)), fall, 0);
        self
    }

    pub fn wear(&mut self, key: &'static str) -> &mut Self {
        rules::charms::put_on(self.world_mut(), registry::make(&charms(), key));
        self
    }

    pub fn change_aliens(&mut self, change: impl Fn(&mut Alien)) -> &mut Self {
        for_each_alien(self.world_mut().board.grid_mut(), |alien| change(&mut alien.item));
        self
    }

    /// Clears the wave: one tick removes the aliens, and the next starts what follows.
    pub fn take_every_alien(&mut self) -> &mut Self {
        self.change_aliens(|alien| alien.fate = Some(Fate::Speared));
        self.world_mut().schedule.at_end_of_tick(RemoveAliensCommand);
        self.wait(2)
    }

    /// The letters on each thread, from the top down; `.` for a thread with none.
    pub fn grid(&self) -> String {
        let letters = |column| aliens(column).map(|alien| alien.item.letter()).collect();
        let threads = self.world().board.grid().children.iter().map(|column| letters(&**column));
        let threads = threads.map(|own: String| if own.is_empty() { ".".into() } else { own });
        threads.collect::<Vec<_>>().join(" ")
    }

    /// The letters of every alien that is left.
    pub fn left(&self) -> String {
        aliens(self.world().board.grid()).map(|alien| alien.item.letter()).collect()
    }

    /// Where the first alien with this letter is, in stitches.
    #[track_caller]
    pub fn place_of(&self, letter: char) -> Point {
        let alien = aliens(self.world().board.grid()).find(|alien| alien.item.letter() == letter);
        let at = alien.expect("there is such an alien").centre();
        Point::new((at.x + STITCH / 2) / STITCH, (at.y + STITCH / 2) / STITCH)
    }

    pub fn x(&self) -> i32 {
        self.world().ships[0].nose().x / STITCH
    }

    pub fn missile(&self) -> &'static str {
        self.world().ships[0].missiles[0].state().name().trim_start_matches("MissileState")
    }

    pub fn holes(&self) -> usize {
        patches(self.world().board.shields()).filter(|patch| patch.item.burnt).count()
    }

    pub fn heard(&self, sound: SoundKind) -> usize {
        self.sounds.iter().filter(|heard| **heard == sound).count()
    }

    pub fn seen(&self, effect: EffectKind) -> usize {
        self.effects.iter().filter(|seen| **seen == effect).count()
    }

    /// The states that were entered and whose names start with `prefix`, without it.
    pub fn states(&self, prefix: &str) -> Vec<&'static str> {
        let entered =
            self.journal.iter().filter(|entry| matches!(entry.action(), Action::EnteredFrom(_)));
        entered.filter_map(|entry| entry.name.strip_prefix(prefix)).collect()
    }

    /// The names of those who did `action`, in order.
    pub fn doers(&self, action: Action) -> Vec<&'static str> {
        self.journal
            .iter()
            .filter(|entry| entry.action() == action)
            .map(|entry| entry.name)
            .collect()
    }
}
