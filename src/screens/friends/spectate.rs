//! Watching the two who play in a room, from one of their games to the next.

use super::overlay::{HEM_Y, draw_sign};
use super::{Friends, Lobby, draw_shuttles};
use crate::game::Outcome;
use crate::net::{Activity, Wait};
use crate::patterns::state::State;
use crate::screens::widgets::{MIDDLE, with_back_button};
use crate::screens::{Context, GameState, Intent, NextScreen, Painter, ScreenKind, Session, go};
use crate::view::{Area, Colour, HEIGHT};

/// Ticks come a few at a time. So many are kept in hand, so that the picture moves evenly.
const IN_HAND: usize = 12;
/// With more than this in hand it skips ahead, by so many at most for each picture.
const FAR_BEHIND: usize = 60;
const MOST_SKIPPED: usize = 1000;
const HEM: Area = Area::new(MIDDLE - 70, HEM_Y, 140, HEIGHT - HEM_Y);

#[derive(Default)]
pub struct Spectate {
    has_game: bool,
    /// The ticks for which there has been nothing to play.
    starved: usize,
}

impl State<Context> for Spectate {}

impl GameState for Spectate {
    fn handle_intent(&mut self, _context: &mut Context, intent: Intent) -> NextScreen {
        match with_back_button(intent) {
            Intent::Back | Intent::Pause => go(Friends::new()),
            _ => NextScreen::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        let Some(room) = &mut context.room else { return go(Friends::new()) };
        if let Some(cause) = room.failure() {
            return go(Friends::after_fault(cause));
        } else if !room.is_watching() {
            return go(Lobby::new());
        } else if let Some(game) = room.take_new_game() {
            context.replace_session(Session::unrecorded(&game.setup));
            self.has_game = true;
            return NextScreen::Stay;
        }
        let unread = room.unread_ticks();
        if unread > FAR_BEHIND {
            let inputs = std::iter::from_fn(|| room.next_input());
            context.session.skip(inputs.take((unread - IN_HAND).min(MOST_SKIPPED)));
        } else if unread == 0 || (self.starved > 0 && unread + self.starved < IN_HAND) {
            self.starved += 1;
        } else if let Some(input) = room.next_input() {
            self.starved = 0;
            context.step(input);
        }
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        let Some(room) = &context.room else { return };
        if !self.has_game {
            painter.page("Watching");
            draw_shuttles(painter, 68, true);
            painter.line("Both shuttles are taken, so you will watch.", 100, Colour::Cream);
            return painter.footer("Waiting for their game to begin.", &[]);
        }
        context.draw_game(painter.canvas);
        painter.canvas.fill(HEM, Colour::Bare);
        painter.centred_keys(&[(painter.labels.back(), "stop watching")], HEM.y);
        let words = match (context.session.game().outcome(), room.wait(), room.friends_activity()) {
            _ if self.starved < 2 * IN_HAND => return,
            (_, Some(Wait::NoFriend), _) => "The players have left",
            (Some(Outcome::Cleared), ..) => "Well woven! Waiting for their next game",
            (Some(_), ..) => "Unravelled. Waiting for their next game",
            (_, Some(Wait::OwnLink | Wait::FriendsLink), _) => "A link is down. Waiting for it",
            (.., Activity::Choosing | Activity::Ready) => "Waiting for their next game",
            _ => "The players are resting",
        };
        draw_sign(painter, &[words], 76, Colour::Gold);
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Watching
    }
}
