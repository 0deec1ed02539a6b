//! The game, stopped. Nothing moves and nothing sounds, so the machine can rest.

use super::friends::sentence;
use super::input::Device;
use super::options::Options;
use super::play::{self, Play};
use super::widgets::{MIDDLE, Menu, MenuAction, MenuRow};
use super::{Context, GameState, Intent, MenuItem, NextScreen, Painter, Parent, ScreenKind, go};
use crate::controls::InputAction::{Left, Right, Throw, Tug};
use crate::game::Setup;
use crate::net::{Parting, Room, Wait};
use crate::patterns::state::State;
use crate::view::{Area, Colour, line_tops};

/// A hand that is still throwing must not answer the news that a friend has gone.
const INPUT_DELAY: u32 = 30;

const CARRY_ON: MenuItem = ("Carry on", |_| go(Play));
const ALONE: MenuItem = ("Play on alone", |context| {
    context.room.iter_mut().for_each(Room::play_alone);
    go(Play)
});
const JOIN_THEM: MenuItem = ("Join them", play::again);
const UNDO: MenuItem = ("Undo the last throw", |context| {
    context.undo_throw();
    go(Play)
});
const START_AGAIN: MenuItem = ("Start again", |context| {
    if !context.session.can_retry() {
        return play::again(context);
    }
    context.retry();
    go(Play)
});
const WITH_HELP: MenuItem = ("Again, with help", |context| again(context, true));
const WITHOUT_HELP: MenuItem = ("Again, without help", |context| again(context, false));
const OPTIONS: MenuItem = ("Options", |context| go(Options::new(Parent::Pause, &context.store)));
const LEAVE: MenuItem = ("Leave", play::leave);

pub struct Pause {
    menu: Menu<MenuItem>,
    panel: Area,
    has_lost_friend: bool,
}

impl Pause {
    pub fn new(context: &Context) -> Self {
        let Context { session, options, losses, room, .. } = context;
        let parting = room.as_ref().and_then(Room::parting);
        let has_left_for_another = parting == Some(&Parting::LeftGame);
        let setup = session.setup();
        let can_help = !setup.practice
            && !context.is_guest()
            && losses.allows_help(&options.key_of(session.level()));
        let items = [
            (CARRY_ON, parting.is_none()),
            (JOIN_THEM, has_left_for_another),
            (ALONE, parting.is_some() || room.as_ref().is_some_and(Room::is_together)),
            (UNDO, session.can_undo_throw()),
            (START_AGAIN, !has_left_for_another),
            (WITH_HELP, can_help && !setup.helped),
            (WITHOUT_HELP, setup.helped && !context.is_guest()),
            (OPTIONS, true),
            (LEAVE, true),
        ];
        let items: Vec<MenuItem> = items.into_iter().filter(|it| it.1).map(|it| it.0).collect();
        let height = 12 * items.len() as i32;
        // News of a friend takes more room than the keys do.
        let (width, foot) = if room.is_some() { (260, 48) } else { (200, 42) };
        let panel = Area::new(MIDDLE - width / 2, 46 - height / 2, width, 34 + height + foot);
        let menu = Menu::new(items, Area::new(MIDDLE - 55, panel.y + 34, 110, height));
        Self { menu, panel, has_lost_friend: parting.is_some() }
    }

    /// At the row that was opened.
    pub fn again(context: &Context) -> Self {
        let mut pause = Self::new(context);
        pause.menu.choose_where(|(label, _)| label == context.bookmarks.pause);
        pause
    }
}

fn again(context: &mut Context, helped: bool) -> NextScreen {
    let setup = context.options.again(&context.session, &context.store);
    context.losses.decline_help(&context.options.key_of(context.session.level()));
    context.start_game(Setup { helped, ..setup });
    go(Play)
}

/// How things stand with the friend.
fn news_of(room: &Room) -> Option<String> {
    if let Some(parting) = room.parting() {
        return Some(format!("{}\nWhat you have earned is kept.", sentence(&parting.to_string())));
    }
    let words = match room.wait().filter(|wait| !matches!(wait, Wait::Countdown(_))) {
        Some(wait) => wait.to_string(),
        None => "Your friend is waiting for you".to_owned(),
    };
    let ping = room.ping().map_or_default(|millis| format!("The round trip takes {millis} ms."));
    room.is_together().then(|| format!("{words}.\n{ping}"))
}

impl State<Context> for Pause {
    fn enter(&self, context: &mut Context) {
        context.music.fade_out();
    }

    fn exit(&self, context: &mut Context) {
        context.bookmarks.pause = self.menu.chosen().0;
    }
}

impl GameState for Pause {
    fn handle_intent(&mut self, context: &mut Context, intent: Intent) -> NextScreen {
        if self.has_lost_friend && context.age < INPUT_DELAY {
            return NextScreen::Stay;
        }
        match self.menu.handle_intent(intent, &mut context.music) {
            _ if intent == Intent::Pause => go(Play),
            Some(MenuAction::Back) => go(Play),
            Some(MenuAction::Picked((_, action))) => action(context),
            _ => NextScreen::Stay,
        }
    }

    fn tick(&mut self, context: &mut Context) -> NextScreen {
        if context.session.is_with_friend() {
            context.record_confirmed_ticks();
            if context.session.game().outcome().is_some() {
                return play::finish(context);
            }
        }
        if self.has_lost_friend != context.has_lost_friend() {
            *self = Self::new(context);
        }
        NextScreen::Stay
    }

    fn draw(&self, context: &Context, painter: &mut Painter) {
        context.draw_game(painter.canvas);
        painter.canvas.fade();
        painter.panel(
            self.panel,
            if self.has_lost_friend { "Parted" } else { "Paused" },
            Colour::Gold,
        );
        self.menu.draw(painter, |(label, _)| MenuRow::Plain(label.to_owned()));
        if let Some(news) = context.room.as_ref().and_then(news_of) {
            let lines = painter.art.wrap(&news, self.panel.width - 16).take(3);
            let tops = line_tops(self.panel.bottom() - 42);
            return lines.zip(tops).for_each(|(words, y)| painter.line(words, y, Colour::Teal));
        }
        let [left, right, throw, tug] = [Left, Right, Throw, Tug].map(|it| context.prompt(it));
        match painter.labels.device {
            Device::Keys | Device::Pad => painter
                .centred_keys(&[(&left, "left"), (&right, "right")], self.panel.bottom() - 32),
            Device::Mouse | Device::Touch => painter
                .centred_keys(&[(&context.steering_prompt(), "moves")], self.panel.bottom() - 32),
        }
        painter.centred_keys(&[(&throw, "throw"), (&tug, "tug")], self.panel.bottom() - 20);
    }

    fn can_inspect(&self) -> bool {
        true
    }

    fn kind(&self) -> ScreenKind {
        ScreenKind::Still
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
