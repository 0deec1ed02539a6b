//! What every screen answers to, and what it can answer.

use super::{AfterReload, Context, InputEvent, Intent, Painter};
use crate::controls::KeyCode;
use crate::net::Activity;
use crate::patterns::state::State;

/// A screen's answer to a call.
#[must_use]
pub enum NextScreen {
    Stay,
    To(Box<dyn GameState>),
    /// A screen names those that it opens, but not the one that opened it.
    Back(Parent),
    Quit,
}

/// A screen that others go back to.
#[derive(Clone, Copy)]
pub enum Parent {
    Title,
    Modes,
    /// Wherever the game was chosen: the map, the puzzles, Today's Cloth or the modes.
    GameChoice,
    Scores,
    Replays,
    Packs,
    Pause,
}

/// A row of a menu: its label, and what picking it does.
pub type MenuItem = (&'static str, fn(&mut Context) -> NextScreen);

/// Leaves for `screen`.
pub fn go(screen: impl GameState + 'static) -> NextScreen {
    NextScreen::To(Box::new(screen))
}

/// One screen.
pub trait GameState: State<Context> {
    /// Draws on a bare canvas the size of the field, or replaces it with one of its own.
    fn draw(&self, context: &Context, painter: &mut Painter);

    /// First refusal of a key, a button or the mouse, as it was. `None` lets it become a shortcut
    /// or an [`Intent`].
    fn intercept(&mut self, _context: &mut Context, _event: InputEvent) -> Option<NextScreen> {
        None
    }

    /// Whether it intercepts `key`, which is neither bound nor one of the menus'.
    fn uses_key(&self, _context: &Context, _key: KeyCode) -> bool {
        false
    }

    /// The clipboard's text, which the player has asked to paste.
    fn paste(&mut self, _text: &str) {}

    /// What a press or the mouse means to a menu.
    fn handle_intent(&mut self, _context: &mut Context, _intent: Intent) -> NextScreen {
        NextScreen::Stay
    }

    /// A sixtieth of a second has passed.
    fn tick(&mut self, _context: &mut Context) -> NextScreen {
        NextScreen::Stay
    }

    /// The player is no longer there: the focus or a pad was lost, or the process stood still.
    fn interrupt(&mut self, _context: &mut Context) -> NextScreen {
        NextScreen::Stay
    }

    /// Files have been added to the store or taken from it, so a list of them is out of date.
    fn after_store_changed(&self) -> NextScreen {
        NextScreen::Stay
    }

    /// Saves what the screen holds and would save on leaving, in case it never gets to leave.
    fn save_so_far(&self, _context: &mut Context) {}

    fn kind(&self) -> ScreenKind {
        ScreenKind::Menu
    }

    /// What a friend is told that this player is doing. Their game waits, unless it is playing.
    fn activity(&self, _context: &Context) -> Activity {
        if self.kind() == ScreenKind::Playing { Activity::Playing } else { Activity::Paused }
    }

    /// What it says has gone wrong, for a screen reader.
    fn fault(&self) -> Option<&str> {
        None
    }

    /// Whether it lies over another screen, and so comes and goes at once, with no wipe.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether someone is likely to be looking at it without touching the keyboard or the mouse.
    fn blocks_screen_saver(&self) -> bool {
        matches!(self.kind(), ScreenKind::Playing | ScreenKind::Watching)
    }

    /// Where to go when the files in play have been saved; `before` is where it went the last time.
    /// `None` puts the reading off until another screen.
    fn after_reload(&self, _before: AfterReload) -> Option<AfterReload> {
        matches!(self.kind(), ScreenKind::Playing | ScreenKind::Still).then_some(AfterReload::Game)
    }

    /// Whether it shows a game whose Underside can be looked at.
    fn can_inspect(&self) -> bool {
        self.kind() == ScreenKind::Playing
    }
}

/// What sort of thing a screen shows, which decides its music and its pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenKind {
    /// A page, to the title's tune.
    Menu,
    /// The same, to the ending's.
    Ending,
    /// A game in the player's hands, at the speed that they chose.
    Playing,
    /// A game that runs by itself.
    Watching,
    /// Something silent, which needs no ticks once it is drawn in.
    Still,
}
