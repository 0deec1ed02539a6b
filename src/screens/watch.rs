//! A replay, with pause, speed and seeking.

use super::widgets::format;
use super::{
    Context, Direction, GameState, Intent, NextScreen, Painter, Parent, ScreenKind, Session,
};
use crate::content::units::TICKS_PER_SECOND;
use crate::game::Input;
use crate::patterns::state::State;
use crate::storage::{Playback, Replay};
use crate::view::{Area, Colour, TextStyle, WIDTH};

/// Each speed, as quarters of a tick of the game for a tick of the clock.
const SPEEDS: [(u32, &str); 6] =
    [(1, "×1/4"), (2, "×1/2"), (4, "×1"), (8, "×2"), (16, "×4"), (32, "×8")];
const USUAL: usize = 2;
const LEAP: u32 = 5 * TICKS_PER_SECOND;
const BAND: Area = Area::new(0, 168, WIDTH, 12);
/// The bar along which the replay's place is shown, and can be clicked.
const SEEK_BAR: Area = Area::new(56, 174, 196, 1);

pub struct Watch {
    speed: usize,
    paused: bool,
    quarters: u32,
}

impl Watch {
    /// For the replay that the session holds already.
    pub fn new(paused: bool) -> Self {
        Self { speed: USUAL, paused, quarters: 0 }
    }

    pub fn begin(context: &mut Context, replay: Replay) -> Self {
        context.set_session(Session::replayed(replay));
        Self::new(false)
    }

    fn seek(context: &mut Context, tick: u32) {
        context.music.fade_out();
        context.session.seek(tick);
    }

    fn pause_or_go_on(&mut self, context: &mut Context) {
        if context.session.now() == context.session.length() {
            context.session.seek(0);
        }
        self.paused.toggle();
        context.music.fade_out();
    }
}

impl State<Context> for Watch {
    fn enter(&self, context: &mut Context) {
        let (confirm, back) = (context.input.labels.confirm(), context.input.labels.back());
        context.notices.answer(&format!("{confirm} pause    ←→ seek    ↑↓ speed    {back} leave"));
    }

    fn exit(&self, context: &mut Context) {
        context.notices.dismiss_answer();
    }
}

impl GameState for Watch {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        let (now, length) = (context.session.now(), context.session.length());
        match intent {
            Intent::Back => return NextScreen::Back(Parent::Replays),
            Intent::Go(Direction::Left) => Self::seek(context, now.saturating_sub(LEAP)),
            Intent::Go(Direction::Right) => Self::seek(context, now + LEAP),
            Intent::Go(Direction::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Intent::Go(Direction::Down) => self.speed = self.speed.saturating_sub(1),
            Intent::Click(at) if at.y >= BAND.y => {
                let along = (at.x - SEEK_BAR.x).clamp(0, SEEK_BAR.width);
                Self::seek(context, length * along as u32 / SEEK_BAR.width as u32);
            }
            Intent::Confirm | Intent::Pause | Intent::Click(_) => self.pause_or_go_on(context),
            Intent::PointAt(_) => return NextScreen::Stay,
        }
        context.notices.dismiss_answer();
        NextScreen::Stay
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        if self.paused {
            return NextScreen::Stay;
        }
        let quarters = self.quarters + SPEEDS[self.speed].0;
        self.quarters = quarters % 4;
        context.music.engine().set_speed(25 * SPEEDS[self.speed].0);
        for _ in 0..quarters / 4 {
            // Any faster than twice, and the sounds would only be a din.
            self.paused = !match self.speed <= USUAL + 1 {
                true => context.step(Input::default()),
                false => context.session.step(Input::default()),
            };
        }
        let mismatch = context.session.playback().and_then(Playback::mismatch);
        if let (true, Some(mismatch)) = (self.paused, mismatch) {
            context.notices.tell(&format!("The replay stops here: {mismatch}."));
        }
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        let y = BAND.y + 3;
        let (now, length) = (context.session.now(), context.session.length());
        context.draw_game(painter.canvas);
        painter.canvas.fill(BAND, Colour::Ink);
        let state = match self.paused {
            true if now == length => "the end",
            true => "paused",
            false => SPEEDS[self.speed].1,
        };
        painter.text(state, SEEK_BAR.x / 2, y, TextStyle::new(Colour::Gold).centred());
        let times = [now, length].map(|ticks| format::time(ticks.into())).join("/");
        painter.text(&times, WIDTH - 3, y, TextStyle::new(Colour::Cream).right());
        let played = (SEEK_BAR.width as u32 * now / length.max(1)) as i32;
        painter.rule(SEEK_BAR.x, SEEK_BAR.right(), SEEK_BAR.y, Colour::Iris);
        painter.canvas.fill(Area { width: played, ..SEEK_BAR }, Colour::Rose);
        painter
            .canvas
            .fill(Area::new(SEEK_BAR.x + played - 1, SEEK_BAR.y - 2, 3, 5), Colour::Cream);
    }

    fn can_inspect(&self) -> bool {
        true
    }

    fn kind(&self) -> ScreenKind {
        if self.paused { ScreenKind::Still } else { ScreenKind::Watching }
    }
}
