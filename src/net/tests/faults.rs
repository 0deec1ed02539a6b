use super::*;
use crate::net::{Parting, Wait};

fn long_game() -> Table {
    let mut table = Table::playing(Setup { practice: true, ..level("dusk-3") }, 100);
    table.wait(8 * SECOND);
    table
}

fn waits(table: &Table) -> [Option<Wait>; 2] {
    [0, 1].map(|it| table.clients[it].room.wait())
}

#[test]
fn a_link_that_drops_for_30_seconds_is_waited_for_and_each_is_told_whose_it_is() {
    for (dropped, seconds) in [(0, 3), (1, 30), (0, 30)] {
        let mut table = long_game();
        table.clients[dropped].network.set_cut_off(true);
        let mut wanted = [Some(Wait::FriendsLink); 2];
        wanted[dropped] = Some(Wait::OwnLink);
        assert_eq!(waits(table.wait(seconds * SECOND)), wanted);
        table.clients[dropped].network.set_cut_off(false);
        table.until_moving().ends_alike();
    }
}

#[test]
fn a_hidden_tab_is_waited_for_even_if_it_is_frozen_for_minutes() {
    let mut table = long_game();
    table.clients[1].activity = Activity::Hidden;
    let frozen = table.wait(SECOND).clients.pop().unwrap();
    assert_eq!(table.wait(120 * SECOND).clients[0].room.wait(), Some(Wait::FriendHidden));
    table.clients.push(Client { activity: Activity::Playing, ..frozen });
    table.until_moving().ends_alike();
}

/// The first player has been parted from the second, and finishes with all that was earned.
#[track_caller]
fn plays_on_alone(mut table: Table, cause: &Parting) {
    table.until(|it| it.clients[0].room.parting().is_some());
    table.clients.truncate(1);
    let client = &mut table.clients[0];
    assert_eq!(client.room.parting(), Some(cause));
    let shown = client.shown().summary();
    client.room.play_alone();
    let kept = table.wait(1).clients[0].game().summary();
    assert!(shown.score > 0 && kept.score >= shown.score && kept.ticks > shown.ticks);
    table.ends_alike();
}

#[test]
fn a_player_who_leaves_is_missed_at_once() {
    let mut table = long_game();
    table.clients.pop();
    assert!(table.wait(10).clients[0].room.parting().is_some());
    plays_on_alone(table, &Parting::Left);
}

#[test]
fn a_player_who_vanishes_is_given_up_after_40_seconds() {
    let mut table = long_game();
    table.clients[1].network.set_cut_off(true);
    assert_eq!(table.wait(39 * SECOND).clients[0].room.parting(), None);
    plays_on_alone(table, &Parting::Silent);
}

#[test]
fn a_relay_that_vanishes_is_given_up_too() {
    let table = long_game();
    table.clients.iter().for_each(|it| it.network.set_cut_off(true));
    plays_on_alone(table, &Parting::Relay("the relay is gone".into()));
}

#[test]
fn a_player_who_starts_another_game_has_left_this_one() {
    let mut table = long_game();
    table.clients[1].room.propose(Proposal::new(level("dusk-1"), game::built_in()));
    plays_on_alone(table, &Parting::LeftGame);
}

#[test]
fn a_player_is_told_when_the_other_goes_on_alone() {
    let mut table = long_game();
    table.clients[1].room.play_alone();
    assert!(table.wait(10).clients[0].room.parting().is_some());
    plays_on_alone(table, &Parting::WentOnAlone);
}

#[test]
fn a_tab_that_wakes_before_its_mail_has_come_does_not_give_the_other_up() {
    let mut table = long_game();
    table.clients[1].activity = Activity::Hidden;
    let mut frozen = table.wait(SECOND).clients.pop().unwrap();
    table.wait(20);
    frozen.network.set_cut_off(true);
    table.wait(20);
    frozen.room.receive();
    table.wait(120 * SECOND);
    frozen.network.set_cut_off(false);
    table.clients.push(Client { activity: Activity::Playing, ..frozen });
    table.until_moving().ends_alike();
}

#[test]
fn whoever_stays_leads_the_next_to_come() {
    let mut table = long_game();
    table.clients.remove(0);
    table.clients[0].room.propose(Proposal::new(level("dusk-2"), game::built_in()));
    table.wait(SECOND).join(level("dusk-5")).until(|it| it.clients[1].game.is_some()).ends_alike();
    assert_eq!(
        (table.clients[0].room.player(), &*table.clients[1].game().summary().level),
        (Some(0), "dusk-2")
    );
}

#[test]
fn games_that_differ_in_anything_are_stopped_and_say_since_when() {
    // Its text is dusk-1's, which is all that the other player gets.
    let mut setup = level("dusk-1");
    std::sync::Arc::make_mut(&mut setup.levels[0]).waves[0].settings.attack_every.0 += 1000;
    let mut table = Table::playing(setup.clone(), 100);
    table.wait(3 * SECOND);
    assert_eq!(table.clients[0].room.parting(), Some(&Parting::Differs(30)));
    assert_eq!(table.clients[1].room.parting(), Some(&Parting::Differs(30)));

    // Even if the first to find it leaves at once.
    let mut table = Table::playing(setup, 100);
    table.until(|it| it.clients.iter().any(|it| it.room.parting().is_some()));
    table.clients.sort_by_key(|it| it.room.parting().is_some());
    table.clients.pop();
    assert_eq!(table.wait(SECOND).clients[0].room.parting(), Some(&Parting::Differs(30)));
}
