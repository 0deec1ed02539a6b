//! In a room, before a game: its code and link, and what is being waited for.

use super::{Friends, Spectate, draw_shuttles};
use crate::game::Mode;
use crate::net::{Proposal, Room};
use crate::patterns::state::State;
use crate::screens::play::Play;
use crate::screens::widgets::{MEASURE, MIDDLE, Menu, MenuAction, MenuRow, format};
use crate::screens::{Context, GameState, Intent, NextScreen, Painter, Parent, go};
use crate::view::{Area, Colour, TextStyle};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Copy,
    ChooseGame,
    Leave,
}

pub struct Lobby {
    menu: Menu<Item>,
    leads: bool,
}

impl Lobby {
    pub fn new() -> Self {
        Self::for_role(false)
    }

    fn for_role(leads: bool) -> Self {
        let items = [Item::Copy, Item::ChooseGame, Item::Leave].into_iter();
        let items = items.filter(|&it| leads || it != Item::ChooseGame);
        Self { menu: Menu::new(items, Area::new(MIDDLE - 60, 107, 120, 36)), leads }
    }
}

impl State<Context> for Lobby {}

impl GameState for Lobby {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        match self.menu.handle_intent(intent, &mut context.music) {
            Some(MenuAction::Picked(Item::Copy)) => {
                context.to_copy = context.room.as_ref().and_then(Room::address).map(|it| it.link());
                NextScreen::Stay
            }
            Some(MenuAction::Picked(Item::ChooseGame)) => NextScreen::Back(Parent::Modes),
            Some(MenuAction::Picked(Item::Leave) | MenuAction::Back) => go(Friends::new()),
            _ => NextScreen::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        let Some(room) = &mut context.room else { return go(Friends::new()) };
        if let Some(cause) = room.failure() {
            return go(Friends::after_fault(cause));
        } else if room.is_watching() {
            return go(Spectate::default());
        } else if room.leads() != self.leads {
            *self = Self::for_role(room.leads());
        }
        if let Some(game) = room.take_new_game() {
            context.begin_shared_game(&game);
            return go(Play);
        } else if room.proposal().is_none() {
            context.options.leave_pack();
            context.start_game(context.options.next_in_sampler(&context.store));
        }
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        let Some(room) = &context.room else { return };
        painter.page(&room.address().map_or("Two Looms".to_owned(), |it| it.room.clone()));
        if let Some(address) = room.address() {
            // A long link is cut at its start, as its end names the room.
            let link = address.link();
            let fits = |at: &usize| painter.art.measure(&link[*at..]) <= MEASURE;
            painter.line(&link[(0..link.len()).find(fits).unwrap_or(0)..], 38, Colour::Teal);
        }
        let network = context.options.network.as_ref();
        let other_addresses = network.map(|network| network.list_other_addresses());
        if let Some(addresses) = other_addresses.filter(|addresses| !addresses.is_empty()) {
            painter.line(&format!("Also at {}", addresses.join(", ")), 49, Colour::Silver);
        }
        draw_shuttles(painter, 65, room.has_friend());
        let wait = room.wait().map(|it| it.to_string()).unwrap_or_default();
        painter.text(&wait, MIDDLE, 86, TextStyle::new(Colour::Leaf).centred());
        self.menu.draw(painter, |item| {
            MenuRow::Plain(String::from(match item {
                Item::Copy => "Copy the link",
                Item::ChooseGame => "Choose another game",
                Item::Leave => "Leave the room",
            }))
        });
        let game = room.proposal().filter(|_| self.leads).map(describe).unwrap_or_default();
        painter.footer(&game, &[(painter.labels.confirm(), "go")]);
    }

    fn blocks_screen_saver(&self) -> bool {
        true
    }
}

fn describe(Proposal { setup, .. }: &Proposal) -> String {
    let name = match (setup.mode, setup.levels.first()) {
        (Mode::Level | Mode::Sampler, Some(level)) => &level.name,
        (Mode::Today, _) => "Today's Cloth",
        _ => "Long Night",
    };
    format!("Next: {name}; {}", format::terms(setup.difficulty, setup.players))
}
