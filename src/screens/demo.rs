//! A bot plays while nobody else does. Any key brings the title back, and Enter goes on from it.

use super::modes::Modes;
use super::session::GamePhase;
use super::{
    Context, GameState, InputEvent, Intent, NextScreen, Painter, Parent, ScreenKind, Session, go,
};
use crate::bots::{self, Bot};
use crate::game::Input;
use crate::patterns::state::State;
use crate::view::{Area, Colour, WIDTH};

const LONGEST: u32 = 40 * 60;

pub struct Demo {
    bot: Box<dyn Bot>,
}

impl Demo {
    pub fn begin(context: &mut Context) -> Self {
        let seed = context.store.host().fresh_seed();
        context.set_session(Session::demo(seed));
        Self { bot: bots::make("master", seed, 0).expect("there is a master bot") }
    }
}

impl State<Context> for Demo {
    fn exit(&self, context: &mut Context) {
        context.music.fade_out();
    }
}

impl GameState for Demo {
    fn intercept(&mut self, context: &mut Context, event: InputEvent) -> Option<NextScreen> {
        let settings = &context.store.settings;
        match event {
            InputEvent::Pressed(it) if Intent::of(it, settings) == Some(Intent::Confirm) => {
                Some(go(Modes::new(&mut context.options)))
            }
            InputEvent::Pressed(it) if it.is_shortcut(settings) => None,
            InputEvent::Pressed(_) | InputEvent::Clicked(_) => {
                Some(NextScreen::Back(Parent::Title))
            }
            _ => None,
        }
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        context.step(Input::alone(self.bot.press(context.session.game().world())));
        let goes_on = context.session.phase() == GamePhase::Playing && context.age < LONGEST;
        if goes_on { NextScreen::Stay } else { NextScreen::Back(Parent::Title) }
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        context.draw_game(painter.canvas);
        painter.canvas.fill(Area::new(0, 169, WIDTH, 11), Colour::Ink);
        let keys = [("", "A bot is weaving."), (painter.labels.confirm(), "choose a game")];
        painter.centred_keys(&keys, 171);
    }

    /// It runs because nobody is there.
    fn blocks_screen_saver(&self) -> bool {
        false
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Watching
    }
}
