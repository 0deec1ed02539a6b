//! Whole rooms, on a clock and a relay that are made up, so that a minute's game takes a moment.

mod faults;
mod hostile;
pub mod mock_relay;
mod playing;
mod sync_test;
mod watching;

use self::mock_relay::{MockNetwork, MockRelay};
use super::{Activity, Proposal, Room, RoomAddress, Step};
use crate::bots::{self, Bot};
use crate::game::{self, Buttons, Game, Setup};
use crate::storage::ReplayRecorder;

const SECOND: u32 = 60;

fn level(id: &str) -> Setup {
    let level = game::built_in().level(id).expect("a built-in level").clone();
    Setup { seed: 7, players: 2, ..Setup::of_level(game::built_in(), level) }
}

/// A bot in a room, with the game that its confirmed ticks give.
struct Client {
    network: MockNetwork,
    room: Room,
    bot_name: &'static str,
    bot: Option<Box<dyn Bot>>,
    /// Held in place of the bot's.
    buttons: Option<Buttons>,
    activity: Activity,
    game: Option<Game>,
    recorder: ReplayRecorder,
    step: Step,
}

impl Client {
    fn tick(&mut self) {
        self.room.receive();
        if let Some(Proposal { setup, .. }) = self.room.take_new_game() {
            let make = |player| bots::make(self.bot_name, setup.seed, player).unwrap();
            (self.game, self.bot) = (Some(Game::new(&setup)), self.room.player().map(make));
            self.recorder = ReplayRecorder::default();
        }
        self.step = Step::Waited;
        if let Some(bot) = self.bot.as_mut().filter(|_| self.activity == Activity::Playing) {
            self.step = self.room.advance(&mut |world, _| self.buttons.unwrap_or(bot.press(world)));
        }
        while let Some((game, input)) = self.game.as_mut().zip(self.room.next_input()) {
            self.recorder.tick(game, input);
        }
        self.room.send(self.activity);
    }

    fn game(&self) -> &Game {
        self.game.as_ref().expect("a game has begun")
    }

    fn shown(&self) -> &Game {
        self.room.shown().expect("a game has begun")
    }

    fn is_over(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.outcome().is_some())
    }
}

/// All who are in one room.
struct Table {
    relay: MockRelay,
    clients: Vec<Client>,
}

impl Table {
    /// With the first player, who is waiting to play `setup`.
    fn new(setup: Setup, round_trip: u64) -> Self {
        let mut table = Self { relay: MockRelay::new(round_trip), clients: Vec::new() };
        table.join(setup).wait(SECOND);
        table
    }

    /// With two, whose game has just begun.
    fn playing(setup: Setup, round_trip: u64) -> Self {
        let mut table = Self::new(setup, round_trip);
        table.join(level("dawn-1")).until(|it| it.clients.iter().all(|it| it.game.is_some()));
        table
    }

    fn join(&mut self, setup: Setup) -> &mut Self {
        let network = self.relay.network();
        let address = RoomAddress::parse("ws://relay/room", None).unwrap();
        let mut room = Room::join(std::rc::Rc::new(network.clone()), address);
        room.propose(Proposal::new(setup, game::built_in()));
        let (bot, buttons, game, recorder) = Default::default();
        let (bot_name, activity, step) = ("steady", Activity::Playing, Step::Waited);
        self.clients.push(Client {
            network,
            room,
            bot_name,
            bot,
            buttons,
            activity,
            game,
            recorder,
            step,
        });
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.relay.tick();
            self.clients.iter_mut().for_each(Client::tick);
        }
        self
    }

    #[track_caller]
    fn until(&mut self, mut is_so: impl FnMut(&Self) -> bool) -> &mut Self {
        assert!((0..15 * 60 * SECOND).any(|_| is_so(self.wait(1))), "it never came to be so");
        self
    }

    /// ggrs sends a lost packet again by the real clock, so this lets some of that pass.
    #[track_caller]
    fn until_moving(&mut self) -> &mut Self {
        let before = Vec::from_iter(self.clients.iter().map(|it| it.game().ticks()));
        let has_moved = |table: &Self| {
            table
                .clients
                .iter()
                .zip(&before)
                .all(|(it, before)| it.game().ticks() > before + SECOND)
        };
        let moves = (0..20 * SECOND).any(|_| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            has_moved(self.wait(1))
        });
        assert!(moves, "the game did not go on");
        self
    }

    /// Plays to the end, at which everyone has the same replay, and it verifies.
    #[track_caller]
    fn ends_alike(&mut self) {
        self.until(|it| it.clients.iter().all(Client::is_over));
        let replays = Vec::from_iter(self.clients.iter().map(|it| it.recorder.replay(it.game())));
        for replay in &replays {
            assert!(replay.encode() == replays[0].encode(), "{:?}", replay.summary);
        }
        assert_eq!(replays[0].clone().verify(), Ok(self.clients[0].game().summary()));
    }
}
