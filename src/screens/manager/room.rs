//! What the manager does for a room on every screen: its mail, and the clipboard for its link.

use super::GameStateManager;
use crate::content::Problem;
use crate::net::{Activity, Room};
use crate::screens::error::ErrorScreen;
use crate::screens::{NextScreen, Parent, go};

impl GameStateManager {
    /// Learns whether the window is out of sight. A friend's game waits while it is.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
    }

    /// Keeps the room going while there are no ticks.
    pub fn follow_room(&mut self) {
        self.context.room.iter_mut().for_each(Room::receive);
        self.send_to_room();
    }

    pub(super) fn send_to_room(&mut self) {
        let activity = self.machine.current().activity(&self.context);
        let activity = if self.is_hidden { Activity::Hidden } else { activity };
        self.context.room.iter_mut().for_each(|room| room.send(activity));
    }

    /// For a page that is being closed, and has no time to do more.
    pub fn leave_room(&mut self) {
        if self.context.room.is_some() {
            self.call(|_, _| NextScreen::Back(Parent::Title));
        }
    }

    pub(super) fn show_bot_fault(&mut self) {
        let Some(cause) = self.context.bot_fault.take() else { return };
        self.call(|_, context| {
            context.leave_room();
            context.session.save_all(&mut context.store);
            let problems = Problem::in_file("--bot-command", cause).into();
            let advice = "Put the bot right. The next game starts it again.";
            go(ErrorScreen::new(&context.art, &problems, advice, Parent::Title))
        });
    }

    /// Whether the player has asked to paste. The platform answers with [`Self::paste`].
    pub fn take_wish_to_paste(&mut self) -> bool {
        std::mem::take(&mut self.context.wants_paste)
    }

    pub fn paste(&mut self, text: &str) {
        self.call(|screen, _| {
            screen.paste(text);
            NextScreen::Stay
        });
    }

    /// Words on the screen that a screen reader should say.
    pub fn announcement(&self) -> String {
        let Self { context, machine, .. } = self;
        let room = context.room.as_ref();
        let words = context.notices.current().or(machine.current().fault()).map(str::to_owned);
        words
            .or_else(|| room?.parting().map(ToString::to_string))
            .or_else(|| room?.wait().map(|wait| wait.to_string()))
            .unwrap_or_default()
    }
}
