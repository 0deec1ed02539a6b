//! "Play with a friend": the way into a room, and what is shown in one.

mod join;
mod lobby;
mod overlay;
mod spectate;

pub use self::join::JoinRoom;
pub use self::lobby::Lobby;
pub use self::overlay::{draw_overlay, sentence};
pub use self::spectate::Spectate;
use super::widgets::{MEASURE, MIDDLE, Menu, MenuAction, MenuRow};
use super::{Context, GameState, Intent, NextScreen, Painter, Parent, go};
use crate::net::RoomAddress;
use crate::patterns::geometry::Point;
use crate::patterns::state::State;
use crate::storage::Platform;
use crate::view::{Area, Colour, Placement, line_tops};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Invite,
    Join,
}

pub struct Friends {
    menu: Menu<Item>,
    /// Why the last room could not be joined, or was lost.
    fault: Option<String>,
}

impl Friends {
    pub fn new() -> Self {
        let menu = Menu::new([Item::Invite, Item::Join], Area::new(MIDDLE - 60, 108, 120, 24));
        Self { menu, fault: None }
    }

    pub fn after_fault(cause: &str) -> Self {
        log::error!("{cause}");
        Self { fault: Some(sentence(cause)), ..Self::new() }
    }
}

fn invite(context: &mut Context) -> NextScreen {
    let Some(network) = &context.options.network else { return NextScreen::Stay };
    match network.relay_to_invite_to() {
        Ok(relay) => enter_room(context, RoomAddress { relay, room: String::new() }),
        Err(cause) => go(Friends::after_fault(&cause)),
    }
}

fn enter_room(context: &mut Context, address: RoomAddress) -> NextScreen {
    context.join_room(address);
    go(Lobby::new())
}

impl State<Context> for Friends {
    fn enter(&self, context: &mut Context) {
        context.leave_room();
        context.options.leave_pack();
    }
}

impl GameState for Friends {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        match self.menu.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Picked(Item::Invite)) => invite(context),
            Some(MenuAction::Picked(Item::Join)) => go(JoinRoom::new(context)),
            Some(MenuAction::Back) => NextScreen::Back(Parent::Title),
            _ => NextScreen::Stay,
        }
    }

    fn fault(&self) -> Option<&str> {
        self.fault.as_deref()
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        painter.page("Two Looms");
        match &self.fault {
            Some(fault) => {
                for (words, y) in painter.art.wrap(fault, MEASURE - 50).take(5).zip(line_tops(48)) {
                    painter.line(words, y, Colour::Rose);
                }
            }
            None => draw_shuttles(painter, 68, true),
        }
        self.menu.draw(painter, |item| {
            MenuRow::Plain(
                if item == Item::Invite { "Invite a friend" } else { "Join a friend" }.into(),
            )
        });
        let has_relay =
            context.options.network.as_ref().is_some_and(|it| it.usual_relay().is_some())
                || context.store.host().platform() == Platform::Browser;
        let help = match (self.menu.chosen(), has_relay) {
            (Item::Invite, true) => "Get a code and a link to send. You choose the game.",
            (Item::Invite, false) => "Host here, for anyone on your network who has the link.",
            (Item::Join, true) => "With the code that your friend has.",
            (Item::Join, false) => "With the link that your friend has sent.",
        };
        painter.footer(help, &[(painter.labels.confirm(), "go")]);
    }
}

/// Two shuttles and the thread between them, which is still being sewn until both are there.
fn draw_shuttles(painter: &mut Painter, y: i32, has_friend: bool) {
    const APART: i32 = 78;
    const THREAD: i32 = APART - 26;
    let sewn = if has_friend { 2 * THREAD } else { painter.age as i32 / 2 % (2 * THREAD) };
    let from = Point::new(MIDDLE - THREAD, y);
    painter.canvas.dashed_line(from, from + Point::new(sewn, 0), 3, 2, Colour::Cream);
    painter.sprite("shuttle", Placement::at(MIDDLE - APART, y).scale(2));
    let second = Placement::at(MIDDLE + APART, y).scale(2);
    painter.sprite("shuttle-2", if has_friend { second } else { second.tinted(Colour::Dim) });
    if has_friend {
        painter.sprite("knot", Placement::at(MIDDLE, y).scale(2));
    }
}
