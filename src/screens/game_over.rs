//! The end of a game, lost, won or left. A high score is signed on the way.

use super::results::Results;
use super::scores::Scores;
use super::widgets::{InitialsEntry, MIDDLE};
use super::{Context, GameState, InputEvent, Intent, NextScreen, Painter, Parent, RawInput};
use super::{ScreenKind, go, play, share_line};
use crate::audio::MenuSound;
use crate::controls::KeyCode;
use crate::game::{Mode, Outcome};
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::storage::Terms;
use crate::view::Colour;

/// The hand that was dodging and throwing a moment ago must not sign the score or try again.
const INPUT_DELAY: u32 = 30;

/// What the first key does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Again,
    Share,
    /// The player has chosen to leave, or there is nothing left to try again.
    Leave,
}

impl Next {
    fn after(context: &Context) -> Self {
        let (session, setup) = (&context.session, context.session.setup());
        // The other ways out would take a guest out of the room.
        if context.is_guest() && session.game().outcome().is_some() {
            return Self::Again;
        }
        // A puzzle's game comes here only when it is left.
        if session.game().outcome().is_none()
            || session.is_puzzle()
            || session.has_finished_sampler()
        {
            Self::Leave
        } else if setup.mode == Mode::Today && session.scorecard().is_scored(setup) {
            Self::Share
        } else {
            Self::Again
        }
    }
}

pub struct GameOver {
    results: Results,
    initials: Option<InitialsEntry>,
    next: Next,
}

impl GameOver {
    pub fn new(context: &mut Context) -> Self {
        let Context { session, store, .. } = context;
        let to_beat = session.scorecard().score_to_beat(session.game(), store);
        let initials = session.claim_high_score(store).map(InitialsEntry::new);
        session.save_all(store);
        let kept = if initials.is_some() { InitialsEntry::HEIGHT } else { 0 };
        let results = Results::of_game(context, to_beat).keeping(kept);
        Self { results, initials, next: Next::after(context) }
    }

    fn initials_y(&self) -> i32 {
        self.results.keys_y() - InitialsEntry::HEIGHT - 2
    }

    fn go_on(&mut self, context: &mut Context) -> NextScreen {
        // Now, so that the next screen has it.
        self.initials.take().inspect(|it| it.high_score.save(&mut context.store));
        let session = &context.session;
        match self.next {
            Next::Again => return play::again(context),
            Next::Share => {
                context.to_copy =
                    Some(share_line::of(session.game(), session.scorecard().is_slowed()));
            }
            Next::Leave => {}
        }
        NextScreen::Back(Parent::GameChoice)
    }

    fn leave(&self, context: &Context) -> NextScreen {
        let Some(initials) = &self.initials else { return NextScreen::Back(Parent::GameChoice) };
        let (table, terms) =
            (initials.high_score.table.clone(), Terms::of(context.session.setup()));
        go(Scores::at(&context.store, table, terms, Parent::GameChoice))
    }
}

impl State<Context> for GameOver {
    /// A key that is still held from the game would run through the alphabet.
    fn enter(&self, context: &mut Context) {
        context.input.release_all();
    }

    /// However the screen is left, even by closing the window, the score is kept.
    fn exit(&self, context: &mut Context) {
        self.initials.iter().for_each(|it| it.high_score.save(&mut context.store));
    }
}

impl GameState for GameOver {
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        if context.age >= INPUT_DELAY {
            let InputEvent::Pressed(RawInput::Key(key)) = event else { return None };
            self.initials.as_mut()?.type_in(key, &context.input.labels).then_some(())?;
            context.music.play_menu(MenuSound::Move);
        }
        Some(NextScreen::Stay)
    }

    fn uses_key(&self, context: &Context, key: KeyCode) -> bool {
        self.initials.is_some() && context.input.labels.typed_by(key).is_some()
    }

    fn save_so_far(&self, context: &mut Context) {
        self.initials.iter().for_each(|it| it.high_score.save_unfinished(&mut context.store));
    }

    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let (keys_y, initials_y) = (self.results.keys_y(), self.initials_y());
        let is_on_keys = |y: i32| (keys_y - 2..keys_y + 14).contains(&y);
        match (intent, &mut self.initials) {
            (Intent::Confirm, _) => self.go_on(context),
            (Intent::Back, _) => self.leave(context),
            (Intent::Click(at), _) if is_on_keys(at.y) && at.x < MIDDLE => self.go_on(context),
            (Intent::Click(at), _) if is_on_keys(at.y) => self.leave(context),
            (Intent::Click(at), Some(initials)) => {
                if initials.click(at - Point::new(0, initials_y)) {
                    context.music.play_menu(MenuSound::Move);
                }
                NextScreen::Stay
            }
            (Intent::Go(direction), Some(initials)) if context.age >= INPUT_DELAY => {
                initials.go(direction);
                context.music.play_menu(MenuSound::Move);
                NextScreen::Stay
            }
            _ => NextScreen::Stay,
        }
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        let session = &context.session;
        let (title, colour) = match session.game().outcome() {
            Some(Outcome::Cleared) if session.setup().mode == Mode::LongNight => {
                ("Daybreak", Colour::Leaf)
            }
            Some(Outcome::Cleared) => ("Well Woven", Colour::Leaf),
            Some(Outcome::Lost) => ("Unravelled", Colour::Rose),
            _ => ("Cast Off", Colour::Teal),
        };
        context.draw_game(painter.canvas);
        painter.canvas.fade();
        painter.panel(self.results.panel(), title, colour);
        self.results.draw(context, painter);
        self.initials.iter().for_each(|it| it.draw(painter, self.initials_y()));
        let next = match self.next {
            Next::Again => "once more",
            Next::Share => "copy the line",
            Next::Leave => "leave",
        };
        let way_out = if self.initials.is_some() { "high scores" } else { "leave" };
        let keys = [(painter.labels.confirm(), next), (painter.labels.back(), way_out)];
        painter.centred_keys(&keys[..1 + usize::from(next != way_out)], self.results.keys_y());
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Still
    }
}
