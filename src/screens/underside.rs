//! The screen that shows the Underside. The ships still answer to their keys; the rest of the
//! keyboard, and the mouse, work the Underside.

mod keys;

use self::keys::{action_of, repeats};
use super::pause::Pause;
use super::play::Play;
use super::watch::Watch;
use super::{AfterReload, Context, GameState, InputEvent, NextScreen, Painter, ScreenKind, go};
use super::{RawInput, error, rebind, replays, scores, title};
use super::{bests, cleared, demo, ending, game_over, guide, map, modes, options, packs};
use super::{friends, help_offer, puzzle_result, puzzles, today};
use crate::controls::{InputAction, KeyCode};
use crate::game::Input;
use crate::patterns::journal::name_of;
use crate::patterns::state::State;
use crate::underside::{InspectedGame, InspectorAction, InspectorRequest, Layout, Underside};

pub struct InspectorScreen {
    underside: Underside,
    came_from: &'static str,
    is_replay: bool,
}

impl InspectorScreen {
    /// Opens the Underside from the screen `from`. A game that stood still there stays still.
    pub fn new(context: &mut Context, from: &dyn GameState) -> Self {
        let mut underside = Underside::at_page(context.inspector_page);
        if from.kind() == ScreenKind::Still {
            underside.pause();
        }
        context.session.set_journal_open(true);
        Self { underside, came_from: from.name(), is_replay: context.session.playback().is_some() }
    }

    fn step(&mut self, context: &mut Context, is_slow: bool) {
        let before = context.session.now();
        if self.is_replay {
            context.step(Input::default());
        } else {
            context.session.mark_slowed(is_slow);
            context.play_tick();
        }
        match context.session.now() {
            now if now > before => self.underside.update(now, context.session.journal()),
            _ => self.underside.pause(),
        }
    }

    fn carry_out(
        &mut self,
        context: &mut Context,
        request: Option<InspectorRequest>,
    ) -> NextScreen {
        let recent = &mut self.underside.recent;
        match request {
            Some(InspectorRequest::Step) => self.step(context, true),
            Some(InspectorRequest::Rewind(ticks)) => context.session.rewind(ticks, recent),
            Some(InspectorRequest::Swap) => {
                if let Some(edit) = self.underside.offered_edit(&self.inspected(context)) {
                    context.session.edit(edit, &mut self.underside.recent);
                }
            }
            Some(InspectorRequest::Undo) => context.session.undo(recent),
            Some(InspectorRequest::Redo) => context.session.redo(recent),
            Some(InspectorRequest::Close) => return self.close(context),
            None => {}
        }
        self.is_replay = context.session.playback().is_some();
        if self.underside.is_paused() && request != Some(InspectorRequest::Step) {
            context.music.fade_out();
        }
        NextScreen::Stay
    }

    fn close(&self, context: &Context) -> NextScreen {
        match self.underside.is_paused() {
            paused if self.is_replay => go(Watch::new(paused)),
            true if context.session.game().outcome().is_none() => go(Pause::new(context)),
            _ => go(Play),
        }
    }

    fn action(&mut self, context: &mut Context, action: InspectorAction) -> NextScreen {
        let request = self.underside.handle(action, &self.inspected(context));
        self.carry_out(context, request)
    }

    fn inspected<'a>(&self, context: &'a Context) -> InspectedGame<'a> {
        InspectedGame {
            game: context.session.game(),
            view: context.session.view(),
            art: &context.art,
            audio: context.music.audio(),
            screens: (screens().into(), self.came_from, self.name()),
            layout: layout(context),
            keys: keys::names(context),
            is_edited: context.session.scorecard().is_edited(),
            history: context.session.history(),
        }
    }
}

fn layout(context: &Context) -> Layout {
    if context.is_upright { Layout::UPRIGHT } else { Layout::WIDE }
}

impl State<Context> for InspectorScreen {
    fn exit(&self, context: &mut Context) {
        context.inspector_page = self.underside.page;
        context.session.set_journal_open(false);
    }
}

impl GameState for InspectorScreen {
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        match event {
            InputEvent::Pressed(input) => {
                let action = action_of(input, context)?;
                let next = self.action(context, action);
                // A press that is not taken stays held, and so can repeat.
                (!repeats(action)).then_some(next)
            }
            InputEvent::Shortcut(InputAction::Underside) => Some(self.close(context)),
            InputEvent::Scrolled(turn) => {
                Some(self.action(context, InspectorAction::Scroll(-3 * turn.signum())))
            }
            InputEvent::MouseMoved(at) => {
                self.underside.point_at(at, context.session.game(), layout(context));
                Some(NextScreen::Stay)
            }
            InputEvent::Clicked(at) => {
                let request = self.underside.click(at, &self.inspected(context));
                Some(self.carry_out(context, request))
            }
            _ => None,
        }
    }

    fn uses_key(&self, context: &Context, key: KeyCode) -> bool {
        action_of(RawInput::Key(key), context).is_some()
    }

    fn interrupt(&mut self, context: &mut Context) -> NextScreen {
        self.underside.pause();
        self.carry_out(context, None)
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        if self.underside.is_due() {
            let slowness = self.underside.slowness();
            if slowness > 1 {
                context.music.engine().set_speed(100 / slowness);
            }
            self.step(context, slowness > 1);
        }
        let held = context.input.repeating().and_then(|input| action_of(input, context));
        held.filter(|&action| repeats(action))
            .map_or(NextScreen::Stay, |action| self.action(context, action))
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        context.draw_game(painter.canvas);
        self.underside.draw(&self.inspected(context), painter.canvas);
    }

    fn kind(&self) -> ScreenKind {
        match (self.underside.is_paused(), self.is_replay) {
            (true, _) => ScreenKind::Still,
            (false, true) => ScreenKind::Watching,
            (false, false) => ScreenKind::Playing,
        }
    }

    fn after_reload(&self, _before: AfterReload) -> Option<AfterReload> {
        Some(AfterReload::Underside)
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_inspect(&self) -> bool {
        false
    }
}

/// Every state of the `GameStateManager`.
pub(super) fn screens() -> [&'static str; 27] {
    [
        name_of::<title::Title>(),
        name_of::<demo::Demo>(),
        name_of::<modes::Modes>(),
        name_of::<map::Map>(),
        name_of::<puzzles::Puzzles>(),
        name_of::<today::Today>(),
        name_of::<help_offer::HelpOffer>(),
        name_of::<Play>(),
        name_of::<InspectorScreen>(),
        name_of::<Pause>(),
        name_of::<cleared::LevelCleared>(),
        name_of::<puzzle_result::PuzzleResult>(),
        name_of::<game_over::GameOver>(),
        name_of::<ending::Ending>(),
        name_of::<scores::Scores>(),
        name_of::<bests::Bests>(),
        name_of::<replays::Replays>(),
        name_of::<Watch>(),
        name_of::<packs::Packs>(),
        name_of::<guide::Guide>(),
        name_of::<options::Options>(),
        name_of::<rebind::Rebind>(),
        name_of::<error::ErrorScreen>(),
        name_of::<friends::Friends>(),
        name_of::<friends::JoinRoom>(),
        name_of::<friends::Lobby>(),
        name_of::<friends::Spectate>(),
    ]
}
