//! The screens, worked by keys and read from the canvas, with no window.
//!
//! With `MOTHLOOM_PICTURES` set to a folder, the tests save a picture of each screen there.

mod files;
mod friends;
mod going_back;
mod golden;
mod help;
mod input;
mod medals;
mod memory_host;
mod menus;
mod met;
mod night;
mod packs;
mod playing;
mod pointers;
mod puzzles;
mod resuming;
mod saving;
mod tables;
mod today;
mod underside;

use std::path::Path;

use super::{GameOptions, GameStateManager, InputEvent, RawInput, StartScreen};
use crate::controls::{Control, KeyCode};
use crate::game::{Buttons, Setup};
use crate::patterns::geometry::Point;
use crate::platform::desktop::{Desktop, open_store};
use crate::storage::{Medal, Progress, Record, Store};
use crate::view::{Area, Art, CAP_HEIGHT, Canvas, Colour, Picture, TextStyle};
use crate::{bots, game};

/// Longer than any level lasts.
const AN_AGE: u32 = 60 * 60 * 10;

/// A level that one throw clears, from where the shuttle starts, with all its medals.
const EASY: &str = "name = 'Easy'\nquilts = 0\nreach = 0\nattack_every = 600\npar = 1\n\
    medal = { feat = 'spears', count = 1 }\n[[cast]]\nmoths = 'D'\n";

/// Someone at the keyboard.
struct Visit {
    screens: GameStateManager,
}

fn key(name: &str) -> RawInput {
    RawInput::Key(KeyCode::named(name).expect("a key's name"))
}

/// One that starts with the defaults, and cannot save.
fn no_store() -> Store {
    Store::open(Box::new(Desktop), None)
}

fn level(index: usize) -> Setup {
    GameOptions::new(1, false, Some(1)).level(game::built_in().levels[index].clone(), &no_store())
}

impl Visit {
    fn to(start: StartScreen, folder: &Path) -> Self {
        Self::with(open_store(Some(folder)), start)
    }

    fn with(store: Store, start: StartScreen) -> Self {
        Self { screens: GameStateManager::new(store, GameOptions::new(1, false, Some(1)), start) }
    }

    /// A first launch, on the title.
    fn first() -> (Self, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        (Self::to(StartScreen::Title, folder.path()), folder)
    }

    /// A first launch, on the map of a pack of these levels, which is called `mine`.
    fn in_pack(levels: &[&str]) -> (Self, tempfile::TempDir) {
        let (mut visit, folder) = Self::first();
        let pack = folder.path().join("packs/mine");
        std::fs::create_dir_all(&pack).unwrap();
        for (number, level) in (1..).zip(levels) {
            std::fs::write(pack.join(format!("{number}.toml")), level).unwrap();
        }
        visit.tap("Enter").click("Level packs").click("mine").is_on("Map");
        (visit, folder)
    }

    fn progress(&self) -> &Progress {
        self.screens.context().store.progress()
    }

    fn note(&mut self, record: Record) -> &mut Self {
        self.screens.change_store(|store| store.note(record));
        self
    }

    /// Gives the player so many medals, from the Sampler's last level backwards.
    fn with_medals(&mut self, count: usize) -> &mut Self {
        let levels = game::built_in().levels.iter().rev();
        let all = levels.flat_map(|it| Medal::ALL.map(|medal| Record::Medal(it.id.clone(), medal)));
        all.take(count).fold(self, Self::note)
    }

    /// Runs to and fro, throwing, which is sure to score.
    fn sweep(&mut self) -> &mut Self {
        self.send(InputEvent::Pressed(key("Space"))).wait(100);
        (0..3).fold(&mut *self, |it, _| it.hold("Left", 50).hold("Right", 50));
        self.send(InputEvent::Released(key("Space")))
    }

    /// Goes back until there is nowhere further.
    fn back_to_title(&mut self) -> &mut Self {
        (0..9).find(|_| self.wait(40).tap("Escape").screens.screen() == "Title");
        self.is_on("Title")
    }

    fn hold(&mut self, name: &str, ticks: u32) -> &mut Self {
        self.send(InputEvent::Pressed(key(name))).wait(ticks).send(InputEvent::Released(key(name)))
    }

    /// Taps each of the named keys in turn.
    fn tap(&mut self, names: &str) -> &mut Self {
        for name in names.split(' ') {
            self.press(key(name));
        }
        self
    }

    /// Taps the last of the named keys while the others are held.
    fn chord(&mut self, names: &str) -> &mut Self {
        let mut keys: Vec<KeyCode> =
            names.split(' ').map(|name| KeyCode::named(name).unwrap()).collect();
        let key = keys.pop().unwrap();
        self.send(InputEvent::Chord(keys.into_iter().map(Control::Key).collect(), key));
        self.send(InputEvent::Released(RawInput::Key(key)))
    }

    fn press(&mut self, input: RawInput) -> &mut Self {
        self.send(InputEvent::Pressed(input)).send(InputEvent::Released(input)).wait(1)
    }

    fn send(&mut self, event: InputEvent) -> &mut Self {
        self.screens.handle(event);
        self
    }

    /// Lets time pass as the platform would: with no ticks while nothing moves.
    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            if self.screens.is_moving() {
                self.screens.tick();
            }
        }
        self
    }

    fn wait_for(&mut self, screen: &str) -> &mut Self {
        (0..AN_AGE).find(|_| self.wait(1).screens.screen() == screen);
        self.is_on(screen)
    }

    /// Presses the keys that the master bot would, until the screen is this one.
    fn play_well_until(&mut self, screen: &str) -> &mut Self {
        self.play_well(AN_AGE, screen).is_on(screen)
    }

    /// The same, for so many ticks at most.
    fn play_well(&mut self, ticks: u32, screen: &str) -> &mut Self {
        self.play_well_to(ticks, |visit| visit.screens.screen() == screen)
    }

    /// The same, until anything else is so.
    fn play_well_to(&mut self, ticks: u32, is_so: impl Fn(&mut Self) -> bool) -> &mut Self {
        let mut bot = bots::make("master", 1, 0).unwrap();
        for _ in 0..ticks {
            if is_so(self) {
                break;
            }
            let buttons = bot.press(self.game().world());
            self.hold_for_a_tick(buttons);
        }
        self
    }

    fn hold_for_a_tick(&mut self, Buttons { left, right, throw, tug }: Buttons) {
        let keys = [("Left", left), ("Right", right), ("Space", throw), ("Down", tug)];
        let held = || keys.iter().filter(|(_, down)| *down).map(|(name, _)| key(name));
        held().for_each(|key| self.screens.handle(InputEvent::Pressed(key)));
        self.wait(1);
        held().for_each(|key| self.screens.handle(InputEvent::Released(key)));
    }

    fn game(&mut self) -> &game::Game {
        self.screens.context().session.game()
    }

    /// The buttons that the next tick of the game gets, for each player.
    fn next_buttons(&mut self) -> [Buttons; 2] {
        self.wait(1).screens.context().session.last_input().expect("a tick was played").0
    }

    #[track_caller]
    fn is_on(&mut self, screen: &str) -> &mut Self {
        assert_eq!(self.screens.screen(), screen);
        self
    }

    #[track_caller]
    fn reads(&mut self, words: &str) -> &mut Self {
        assert!(self.find(words).is_some(), "{} does not show {words:?}", self.screens.screen());
        self
    }

    #[track_caller]
    fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(self.find(words).is_none(), "{} shows {words:?}", self.screens.screen());
        self
    }

    /// Where the picture has `words` whole, on a plain ground, at either size.
    fn find(&mut self, words: &str) -> Option<Point> {
        let (art, canvas) = (Art::default(), self.screens.draw());
        [1, 2].into_iter().find_map(|scale| {
            let mut shape = Canvas::new(art.measure(words) * scale, CAP_HEIGHT * scale);
            art.text(&mut shape, words, 0, 0, TextStyle::new(Colour::Cream).scale(scale));
            let is_drawn = |at: &Point| shape.get(at.x, at.y) != Colour::Bare;
            stitches(canvas.area()).find(|&corner| {
                // Ink is shadow, and haze is scenery.
                let is_ground = |at: Point| {
                    matches!(
                        canvas.get(corner.x + at.x, corner.y + at.y),
                        Colour::Bare | Colour::Ink | Colour::Haze
                    )
                };
                stitches(shape.area()).all(|at| is_drawn(&at) != is_ground(at))
            })
        })
    }

    fn click(&mut self, words: &str) -> &mut Self {
        let at = self.wait(40).find(words).expect("words to click on") + Point::new(2, 3);
        self.send(InputEvent::MouseMoved(at)).send(InputEvent::Clicked(at))
    }

    /// Waits for the screen to be drawn in, and saves its picture if pictures are wanted.
    fn look(&mut self, name: &str) -> &mut Self {
        self.wait(45);
        if let Some(folder) = std::env::var_os("MOTHLOOM_PICTURES") {
            let (visuals, file) =
                (self.screens.context().visuals(), Path::new(&folder).join(format!("{name}.png")));
            std::fs::write(file, Picture::of(self.screens.draw(), visuals).png().unwrap()).unwrap();
        }
        self
    }
}

fn stitches(area: Area) -> impl Iterator<Item = Point> {
    (0..area.height).flat_map(move |y| (0..area.width).map(move |x| Point::new(x, y)))
}
