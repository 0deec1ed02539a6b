//! The steps of a game that is shared: with a friend in a room, or with a bot at this machine.

use super::Context;
use crate::game::{Buttons, Input, World};
use crate::net::{Proposal, Room, RoomAddress, Step};
use crate::screens::Session;

impl Context {
    pub fn join_room(&mut self, address: RoomAddress) {
        // Not by way of `leave_room`: the relay may have been started a moment ago.
        self.room = self.options.network.clone().map(|network| Room::join(network, address));
        self.options.is_in_room = self.room.is_some();
    }

    pub fn leave_room(&mut self) {
        if self.room.take().is_some() {
            self.session.save_all(&mut self.store);
            self.options.is_in_room = false;
        }
    }

    /// Whether this player is in a room in which someone else chooses the game.
    pub fn is_guest(&self) -> bool {
        self.room.as_ref().is_some_and(|room| !room.leads() && room.failure().is_none())
    }

    /// Whether the game cannot go on until the player has chosen to play alone.
    pub fn has_lost_friend(&self) -> bool {
        self.room.as_ref().is_some_and(|room| room.parting().is_some())
    }

    /// Takes up the game that the room has begun.
    pub fn begin_shared_game(&mut self, game: &Proposal) {
        let Some(player) = self.room.as_ref().and_then(Room::player) else { return };
        if player > 0 {
            self.options.use_pack(game.pack(), &mut self.store);
            self.options.watched = None;
        }
        let mut session = Session::played(&game.setup, self.options.catalogue(), &self.store);
        session.share_with_friend(player, self.options.start_bot.is_some());
        self.replace_session(session);
    }

    /// Plays a tick on a guess at the friend's buttons, and then takes down those that are confirmed.
    pub(super) fn play_shared_tick(&mut self) {
        let Some(mut room) = self.room.take() else { return };
        let step = room.advance(&mut |world, player| match self.options.start_bot {
            Some(_) => self.ask_bot(Some(world), player),
            None => self.input.buttons(world, Some(player), &self.store.settings).0[player],
        });
        match (step, room.shown()) {
            (Step::Played, Some(game)) => {
                self.session.show(game);
                self.music.play_tick(game);
            }
            (Step::Skipped, _) => self.input.keep_taps(),
            _ => {}
        }
        self.room = Some(room);
        self.record_confirmed_ticks();
    }

    /// A friend who leaves may confirm the last few, even while this player is paused.
    pub fn record_confirmed_ticks(&mut self) {
        while let Some(input) = self.room.as_mut().and_then(Room::next_input) {
            self.record_tick(input);
        }
    }

    /// The players' buttons at this machine, and the bot's if it has the second ship.
    pub(super) fn local_input(&mut self) -> Input {
        let (world, own_ship) = (self.session.game().world(), self.session.own_ship());
        let mut input = self.input.buttons(world, own_ship, &self.store.settings);
        if own_ship.is_some() {
            input.0[1] = self.ask_bot(None, 1);
        }
        input
    }

    /// Each game has a bot of its own, started at its first tick. `world` is the session's if `None`.
    fn ask_bot(&mut self, world: Option<&World>, player: usize) -> Buttons {
        let Self { options, bot, session, bot_fault, .. } = self;
        let mut ask = || {
            if let (None, Some(start)) = (&bot, &options.start_bot) {
                *bot = Some(start(player)?);
            }
            let world = world.unwrap_or(session.game().world());
            bot.as_mut().map_or(Ok(Buttons::NONE), |bot| bot.press(world))
        };
        ask().map_err(|cause| *bot_fault = Some(cause)).unwrap_or_default()
    }
}
