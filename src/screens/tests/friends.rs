//! Several machines in one room, each worked by its own keys.

use std::rc::Rc;

use super::*;
use crate::bots::Pilot;
use crate::game::World;
use crate::net::tests::mock_relay::{CODE, MockNetwork, MockRelay};
use crate::storage::{ReplaySlot, ScoreTable};

pub struct Party(pub Vec<Visit>, MockRelay, Vec<(MockNetwork, tempfile::TempDir)>);

impl Party {
    /// So many first launches, on the title.
    pub fn of(machines: usize) -> Self {
        Self::with((0..machines).map(|_| Visit::first()), 0)
    }

    fn with(visits: impl IntoIterator<Item = (Visit, tempfile::TempDir)>, round_trip: u64) -> Self {
        let mut party = Self(Vec::new(), MockRelay::new(round_trip), Vec::new());
        for (mut visit, folder) in visits {
            let network = party.1.network();
            visit.screens.context_mut().options.network = Some(Rc::new(network.clone()));
            party.0.push(visit);
            party.2.push((network, folder));
        }
        party
    }

    /// Two who have just begun the Sampler, 100 ms apart.
    fn playing() -> Self {
        let mut party = Self::with([Visit::first(), Visit::first()], 100);
        party.0[0].click("Play with a friend").click("Invite a friend");
        party.wait(20).0[1].join();
        party.until_on("Play");
        party
    }

    pub fn wait(&mut self, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.1.tick();
            self.0.iter_mut().for_each(|visit| _ = visit.wait(1));
        }
        self
    }

    fn are_players_on(&self, screen: &str) -> bool {
        self.0.iter().take(2).all(|it| it.screens.screen() == screen)
    }

    #[track_caller]
    pub fn until_on(&mut self, screen: &str) -> &mut Self {
        (0..AN_AGE).find(|_| self.wait(1).are_players_on(screen));
        self.0.iter_mut().take(2).for_each(|it| _ = it.is_on(screen));
        self
    }

    /// Both press the keys that a bot would.
    #[track_caller]
    fn play_until_on(&mut self, screen: &str, ticks: u32) -> &mut Self {
        let mut bots = [0, 1].map(|player| bots::make("master", 1, player).unwrap());
        for _ in 0..ticks {
            if self.are_players_on(screen) {
                break;
            }
            self.1.tick();
            for (visit, bot) in self.0.iter_mut().zip(&mut bots) {
                let is_playing = visit.screens.screen() == "Play";
                let buttons = bot.press(visit.screens.context().session.shown().world()).unwrap();
                visit.hold_for_a_tick(if is_playing { buttons } else { Buttons::NONE });
            }
        }
        self
    }

    fn last_games(&self) -> [Vec<u8>; 2] {
        [0, 1].map(|it| {
            self.0[it].screens.context().store.replay_in(&ReplaySlot::Last).unwrap().encode()
        })
    }
}

impl Visit {
    pub fn join(&mut self) -> &mut Self {
        self.click("Play with a friend").click("Join a friend").tap("K T X P M R Enter")
    }

    fn ships_x(&self) -> [i32; 2] {
        [0, 1].map(|it| self.screens.context().session.shown().world().ships[it].ship.centre().x)
    }
}

#[test]
fn to_invite_gives_a_code_and_a_link_to_copy() {
    let mut party = Party::of(1);
    let link = "http://192.168.1.5:8600/?join=KTX-PMR";
    let host = party.0[0].click("Play with a friend").look("friends").click("Invite a friend");
    host.look("lobby")
        .reads(CODE)
        .reads(link)
        .reads("Waiting for a friend to join")
        .click("Copy the link");
    assert_eq!(host.screens.take_text_to_copy().as_deref(), Some(link));
}

#[test]
fn a_link_is_found_in_a_pasted_message_and_a_code_can_be_picked_with_no_keyboard() {
    let mut party = Party::of(2);
    let guest = party.0[0].click("Play with a friend").click("Join a friend").chord("LeftCtrl V");
    assert!(guest.screens.take_wish_to_paste());
    guest.screens.paste("Come and play: <http://192.168.1.5:8600/?join=KTX-PMR>. Quick!\n");
    guest.look("join-link").tap("Enter").is_on("Lobby");

    let guest = party.0[1].click("Play with a friend").click("Join a friend");
    guest
        .tap("Enter Up Right Right Enter")
        .look("join-fault")
        .reads("A code has six letters.")
        .click("Delete");
    guest.tap("Down Left Left Left Left Left Left Left Left Left Left");
    for letter in ["K", "T", "X", "P", "M", "R"] {
        let place = crate::net::room_code::LETTERS
            .iter()
            .position(|it| letter.as_bytes() == [*it])
            .unwrap() as i32;
        guest.send(InputEvent::Clicked(Point::new(70 + 20 * (place % 10), 88 + 13 * (place / 10))));
    }
    guest.tap("Enter");
    party.until_on("Play");
}

#[test]
fn a_game_alone_sends_nothing() {
    let mut party = Party::of(1);
    party.0[0].click("Play with a friend").tap("Escape Up Enter Enter").is_on("Play").sweep();
    assert_eq!(party.2[0].0.traffic().messages_sent, 0);
}

#[test]
fn a_wrong_code_is_named() {
    let mut party = Party::of(1);
    let guest =
        party.0[0].click("Play with a friend").click("Join a friend").tap("B B B B B B Enter");
    guest.look("wrong-code").is_on("Friends").reads("No room has that code");
}

#[test]
fn each_steers_their_own_shuttle_with_the_keys_of_a_game_alone() {
    let mut party = Party::playing();
    party.wait(40).0[1].reads("↑ you");
    let before = party.0[0].ships_x();
    party.0[0].send(InputEvent::Pressed(key("Right")));
    party.0[1].send(InputEvent::Pressed(key("A")));
    for visit in &party.wait(30).0 {
        let after = visit.ships_x();
        assert!(after[0] > before[0] && after[1] < before[1]);
    }
}

#[test]
fn a_pause_stops_both_and_a_hidden_window_goes_on_by_itself() {
    let mut party = Party::playing();
    party.wait(200).0[1].tap("Escape");
    let stood_at = party.wait(90).0[0].game().ticks();
    party.0[0].look("friend-paused").reads("Your friend has paused");
    party.0[1].look("pause-together").reads("Your friend is waiting for you").tap("Escape");
    party.wait(20).0[0].reads("Going on in 3");
    assert_eq!(party.0[0].game().ticks(), stood_at);

    party.wait(200).0[0].send(InputEvent::FocusLost).screens.set_hidden(true);
    let mut hidden = party.0.remove(0);
    (0..90).for_each(|_| _ = (hidden.screens.follow_room(), party.wait(1)));
    let stood_at = party.0[0].reads("Your friend's window is hidden").game().ticks();
    hidden.screens.set_hidden(false);
    party.0.insert(0, hidden);
    assert!(party.wait(200).0[1].is_on("Play").game().ticks() > stood_at + 60);
}

#[test]
fn the_next_level_waits_for_both_and_both_keep_the_level_the_score_and_the_replay() {
    let mut party = Party::playing();
    party.play_until_on("LevelCleared", AN_AGE).wait(150).0[0].tap("Enter");
    party.wait(60).0[0]
        .look("friend-reading")
        .is_on("LevelCleared")
        .reads("Waiting for your friend to go on");
    party.0[1].tap("Enter");
    party.until_on("Play").until_on("GameOver").wait(40);
    assert!(party.0.iter().all(|it| it.progress().is_cleared("dusk-1")));
    let [first, second] = party.last_games();
    assert!(first == second);

    party.0[1].tap("Enter");
    party.wait(60).0[1].look("lobby-guest").is_on("Lobby").reads("Waiting for your friend");
    party.0[0].tap("Enter");
    let scores = party
        .until_on("Play")
        .0
        .iter()
        .map(|it| it.progress().scores(&ScoreTable::Sampler)[0].score);
    assert!(matches!(Vec::from_iter(scores)[..], [first, second] if first > 0 && first == second));
    assert_eq!(party.0[1].game().summary().level, "dusk-2");
}

#[test]
fn the_first_players_pack_goes_to_the_second_who_keeps_its_score() {
    let mut party = Party::of(2);
    let pack = party.2[0].1.path().join("packs/mine");
    std::fs::create_dir_all(&pack).unwrap();
    std::fs::write(pack.join("one.toml"), EASY).unwrap();
    party.0[0].click("Play with a friend").click("Invite a friend").click("Choose another game");
    party.0[1].join();
    party.wait(60).0[1].reads("Your friend is choosing a game");
    party.0[0].click("Level packs").click("mine").tap("Enter");
    party.until_on("Play").play_until_on("Ending", AN_AGE);
    party.0.iter_mut().for_each(|it| it.screens.close());
    let [first, second] = party.last_games();
    assert!(first == second);
    assert_eq!(party.0[1].progress().scores(&ScoreTable::Pack("mine".into())).len(), 1);
    assert!(party.0[1].progress().scores(&ScoreTable::Sampler).is_empty());
}

#[test]
fn a_player_whose_friend_has_gone_plays_on_alone_and_loses_nothing() {
    let mut party = Party::playing();
    party.play_until_on("GameOver", 700).0.pop().unwrap().screens.close();
    let score = party.wait(30).0[0].game().summary().score;
    party.0[0].look("parted").reads("The other player has left.").click("Play on alone");
    let alone = party.0[0].play_well_until("LevelCleared");
    assert!(
        score > 0 && alone.game().summary().score > score && alone.progress().is_cleared("dusk-1")
    );
    alone.screens.close();
    assert!(alone.screens.context().store.replay_in(&ReplaySlot::Last).unwrap().verify().is_ok());
}

#[test]
fn with_the_relay_gone_the_next_game_is_for_one() {
    let mut party = Party::playing();
    party.2.iter().for_each(|(network, _)| network.set_cut_off(true));
    party.wait(200).0[0].look("link-down").reads("The link to the relay is down");
    party.until_on("Pause").0[0].wait(45).reads("The relay is gone.").click("Start again").wait(9);
    assert_eq!(party.0[0].is_on("Play").game().world().setup.players, 1);
}

#[test]
fn when_the_host_takes_the_relay_away_the_next_game_does_not_wait_for_it() {
    let mut party = Party::playing();
    party.0.remove(0).screens.close();
    party.wait(30).2[1].0.set_cut_off(true);
    party.wait(150).0[0].is_on("Pause").click("Start again").wait(9);
    assert_eq!(party.0[0].is_on("Play").game().world().setup.players, 1);
}

#[test]
fn a_player_who_pauses_on_the_last_tick_still_gets_the_whole_game() {
    let mut party = Party::playing();
    party.play_until_on("GameOver", 300);
    let is_all_but_over = |visit: &Visit| {
        let world = visit.screens.context().session.shown().world();
        world.progress.outcome().is_some() && visit.screens.screen() == "Play"
    };
    assert!((0..AN_AGE).any(|_| is_all_but_over(&party.wait(1).0[1])));
    party.0[1].send(InputEvent::Pressed(key("Escape"))).is_on("Pause");
    party.wait(90).0[0].is_on("GameOver").tap("Enter");
    party.wait(30).0[1].is_on("GameOver");
    let [first, second] = party.last_games();
    assert!(first == second);
}

#[test]
fn starting_again_asks_the_other_player() {
    let mut party = Party::playing();
    party.wait(100).0[1].tap("Escape").click("Start again");
    party.wait(30).0[0].look("join-them").reads("left this game for another").click("Join them");
    assert!(party.until_on("Play").0[0].game().ticks() < 30);
}

#[test]
fn nothing_can_change_the_game_on_one_machine_only() {
    let mut party = Party::of(2);
    party.0[1].screens.change_store(|store| store.settings.game_speed = 50);
    party.0[0].click("Play with a friend").click("Invite a friend").click("Choose another game");
    let puzzle = game::built_in().puzzles.iter().find(|it| it.throws > Some(2)).unwrap();
    party.0[0].screens.context_mut().start_game(Setup::of_level(game::built_in(), puzzle.clone()));
    party.0[0].tap("Escape");
    party.0[1].join();
    party.until_on("Play").wait(200).0[1].tap("Space");
    party.wait(200).0[1].tap("F1").is_on("Play").reads("stays face up").tap("Down R");
    assert_eq!(party.0[1].screens.speed(), 100);
    assert!(party.wait(60).0.iter_mut().all(|it| it.game().summary().throws == 1));
}

/// Holds left, and fails after so many ticks.
struct Leftwards(u32);

impl Pilot for Leftwards {
    fn press(&mut self, world: &World) -> Result<Buttons, String> {
        let is_working = world.clock.now() < self.0;
        is_working.then_some(Buttons { left: true, ..Buttons::NONE }).ok_or("it has tripped".into())
    }
}

#[test]
fn a_bot_has_the_second_shuttle_and_its_failure_is_shown() {
    let (mut visit, _folder) = Visit::first();
    visit.screens.context_mut().options.start_bot =
        Some(Box::new(|_| Ok(Box::new(Leftwards(100)))));
    let [own, bots] =
        visit.tap("Enter Enter").send(InputEvent::Pressed(key("Right"))).next_buttons();
    assert!(own.right && !own.left && bots.left && !bots.right);
    visit.wait_for("ErrorScreen").look("bot-fault").reads("it has tripped");
    assert_eq!(visit.screens.context().store.replay_in(&ReplaySlot::Last).unwrap().ticks(), 101);
}
