//! The game in the player's hands, and the ways into it and out of it.

use super::cleared::LevelCleared;
use super::ending::Ending;
use super::friends::{self, Lobby};
use super::game_over::GameOver;
use super::help_offer::HelpOffer;
use super::input::{Device, InputState};
use super::pause::Pause;
use super::puzzle_result::PuzzleResult;
use super::session::GamePhase;
use super::widgets::MIDDLE;
use super::{
    Context, GameState, InputEvent, NextScreen, Painter, Parent, RawInput, ScreenKind, go,
};
use crate::controls::{Control, InputAction, KeyCode};
use crate::game::{Outcome, Setup};
use crate::patterns::state::State;
use crate::storage::Settings;
use crate::view::{Area, Colour, HEIGHT};

/// The part of the hem that says how to undo.
const PUZZLE_KEYS: Area = Area::new(MIDDLE - 70, 172, 140, HEIGHT - 172);

pub struct Play;

impl State<Context> for Play {}

impl GameState for Play {
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        let InputEvent::Pressed(input) = event else { return None };
        let (session, settings) = (&context.session, &context.store.settings);
        let action = InputState::action_of(input, session.local_players(), settings);
        if pauses(input, settings) {
            return Some(go(Pause::new(context)));
        } else if session.can_retry() && is_retry(input, settings) {
            context.retry();
        } else if action == Some(InputAction::Tug)
            && session.can_undo_throw()
            && session.are_needles_home()
        {
            context.undo_throw();
        } else {
            return None;
        }
        Some(NextScreen::Stay)
    }

    fn uses_key(&self, context: &Context, key: KeyCode) -> bool {
        key == KeyCode::R && context.session.can_retry()
    }

    fn interrupt(&mut self, context: &mut Context) -> NextScreen {
        go(Pause::new(context))
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        if context.room.is_some() && !context.session.is_with_friend() {
            return go(Lobby::new());
        }
        match context.play_tick() {
            GamePhase::Playing if context.has_lost_friend() => go(Pause::new(context)),
            GamePhase::Playing => NextScreen::Stay,
            GamePhase::BetweenLevels => go(LevelCleared::new(context)),
            GamePhase::Over => finish(context),
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        context.draw_game(painter.canvas);
        friends::draw_overlay(context, painter);
        if context.session.can_undo_throw() && context.session.are_needles_home() {
            let tug = context.prompt(InputAction::Tug);
            let retry = painter.labels.name(Control::Key(KeyCode::R));
            let has_retry = painter.labels.device == Device::Keys
                && is_retry(RawInput::Key(KeyCode::R), &context.store.settings);
            let keys = [(&*tug, "undo"), (&*retry, "start again")];
            painter.canvas.fill(PUZZLE_KEYS, Colour::Bare);
            painter.centred_keys(&keys[..1 + usize::from(has_retry)], PUZZLE_KEYS.y);
        }
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Playing
    }
}

/// Esc pauses too, unless it has been given other work.
pub fn pauses(input: RawInput, settings: &Settings) -> bool {
    match input.actions(settings).next() {
        Some(action) => action == InputAction::Pause,
        None => input == RawInput::Key(KeyCode::ESCAPE),
    }
}

/// R starts a puzzle again, unless it has been given other work.
pub fn is_retry(input: RawInput, settings: &Settings) -> bool {
    input == RawInput::Key(KeyCode::R) && input.actions(settings).next().is_none()
}

/// Starts a game, by way of the offer of help if that is due.
pub fn begin(context: &mut Context, setup: Setup) -> NextScreen {
    let first = setup.levels.first().filter(|_| !setup.mode.is_endless() && !setup.practice);
    if !setup.helped
        && !context.is_guest()
        && first.is_some_and(|it| context.losses.is_help_due(&context.options.key_of(it)))
    {
        return go(HelpOffer::new(setup));
    }
    context.start_game(setup);
    go(Play)
}

/// What follows a game that is over.
pub fn finish(context: &mut Context) -> NextScreen {
    let Context { session, options, losses, .. } = context;
    if session.has_finished_sampler() {
        return go(Ending::default());
    } else if session.can_retry() {
        return go(PuzzleResult::new(context));
    } else if session.game().outcome() == Some(Outcome::Lost) && !session.setup().mode.is_endless()
    {
        losses.add(options.key_of(session.level()));
    }
    go(GameOver::new(context))
}

/// The same game again, from the level that was reached.
pub fn again(context: &mut Context) -> NextScreen {
    begin(context, context.options.again(&context.session, &context.store))
}

/// Leaves a game that could have gone on. A high score is signed on the way out.
pub fn leave(context: &mut Context) -> NextScreen {
    if context.session.scorecard().high_score(context.session.game(), &context.store).is_some() {
        return go(GameOver::new(context));
    }
    context.session.save_all(&mut context.store);
    NextScreen::Back(Parent::GameChoice)
}
