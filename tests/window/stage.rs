//! The game on a private desktop: keys go in, and pixels, sound and logs come out.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::{Command, ExitStatus};

use tempfile::TempDir;

use super::desktop::{Desktop, Place, comes_true};
use super::server::{Running, signal};

/// A value of `MOTHLOOM_VIDEO`.
pub type VideoPath = &'static str;

/// Room for a window of 1280 x 720, which is four pixels a stitch.
pub const USUAL_SCREEN: (usize, usize) = (1440, 900);
/// The row of stitches through the middle of the shuttle.
const SHUTTLE_ROW: usize = 163;

pub struct Stage {
    game: Option<Running>,
    pub desktop: Desktop,
    video: VideoPath,
    folder: TempDir,
}

/// `program` with nothing from the tester's own desktop, run from an empty folder.
pub fn alone(program: &str, folder: &TempDir) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("HOME", folder.path()).current_dir(folder.path());
    command.env("XDG_RUNTIME_DIR", folder.path());
    for kept in ["PATH", "LD_LIBRARY_PATH"] {
        command.envs(std::env::var_os(kept).map(|value| (kept, value)));
    }
    command
}

pub const MOTHLOOM: &str = env!("CARGO_BIN_EXE_mothloom");

impl Stage {
    /// A desktop with no game on it yet.
    pub fn empty(video: VideoPath, screen: (usize, usize)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { game: None, desktop: Desktop::start(folder.path(), screen), video, folder }
    }

    pub fn open(video: VideoPath, arguments: &str) -> Self {
        let mut stage = Self::empty(video, USUAL_SCREEN);
        stage.start(arguments, &[]);
        stage
    }

    /// `program`, to be run on this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = alone(program, &self.folder);
        command.env("DISPLAY", &self.desktop.server.display);
        command
    }

    pub fn start(&mut self, arguments: &str, environment: &[(&str, &str)]) {
        let mut game = self.command(MOTHLOOM);
        game.args(arguments.split_whitespace());
        self.start_by(game, environment);
    }

    pub fn start_by(&mut self, mut game: Command, environment: &[(&str, &str)]) {
        self.until("an empty desktop", || self.desktop.first_window().is_none());
        game.env("RUST_LOG", "mothloom=debug").env("MOTHLOOM_VIDEO", self.video);
        game.env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "sound.raw");
        game.envs(environment.iter().copied()).stderr(File::create(self.file("log")).unwrap());
        self.game = Some(Running(game.spawn().unwrap()));
        self.until("a picture", || {
            let picture = self.try_picture();
            picture.is_some_and(|it| it.at(it.size.0 - 1, it.size.1 - 1) != [0; 3])
        });
        let way = if self.video == "gpu" { "through a texture" } else { "window's surface" };
        assert!(self.log().contains(way), "{}", self.log());
    }

    #[track_caller]
    pub fn until(&self, what: &str, done: impl FnMut() -> bool) {
        assert!(comes_true(done), "never saw {what}\n{}", self.log());
    }

    #[track_caller]
    pub fn until_on(&self, screen: &str) {
        self.until(screen, || self.is_on(screen));
    }

    #[track_caller]
    pub fn until_logged(&self, words: &str) {
        self.until(words, || self.log().contains(words));
    }

    pub fn is_on(&self, screen: &str) -> bool {
        self.log().rsplit("screen: ").next().unwrap().lines().next() == Some(screen)
    }

    pub fn xdotool(&self, words: &str) {
        self.desktop.server.xdotool(words);
    }

    pub fn window(&self) -> u32 {
        self.desktop.first_window().expect("the game has a window")
    }

    pub fn place(&self) -> Place {
        self.desktop.place(self.window()).unwrap()
    }

    pub fn resize(&self, width: i32, height: i32) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window()));
        self.until("the new size", || self.place().size == (width, height));
    }

    /// Holds a key until the picture is so. A busy machine may hold the game up and pause it.
    pub fn hold(&self, key: &str, is_so: impl Fn(&Picture) -> bool) {
        self.xdotool(&format!("keydown {key}"));
        self.until(&format!("what {key} does"), || {
            for (screen, way_on) in [("Pause", "p"), ("GameOver", "Return")] {
                if self.is_on(screen) {
                    self.xdotool(&format!("key {way_on} keyup {key} keydown {key} sleep 0.5"));
                }
            }
            is_so(&self.picture())
        });
        self.xdotool(&format!("keyup {key}"));
    }

    pub fn steer_to_both_selvedges(&self) {
        self.hold("Right", |picture| picture.shuttle().is_some_and(|x| x > 295));
        self.hold("a", |picture| picture.shuttle().is_some_and(|x| x < 25));
    }

    pub fn pause(&self) {
        self.until("the pause", || {
            self.is_on("Pause") || {
                self.xdotool("key p sleep 1");
                false
            }
        });
    }

    /// How many sockets of the internet's kinds the game has open.
    pub fn network_sockets(&self) -> usize {
        let process = format!("/proc/{}", self.game.as_ref().unwrap().0.id());
        let table =
            |kind| std::fs::read_to_string(format!("{process}/net/{kind}")).unwrap_or_default();
        let tables = ["tcp", "tcp6", "udp", "udp6"].map(table).concat();
        let links = std::fs::read_dir(format!("{process}/fd")).unwrap().flatten();
        let is_listed = |link: &PathBuf| {
            let inode = link.to_str().and_then(|target| target.strip_circumfix("socket:[", ']'));
            tables.lines().any(|line| inode.is_some() && line.split_whitespace().nth(9) == inode)
        };
        links.flat_map(|it| it.path().read_link()).filter(is_listed).count()
    }

    pub fn signal(&self, name: &str) {
        signal(&self.game.as_ref().unwrap().0, name);
    }

    pub fn until_ended(&mut self) -> ExitStatus {
        let mut game = self.game.take().unwrap();
        self.until("the end", || game.0.try_wait().unwrap().is_some());
        game.0.wait().unwrap()
    }

    /// Asks the game to end as a desktop would, and says whether it ended well.
    pub fn close(&mut self) -> bool {
        self.signal("-TERM");
        self.until_ended().success()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn text_of(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap_or_default()
    }

    pub fn log(&self) -> String {
        self.text_of("log")
    }

    /// Every sample that has gone to the sound device.
    pub fn sound(&self) -> Vec<i16> {
        let bytes = fs::read(self.file("sound.raw")).unwrap_or_default();
        bytes.as_chunks().0.iter().map(|&sample| i16::from_ne_bytes(sample)).collect()
    }

    pub fn picture(&self) -> Picture {
        self.try_picture().expect("the whole window is on the screen")
    }

    fn try_picture(&self) -> Option<Picture> {
        let Place { corner, size } = self.desktop.place(self.desktop.first_window()?)?;
        let (left, top) = (usize::try_from(corner.0).ok()?, usize::try_from(corner.1).ok()?);
        let (size, screen) = ((size.0 as usize, size.1 as usize), self.desktop.server.size);
        (left + size.0 <= screen.0 && top + size.1 <= screen.1).then(|| {
            let rows = self.desktop.server.rows(top..top + size.1);
            Picture { rows, pitch: screen.0, left, size }
        })
    }
}

/// The inside of the window.
pub struct Picture {
    rows: Vec<u8>,
    pitch: usize,
    left: usize,
    pub size: (usize, usize),
}

impl Picture {
    pub fn at(&self, x: usize, y: usize) -> [u8; 3] {
        let pixel = self.rows.as_chunks().0[y * self.pitch + self.left + x];
        let [_, red, green, blue] = u32::from_ne_bytes(pixel).to_be_bytes();
        [red, green, blue]
    }

    /// The stitch at the middle of the shuttle, if the field is in the middle of the window and as
    /// large as fits.
    pub fn shuttle(&self) -> Option<usize> {
        let width = self.size.0.min(self.size.1 * 320 / 180);
        let corner = ((self.size.0 - width) / 2, (self.size.1 - width * 180 / 320) / 2);
        let middle_of = |stitch: usize| (2 * stitch + 1) * width / 640;
        let is_warm = |x: &usize| {
            let [red, _, blue] =
                self.at(corner.0 + middle_of(*x), corner.1 + middle_of(SHUTTLE_ROW));
            red > 90 && red > blue
        };
        let warm: Vec<usize> = (6..314).filter(is_warm).collect();
        (warm.len() > 10).then(|| warm[warm.len() / 2])
    }
}

pub fn loudest(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}
