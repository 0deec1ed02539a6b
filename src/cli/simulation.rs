//! A bot's game that another program steps through, for measuring.

use clap::Parser;

use super::args::GameArgs;
use crate::bots::BotTeam;
use crate::game::Game;
use crate::view::{Canvas, GameView, Picture, Prompts, Renderer, VisualOptions};

/// A game that a bot plays, one tick at a time.
///
/// ```
/// let mut game = mothloom::Simulation::new("idle", &["--level", "dusk-1", "--seed", "7"])?;
/// while game.tick() {}
/// assert!(!game.tick(), "a game that has ended stays so");
/// # Ok::<(), String>(())
/// ```
///
/// A clone is a snapshot, with the bot in it: it plays on just as the original does.
pub struct Simulation {
    game: Game,
    team: BotTeam,
    window: Option<OffscreenWindow>,
}

/// All that a real window does with a frame, short of sending it to the display.
struct OffscreenWindow {
    view: GameView,
    canvas: Canvas,
    prompts: Prompts,
    renderer: Renderer,
    picture: Picture,
}

impl OffscreenWindow {
    fn new(game: &Game, size: (u32, u32)) -> Self {
        let (view, picture) = (GameView::new(game.world()), Picture::new(size.0, size.1));
        let (canvas, prompts, renderer) = Default::default();
        Self { view, canvas, prompts, renderer, picture }
    }
}

#[derive(Parser)]
#[command(no_binary_name = true)]
struct GameChoice {
    #[command(flatten)]
    game: GameArgs,
}

impl Simulation {
    /// The game that `arguments` choose, as they would for `mothloom simulate`, played by `bot`.
    ///
    /// # Errors
    /// What the command would have said about a wrong argument or a faulty file.
    pub fn new(bot: &str, arguments: &[&str]) -> Result<Self, String> {
        let chosen = GameChoice::try_parse_from(arguments).map_err(|error| error.to_string())?.game;
        let setup = || chosen.setup(&chosen.catalogue()?, 1);
        let setup = setup().map_err(|failure| failure.to_string())?;
        let team = BotTeam::new(bot, &setup).map_err(|error| error.to_string())?;
        Ok(Self { game: Game::new(&setup), team, window: None })
    }

    /// Makes every tick also draw a frame, into memory, for a window of this many pixels.
    #[must_use]
    pub fn drawn_at(self, width: u32, height: u32) -> Self {
        Self { window: Some(OffscreenWindow::new(&self.game, (width, height))), ..self }
    }

    /// How many ticks have been played.
    pub fn ticks(&self) -> u32 {
        self.game.ticks()
    }

    /// A checksum of the whole state of the game. It is the same on every machine, but may change
    /// from one release to the next.
    pub fn checksum(&self) -> u64 {
        self.game.full_checksum()
    }

    /// Plays a sixtieth of a second, and says whether the game goes on.
    // ANCHOR: facade-tick
    pub fn tick(&mut self) -> bool {
        self.game.tick(self.team.press(self.game.world()));
        if let Some(OffscreenWindow { view, canvas, prompts, renderer, picture, .. }) =
            &mut self.window
        {
            view.update(self.game.world());
            view.draw(self.game.world(), canvas, VisualOptions::default(), prompts);
            renderer.render(canvas, VisualOptions::default(), picture.pixels());
        }
        self.game.outcome().is_none()
    }
    // ANCHOR_END: facade-tick

    fn fresh_window(&self) -> Option<OffscreenWindow> {
        self.window.as_ref().map(|window| OffscreenWindow::new(&self.game, window.picture.size))
    }
}

impl Clone for Simulation {
    fn clone(&self) -> Self {
        Self { game: self.game.clone(), team: self.team.clone(), window: self.fresh_window() }
    }

    /// Allocates nothing, if the two began as the same game and neither is drawn.
    fn clone_from(&mut self, snapshot: &Self) {
        self.game.clone_from(&snapshot.game);
        self.team.restore(&snapshot.team);
        self.window = snapshot.fresh_window();
    }
}
