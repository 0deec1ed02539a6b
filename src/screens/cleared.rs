//! The rest between two levels of the Sampler. The game runs on behind it, but waits near the end
//! of the rest, so that the results can be read.

use super::input::InputState;
use super::pause::Pause;
use super::play::{self, Play};
use super::results::Results;
use super::session::GamePhase;
use super::{Context, GameState, InputEvent, Intent, NextScreen, Painter, ScreenKind, go};
use crate::controls::InputAction;
use crate::net::{Activity, Room};
use crate::patterns::state::State;
use crate::view::Colour;

/// The tick of the rest at which the game waits, and for how long unless a button is pressed.
const WAITS_AT: u32 = 135;
const LONGEST_WAIT: u32 = 7 * 60;
/// A hand that is still throwing must not hurry the results away.
const INPUT_DELAY: u32 = 50;

pub struct LevelCleared {
    results: Results,
    wait_left: u32,
}

impl LevelCleared {
    pub fn new(context: &Context) -> Self {
        Self { results: Results::of_level(context), wait_left: LONGEST_WAIT }
    }

    fn is_waiting(&self, Context { session, .. }: &Context) -> bool {
        let progress = &session.game().world().progress;
        let cleared_at = progress.began_at() + progress.last_cleared().map_or(0, |it| it.ticks);
        session.now() >= cleared_at + WAITS_AT && self.wait_left > 0
    }
}

impl State<Context> for LevelCleared {}

impl GameState for LevelCleared {
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        let InputEvent::Pressed(input) = event else { return None };
        let (players, settings) = (context.session.local_players(), &context.store.settings);
        if play::pauses(input, settings) {
            return Some(go(Pause::new(context)));
        }
        let goes_on = Intent::of(input, settings) == Some(Intent::Confirm)
            || InputState::action_of(input, players, settings) == Some(InputAction::Throw);
        if goes_on && context.age >= INPUT_DELAY {
            self.wait_left = 0;
        }
        None
    }

    fn interrupt(&mut self, context: &mut Context) -> NextScreen {
        Play.interrupt(context)
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        if self.is_waiting(context) {
            self.wait_left -= 1;
            return NextScreen::Stay;
        }
        match context.play_tick() {
            GamePhase::Playing => go(Play),
            GamePhase::BetweenLevels if context.has_lost_friend() => go(Pause::new(context)),
            GamePhase::BetweenLevels => NextScreen::Stay,
            GamePhase::Over => play::finish(context),
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        context.draw_game(painter.canvas);
        let (panel, title) =
            (self.results.panel(), if context.session.is_puzzle() { "Solved" } else { "Cleared" });
        painter.panel(panel, title, Colour::Leaf);
        self.results.draw(context, painter);
        if self.wait_left > 0 {
            painter.centred_keys(
                &[(&context.prompt(InputAction::Throw), "go on")],
                self.results.keys_y(),
            );
        } else if let Some(wait) = context.room.as_ref().and_then(Room::wait) {
            painter.line(&wait.to_string(), self.results.keys_y(), Colour::Leaf);
        }
    }

    fn activity(&self, context: &Context) -> Activity {
        if self.is_waiting(context) { Activity::Reading } else { Activity::Playing }
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Playing
    }
}
