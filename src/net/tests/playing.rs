use super::*;
use crate::game::Mode;
use crate::game::cues::{EffectKind, SoundKind};
use crate::net::Wait;

const LEFT: Buttons = Buttons { left: true, ..Buttons::NONE };
const RIGHT: Buttons = Buttons { right: true, ..Buttons::NONE };

#[test]
fn both_have_the_first_players_game_and_the_same_replay_at_any_round_trip() {
    for (round_trip, id) in
        [(0, "dusk-1"), (60, "dusk-6"), (150, "midnight-3"), (250, "dawn-5"), (1200, "dusk-1")]
    {
        let mut table = Table::playing(level(id), round_trip);
        table.ends_alike();
        assert_eq!(table.clients[1].game().summary().level, id);
        assert_eq!([0, 1].map(|it| table.clients[it].room.player()), [Some(0), Some(1)]);
    }
}

#[test]
fn at_250_ms_no_tick_waits_for_the_other_player() {
    let mut table = Table::playing(Setup { practice: true, ..level("dawn-5") }, 250);
    table.wait(5 * SECOND);
    for _ in 0..20 * SECOND {
        assert!(table.wait(1).clients.iter().all(|it| it.step != Step::Waited));
    }
}

#[test]
fn a_players_own_ship_answers_within_two_ticks_whatever_the_other_does() {
    for round_trip in [0, 150, 600] {
        let mut table = Table::playing(level("dusk-1"), round_trip);
        table.wait(4 * SECOND);
        for turn in 0..40 {
            let (buttons, way) = [(LEFT, -1), (RIGHT, 1)][turn % 2];
            let x = |table: &Table| table.clients[1].shown().world().ships[1].ship.centre().x;
            table.clients[1].buttons = Some(Buttons::NONE);
            let before = x(table.wait(3));
            table.clients[1].buttons = Some(buttons);
            assert_eq!(
                (x(table.wait(2)) - before).signum(),
                way,
                "at {round_trip} ms, turn {turn}"
            );
        }
    }
}

#[test]
fn buttons_that_change_are_sent_at_once_and_those_that_do_not_every_third_tick() {
    let mut table = Table::playing(Setup { practice: true, ..level("dusk-1") }, 0);
    table.clients.iter_mut().for_each(|it| it.buttons = Some(Buttons::NONE));
    let sent = |table: &Table| table.clients[0].network.traffic().messages_sent;
    let before = sent(table.wait(4 * SECOND));
    // There is also a ping a second, and ggrs times the link by the real clock.
    let in_ten_seconds = sent(table.wait(10 * SECOND)) - before;
    assert!((200..300).contains(&in_ten_seconds), "{in_ten_seconds}");

    for turn in 0..30 {
        let before = sent(table.wait(turn % 5));
        table.clients[0].buttons = Some([LEFT, RIGHT][turn as usize % 2]);
        assert!(sent(table.wait(1)) > before, "turn {turn}");
    }
}

#[test]
fn a_spool_is_shown_lost_only_when_it_is() {
    let (mut losses, mut guessed_losses) = (0, 0);
    for seed in 0..6 {
        let mut table = Table::playing(Setup { seed, ..level("dawn-5") }, 400);
        let mut lives = table.clients[0].shown().summary().lives;
        table.until(|table| {
            let client = &table.clients[0];
            let shown = client.shown().summary().lives;
            assert!(shown <= lives, "a spool was given back");
            assert_eq!(shown, client.game().summary().lives);
            losses += std::mem::replace(&mut lives, shown) - shown;
            // The picture goes on while a hit waits to be confirmed.
            let mut next = client.shown().clone();
            guessed_losses += u32::from(next.tick_without_loss(Default::default()));
            client.is_over()
        });
    }
    assert!(losses >= 6 && guessed_losses > losses, "{losses} and {guessed_losses}");
}

#[test]
fn sounds_and_effects_are_played_once_though_their_ticks_are_played_many_times() {
    let mut table = Table::playing(level("dusk-2"), 250);
    let (mut heard, mut seen) = (Vec::new(), Vec::new());
    let (mut turn, first) = (0, table.clients[0].shown().ticks());
    while !table.clients[0].is_over() {
        // Every guess at this player is wrong, so each tick is played about eight times.
        turn += 1;
        table.clients[1].buttons = Some([LEFT, RIGHT][turn % 2]);
        if table.wait(1).clients[0].step == Step::Played {
            let output = &table.clients[0].shown().world().output;
            heard.extend(output.sounds().iter().map(|it| it.kind));
            seen.extend(output.effects().iter().map(|it| it.kind));
        }
    }
    let replay = table.clients[0].recorder.replay(table.clients[0].game());
    let (mut game, mut sounds, mut effects) = (Game::new(&replay.setup), Vec::new(), Vec::new());
    while let Some(input) = replay.next_input(&game) {
        game.tick(input);
        if game.ticks() <= first {
            continue;
        }
        sounds.extend(game.world().output.sounds().iter().map(|it| it.kind));
        effects.extend(game.world().output.effects().iter().map(|it| it.kind));
    }
    for kind in [SoundKind::Throw, SoundKind::Spear, SoundKind::LifeLost, SoundKind::WaveStarted] {
        let count = |list: &[SoundKind]| list.iter().filter(|&&it| it == kind).count();
        assert_eq!(count(&heard), count(&sounds), "{kind:?}");
    }
    let beats =
        |list: &[SoundKind]| list.iter().filter(|it| matches!(it, SoundKind::Beat { .. })).count();
    let unravelled =
        |list: &[EffectKind]| list.iter().filter(|it| matches!(it, EffectKind::Unravel(_))).count();
    assert_eq!((beats(&heard), unravelled(&seen)), (beats(&sounds), unravelled(&effects)));
    assert!(beats(&heard) > 20 && unravelled(&seen) > 20);
}

#[test]
fn either_can_pause_and_the_game_goes_on_after_a_count_when_neither_has() {
    let mut table = Table::playing(level("dusk-1"), 100);
    table.wait(SECOND).clients[1].activity = Activity::Paused;
    let stood_at = table.wait(SECOND).clients[0].shown().ticks();
    assert_eq!(table.clients[0].room.wait(), Some(Wait::FriendPaused));
    (table.clients[0].activity, table.clients[1].activity) = (Activity::Paused, Activity::Playing);
    assert_eq!(table.wait(90 * SECOND).clients[1].room.wait(), Some(Wait::FriendPaused));
    table.clients[0].activity = Activity::Playing;
    assert_eq!(table.wait(10).clients[1].room.wait(), Some(Wait::Countdown(3)));
    assert_eq!(table.wait(SECOND).clients[0].shown().ticks(), stood_at);
    table.ends_alike();
}

#[test]
fn a_keepsake_is_taken_only_when_both_are_under_it() {
    let night = Setup {
        players: 2,
        seed: 3,
        practice: true,
        ..Setup::of_mode(game::built_in(), Mode::LongNight)
    };
    let mut table = Table::playing(night, 100);
    table.until(|it| it.clients[0].shown().world().offer().is_some());
    let mut press = |buttons: [Buttons; 2], ticks| {
        for tick in 0..ticks {
            for (client, buttons) in table.clients.iter_mut().zip(buttons) {
                client.buttons = Some(Buttons { throw: buttons.throw && tick % 8 < 4, ..buttons });
            }
            table.wait(1);
        }
        table
            .clients
            .iter()
            .map(|it| it.game().world().keepsakes.held().count())
            .collect::<Vec<_>>()
    };
    let throw = Buttons { throw: true, ..Buttons::NONE };
    press([LEFT, RIGHT], 3 * SECOND);
    assert_eq!(press([throw, throw], 3 * SECOND), [0, 0]);
    press([LEFT, LEFT], 4 * SECOND);
    assert_eq!(press([Buttons::NONE, throw], 2 * SECOND), [1, 1]);
}

#[test]
fn while_a_loss_waits_to_be_confirmed_each_tick_is_sent_at_once() {
    let mut table = Table::playing(level("dawn-5"), 300);
    table.clients.iter_mut().for_each(|it| it.buttons = Some(Buttons::NONE));
    let (mut sent, mut lives) = (Vec::new(), table.clients[0].shown().summary().lives);
    let mut losses = 0;
    table.until(|table| {
        let client = &table.clients[0];
        sent.push(client.network.traffic().messages_sent);
        if std::mem::replace(&mut lives, client.shown().summary().lives) > lives {
            // It was guessed at least four ticks before it was known.
            let last = &sent[sent.len() - 5..];
            assert!(last.is_sorted_by(|a, b| a < b), "{last:?}");
            losses += 1;
        }
        client.is_over()
    });
    assert!(losses > 0);
}

#[test]
fn a_friend_who_comes_ready_is_never_said_to_be_busy() {
    let mut table = Table::new(level("dusk-1"), 200);
    table.join(level("dusk-1")).until(|it| {
        let waits = Vec::from_iter(it.clients.iter().filter_map(|it| it.room.wait()));
        let is_busy = |it: &Wait| matches!(it, Wait::FriendNotReady | Wait::FriendChoosing);
        assert!(!waits.iter().any(is_busy), "{waits:?}");
        it.clients.iter().all(|it| it.game.is_some())
    });
}

#[test]
fn another_game_begins_only_when_both_are_ready_and_is_the_leaders() {
    let mut table = Table::playing(level("dusk-1"), 100);
    table.ends_alike();
    table.clients[0].room.propose(Proposal::new(level("dusk-2"), game::built_in()));
    assert_eq!(table.wait(5 * SECOND).clients[0].room.wait(), Some(Wait::FriendNotReady));
    table.clients[1].room.propose(Proposal::new(level("dusk-3"), game::built_in()));
    table.until(|it| !it.clients.iter().any(Client::is_over)).ends_alike();
    assert_eq!(table.clients[1].game().summary().level, "dusk-2");
}

#[test]
fn the_built_in_levels_arrive_as_this_machines_own() {
    let table = Table::playing(level("dusk-4"), 0);
    let rulebook = &table.clients[1].game().world().setup.rulebook;
    assert!(std::sync::Arc::ptr_eq(rulebook, &game::built_in().rulebook));
}
